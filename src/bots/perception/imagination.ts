// Moves are tried in the engine itself, on a core in which every card that the seat can't see is UNSEEN.
import { HIGH_START, lowestBit, UNSEEN } from "../../engine/core/bits.ts";
import { listPlays } from "../../engine/core/legal.ts";
import { giving } from "../../engine/core/packed-move.ts";
import { Core, type CompiledRules, type Shuffler } from "../../engine/core/state.ts";
import { step } from "../../engine/core/step.ts";
import type { KnownCards } from "./known-cards.ts";

/** The cards of three packs. */
const MOST_CARDS = 162;

/** Whatever it shuffles becomes UNSEEN. */
export class Blindfold implements Shuffler {
  /** Whether an unseen card has left a hand, so that the cards known to be in that hand may not all be. */
  doubts = false;

  shuffle(cards: number[], count: number, n: number): void {
    cards.fill(UNSEEN, 0, count);
    this.doubts ||= n < 0;
  }
}

/** A core with room for any round, and a stock of UNSEEN cards. */
export function blindCore(compiled: CompiledRules, players: number, blindfold = new Blindfold()): Core {
  const core = new Core(compiled, players, blindfold, MOST_CARDS);
  core.stock.fill(UNSEEN);
  return core;
}

/** Tries moves for the seat on turn. One is shared by all who play by the same rules, so each trial replaces the last. */
export class Imagination {
  readonly core: Core;
  readonly blindfold = new Blindfold();
  private readonly later: { core: Core; plays: number[] }[] = [];

  constructor(compiled: CompiledRules, players: number) {
    this.core = blindCore(compiled, players, this.blindfold);
  }

  /** Takes on what the seat on turn knows of this round. Every card that can be drawn is put in the stock. */
  see(real: Core, known: KnownCards | null): void {
    const { core } = this;
    const { hands, thirds, sizes } = core;
    const { turn: seat } = real;
    core.copyScalars(real);
    core.moves = core.stockTop = 0;
    core.stockEnd = real.drawable;
    core.discard[0] = real.laidLast;
    core.discardSize = 1;
    for (let holder = 0, at = 0; holder < sizes.length; holder++, at += 4) {
      sizes[holder] = real.sizes[holder]!;
      if (known === null) hands[at] = hands[at + 1] = hands[at + 2] = hands[at + 3] = 0;
      else known.of(seat, holder).writeTo(hands, at);
    }
    for (let at = seat * 4; at < seat * 4 + 4; at++) hands[at] = real.hands[at]!;
    for (let at = 0; at < thirds.length; at++) thirds[at] = at >> 1 === seat ? real.thirds[at]! : 0;
    if (real.inCount < real.players) real.finishers.forEach((finisher, at) => (core.finishers[at] = finisher));
    if (real.picks.length > 0) core.picks = real.picks.map(() => UNSEEN);
    this.blindfold.doubts = real.picks.length > 0;
  }

  /** Has every gift picked that is now asked for: an unseen card from the others, and from this seat its least in `worth`. */
  settleGifts(seat: number, worth: Uint8Array | null): void {
    const { core } = this;
    while (core.giving !== null) {
      this.blindfold.doubts = true;
      step(core, giving(core.turn === seat && worth !== null ? leastCard(core, worth) : UNSEEN));
    }
  }

  /** Whether the seat on turn can go out without another seat having a move. */
  runsOut(from = this.core, depth = 0): boolean {
    const { turn: seat } = from;
    const { core, plays } = (this.later[depth] ??= {
      core: blindCore(from.compiled, from.players, this.blindfold),
      plays: [],
    });
    for (let index = listPlays(from, plays) - 1; index >= 0; index--) {
      core.copyFrom(from);
      step(core, plays[index]!);
      if (!core.isIn(seat)) return true;
      const goesOn = core.ended === null && core.turn === seat && core.step.choice === null && !this.blindfold.doubts;
      if (goesOn && core.sizes[seat]! < from.sizes[seat]! && this.runsOut(core, depth + 1)) return true;
    }
    return false;
  }
}

function leastCard({ hands, turn }: Core, worth: Uint8Array): number {
  let least = UNSEEN;
  for (let half = 0; half < 2; half++) {
    for (let left = hands[turn * 4 + half]!; left !== 0; left &= left - 1) {
      const card = half * HIGH_START + lowestBit(left);
      if (least === UNSEEN || worth[card]! < worth[least]!) least = card;
    }
  }
  return least;
}

const shared = new WeakMap<CompiledRules, Imagination[]>();

export function imaginationFor(compiled: CompiledRules, players: number): Imagination {
  const byPlayers = shared.get(compiled) ?? [];
  shared.set(compiled, byPlayers);
  return (byPlayers[players] ??= new Imagination(compiled, players));
}

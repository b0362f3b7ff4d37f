import type { Card } from "../../engine/cards.ts";
import { NONE } from "../../engine/core/bits.ts";
import { fitIndex } from "../../engine/core/compiled.ts";
import { allowed } from "../../engine/core/legal.ts";
import { DRAW, isPlay, lastCard, PASS } from "../../engine/core/packed-move.ts";
import type { Core } from "../../engine/core/state.ts";
import { step } from "../../engine/core/step.ts";
import { Hand } from "./hand.ts";
import { suitToFollow, type Sight } from "./sight.ts";

/** A draw that goes on until a card fits is taken to stop by then. */
const LONGEST_DRAW = 8;

/** What a move leads to, as far as its seat can tell, found by making it. One is made and used again and again. */
export class Outlook {
  /** The seat's share of the best place left, if the move settles that or starts a run that does; else NONE. */
  result = NONE;
  /** The cards that the seat knows it will hold, and how many it will hold in all. */
  readonly rest = new Hand();
  size = 0;
  /** Whether unseen cards change hands, which makes `rest` a guess. */
  doubts = false;
  /** The last card laid, or NONE; and the card and the suit that are then in force. */
  card = NONE;
  top = 0;
  suit = NONE;
  /** Whether more than a suit is demanded. */
  demands = false;
  /** The attack that is then pending. */
  damage = 0;
  turnsRound = false;
  /** The target must answer or miss a turn. */
  holdsTarget = false;
  /** The seat moves again after its play; if it `holdsTarget`, only if that has no answer. */
  keepsTurn = false;
  /** It must then lay a card or draw, even on the last card of its hand. */
  mustGoOn = false;
  /** The turns that the seat and the target then have to miss. */
  waits = 0;
  targetWaits = 0;
  /** The cards that it could lay on the pile as it is left. */
  fitsLow = 0;
  fitsHigh = 0;
  /** The other seat that is first to face the move, its size by then, and those of its cards that are known. */
  target = 0;
  targetSize = 0;
  readonly targetCards = new Hand();
  /** The cards that the target could reply with. */
  repliesLow = 0;
  repliesHigh = 0;
  /** How many more cards the others hold, and how much less near the end they are, a seat being as near as 1 over its cards. */
  dealt = 0;
  relief = 0;

  /** `cards` are those of a play that isn't one of the listed ones. */
  of(sight: Sight, move: number, cards: readonly Card[] | null = null): this {
    const { seat } = sight;
    const imagination = sight.imagine();
    const { core } = imagination;
    const { outCount, direction } = core;
    if (move === DRAW && core.damage === 0) limitDraw(core, sight);
    step(core, move, cards);
    if (core.giving !== null) imagination.settleGifts(seat, sight.roles.role);

    this.doubts = imagination.blindfold.doubts;
    this.card = isPlay(move) ? lastCard(move) : NONE;
    this.turnsRound = core.direction !== direction;
    this.readSeat(core, seat);
    const isSettled = core.ended !== null || core.outCount > outCount || !core.isIn(seat);
    this.result = isSettled ? core.shareOf(seat, outCount + 1) : NONE;
    this.readRivals(core, sight);
    this.readTurn(core, seat, isSettled || move === DRAW || move === PASS);
    if (this.mayRunOut(sight) && imagination.runsOut()) this.result = 1;
    return this;
  }

  /** How many replies the target may be expected to hold. */
  expectedReplies(sight: Sight): number {
    const { repliesLow: low, repliesHigh: high, targetCards: known } = this;
    const unknown = (this.targetSize - known.size) * sight.unseenShare(low, high);
    return known.size === 0 ? unknown : unknown + known.countOf(low, high);
  }

  /** How many of the cards in `rest` could be laid next, counting only those in a set if one is given. */
  countFitting(amongLow = -1, amongHigh = -1): number {
    return this.rest.countOf(this.fitsLow & amongLow, this.fitsHigh & amongHigh);
  }

  private readSeat(core: Core, seat: number): void {
    const { rest } = this;
    this.size = core.isIn(seat) ? core.sizes[seat]! : 0;
    rest.read(core.hands, seat * 4);
    while (rest.size > this.size) rest.remove(rest.toList()[0]!);
    this.top = core.top;
    this.suit = suitToFollow(core);
    this.demands = core.demand !== NONE && this.suit === NONE;
    this.damage = core.damage;
  }

  private readRivals(core: Core, sight: Sight): void {
    this.dealt = this.relief = 0;
    for (let rival = 0; rival < core.players; rival++) {
      const before = sight.sizeOf(rival);
      const after = core.sizes[rival]!;
      const waits = ((core.waiting & ~sight.waiting) >> rival) & 1;
      if (rival === sight.seat || after === 0 || (after === before && waits === 0)) continue;
      this.dealt += after - before;
      this.relief += 1 / before - 1 / (after + waits);
    }
  }

  private readTurn(core: Core, seat: number, isOver: boolean): void {
    const { fits } = core.compiled;
    const at = fitIndex(core.top, core.demand);
    const movesOn = core.turn !== seat && core.ended === null;
    const target = (this.target = movesOn || core.inCount < 2 ? core.turn : core.after(seat));
    this.targetSize = core.sizes[target]!;
    if (this.doubts) this.targetCards.clear();
    else this.targetCards.read(core.hands, target * 4);
    this.repliesLow = movesOn ? allowed(core, 0) : fits[at]!;
    this.repliesHigh = movesOn ? allowed(core, 1) : fits[at + 1]!;
    this.holdsTarget = movesOn && core.wait > 0;
    if (this.holdsTarget) step(core, PASS);

    this.keepsTurn = !isOver && core.turn === seat && core.step.choice === null;
    this.mustGoOn = this.keepsTurn && core.step.decline?.move === DRAW;
    this.fitsLow = this.keepsTurn ? allowed(core, 0) : fits[at]!;
    this.fitsHigh = this.keepsTurn ? allowed(core, 1) : fits[at + 1]!;
    this.waits = core.waiting === 0 ? 0 : core.waitOf(seat);
    this.targetWaits = core.waiting === 0 ? 0 : core.waitOf(target);
    if (core.turn !== seat || core.damage === 0) return;
    // Everyone else waits, so the attack has come back.
    this.size += core.damage;
    this.damage = 0;
    this.keepsTurn = false;
  }

  /** A quick look, which spares most moves the search for a way out. */
  private mayRunOut({ roles }: Sight): boolean {
    const { rest } = this;
    if (!this.keepsTurn || this.holdsTarget || this.doubts || this.size > rest.size) return false;
    return rest.runsOut(roles, this.fitsLow, this.fitsHigh);
  }
}

/** No UNSEEN card fits, so the stock is cut to the cards that a draw until one does is likely to bring. */
function limitDraw(core: Core, sight: Sight): void {
  if (core.compiled.drawsUntil === null && core.step.decline === null) return;
  const likely = Math.round(1 / sight.unseenShare(allowed(core, 0), allowed(core, 1)));
  core.stockEnd = Math.min(core.stockEnd, likely, LONGEST_DRAW);
}

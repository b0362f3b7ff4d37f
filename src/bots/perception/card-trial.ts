import { FIRST_JOKER, has, NONE, UNSEEN, type CardSet } from "../../engine/core/bits.ts";
import { fitIndex } from "../../engine/core/compiled.ts";
import { addPlay, allowed } from "../../engine/core/legal.ts";
import { victimNaming } from "../../engine/core/naming.ts";
import type { CompiledRules, Core } from "../../engine/core/state.ts";
import { step } from "../../engine/core/step.ts";
import { cardMovements, EventLog } from "../../engine/events.ts";
import { Imagination } from "./imagination.ts";
import { isBetweenHands } from "./known-cards.ts";

/** What a card does when it is played on a quiet table, in the first way that it can be. */
export interface CardOutcome {
  readonly keepsTurn: boolean;
  /** The cards that could be laid on it. */
  readonly leaves: CardSet;
  /** The seat that would have been next is passed over, or must answer not to be. */
  readonly skips: boolean;
  readonly holds: boolean;
  readonly reverses: boolean;
  /** Its player chooses what is demanded of the next card. */
  readonly names: boolean;
  /** It puts cards into other hands, with no chance to answer. */
  readonly dealsOut: boolean;
  /** How much of the player's hand goes to another seat. */
  readonly handsOver: "nothing" | "some" | "all";
  /** The player comes to know cards in another hand. */
  readonly reveals: boolean;
  /** Whoever pays its attack names what follows. */
  readonly cedesSuit: boolean;
}

const STOCK = 64;
const HAND = 3;

/** Seat 0 is on turn, and holds the card and so many unseen ones. A card that mimics another finds a harmless one below. */
function tableWith(compiled: CompiledRules, players: number, card: number, others: number): Imagination {
  const imagination = new Imagination(compiled, players);
  const { core } = imagination;
  const plain = compiled.powers.findIndex(({ intricate, act, next, damage }) => !intricate && !act && !next && !damage);
  core.lay(Math.max(0, plain));
  core.stockEnd = STOCK;
  core.sizes.fill(HAND);
  core.sizes[0] = others;
  core.give(0, card);
  return imagination;
}

function waysToPlay(core: Core, card: number): number[] {
  const ways: number[] = [];
  addPlay(core, card, ways, 0);
  return ways;
}

function demandAfter(core: Core, move: number): number {
  const after = core.clone();
  step(after, move);
  return after.demand;
}

export function tryCard(compiled: CompiledRules, card: number, players: number): CardOutcome {
  const imagination = tableWith(compiled, players, card, HAND);
  const { core } = imagination;
  const ways = waysToPlay(core, card);
  const names = ways.length > 1 && new Set(ways.map((way) => demandAfter(core, way))).size > 1;
  const log = (core.log = new EventLog());
  if (ways.length > 0) step(core, ways[0]!);
  else core.turn = 1;
  imagination.settleGifts(0, null);

  const betweenHands = log.events.flatMap(cardMovements).filter(isBetweenHands);
  const handedOver = betweenHands.find(({ from, to }) => from === 0 && to !== 0)?.count ?? 0;
  const keepsTurn = core.turn === 0;
  const usual = fitIndex(card, NONE);
  return {
    keepsTurn,
    leaves:
      keepsTurn && !names
        ? { low: allowed(core, 0), high: allowed(core, 1) }
        : { low: compiled.fits[usual]!, high: compiled.fits[usual + 1]! },
    skips: core.wait > 0 || core.waiting !== 0 || (!keepsTurn && core.turn !== core.after(0)),
    holds: core.wait > 0,
    reverses: core.direction < 0,
    names,
    dealsOut: core.sizes.slice(1).reduce((sum, size) => sum + size - HAND, 0) > 0,
    handsOver: handedOver === 0 ? "nothing" : handedOver < HAND ? "some" : "all",
    reveals: betweenHands.length > 0,
    cedesSuit: victimNaming(core) !== null,
  };
}

/** Whether a seat that holds only this card goes out by playing it. */
export function goesOutOn(compiled: CompiledRules, card: number): boolean {
  const { core } = tableWith(compiled, 2, card, 0);
  const [way] = waysToPlay(core, card);
  if (way !== undefined) step(core, way);
  return !core.isIn(0);
}

/** Whether any other cards of its suit may follow the card in one play. */
export function leadsItsSuit(compiled: CompiledRules, card: number): boolean {
  if (card >= FIRST_JOKER || compiled.combines[card] === 0) return false;
  const { core } = tableWith(compiled, 2, card, 0);
  for (const held of [card - (card % 13) + ((card + 6) % 13), UNSEEN]) core.give(0, held);
  return compiled.combinations.some(({ starters, list }) => has(starters, card) && list(core, card, [], 0) > 0);
}

// Finds out what a card does by letting it act on a scratch table. The bots and the rule sheet go by this, so they
// need no list of effects.
import { cardMovements, EventLog } from "../events.ts";
import { EVERY_CARD, FIRST_JOKER, has, type CardSet } from "./bits.ts";
import { ATTACKED, TWO_IN } from "./compiled.ts";
import { hasSeat, listPlays } from "./legal.ts";
import { Core, NO_SHUFFLER, type CompiledRules } from "./state.ts";
import { handOn, step } from "./step.ts";

export interface Trial {
  /** How many seats are in; 4 by default. */
  readonly players?: number;
  /** How many such cards are laid; 1 by default. */
  readonly count?: number;
  readonly attacked?: boolean;
}

export interface CardOutcome {
  readonly keepsTurn: boolean;
  /** The seat that would have been next is passed over. */
  readonly skips: boolean;
  /** The cards that the seat whose turn follows may choose from, if they fit. */
  readonly leaves: CardSet;
  readonly reverses: boolean;
  readonly stopsAttack: boolean;
  /** How many cards the next seat draws, with no chance to answer. */
  readonly dealsOut: number;
  /** How much of the player's hand goes to another seat. */
  readonly handsOver: "nothing" | "some" | "all";
  /** The player comes to know cards in another hand. */
  readonly reveals: boolean;
  /** Whoever pays its attack names the suit. */
  readonly cedesSuit: boolean;
}

const STOCK = 64;
const HAND = 3;

function scratchTable(compiled: CompiledRules, players: number, top: number): Core {
  const core = new Core(compiled, players, NO_SHUFFLER, STOCK);
  core.lay(top);
  core.stockEnd = STOCK;
  return core;
}

export function tryCard(
  compiled: CompiledRules,
  card: number,
  { players = 4, count = 1, attacked = false }: Trial,
): CardOutcome {
  const core = scratchTable(compiled, players, card);
  const general = compiled.powerIn(card, (attacked ? ATTACKED : 0) | (players === 2 ? TWO_IN : 0));
  const power = general.ways?.find((way) => hasSeat(core, way)) ?? general;
  const log = (core.log = new EventLog());
  for (let dealt = 0; dealt < players * HAND; dealt++) core.give(dealt % players, dealt);
  core.damage = attacked ? 1 : 0;
  power.act?.(core, 0, count);
  const stopsAttack = attacked && core.damage === 0;
  handOn(core, power, 0, count);
  const next = core.giving?.turn ?? core.turn;
  const choices: number[] = [];
  while (core.ended === null && core.step.choice !== null && listPlays(core, choices) > 0) step(core, choices[0]!);

  const { limit } = core.step;
  const betweenHands = log.events
    .flatMap(cardMovements)
    .filter(({ from, to }) => typeof from === "number" && typeof to === "number");
  const handedOver = betweenHands.find(({ from, to }) => from === 0 && to !== 0)?.count ?? 0;
  return {
    keepsTurn: next === 0,
    skips: next !== 0 && next !== core.after(0),
    leaves: limit === null ? EVERY_CARD : { low: limit.allows(core, 0), high: limit.allows(core, 1) },
    reverses: core.direction < 0,
    stopsAttack,
    dealsOut: core.sizes[core.after(0)]! - HAND,
    handsOver: handedOver === 0 ? "nothing" : handedOver < HAND ? "some" : "all",
    reveals: betweenHands.length > 0,
    cedesSuit: power.naming?.byVictim === true,
  };
}

/** Whether other cards of its suit may follow the card in one play. */
export function leadsItsSuit(compiled: CompiledRules, card: number): boolean {
  if (card >= FIRST_JOKER) return false;
  const core = scratchTable(compiled, 2, card);
  const sameSuit = card % 13 === 0 ? card + 1 : card - 1;
  for (const held of [card, sameSuit, FIRST_JOKER]) core.give(0, held);
  return compiled.combinations.some(
    ({ starters, list }) => starters !== EVERY_CARD && has(starters, card) && list(core, card, [], 0) > 0,
  );
}

/** The points that a round gives its winner and its loser, who is left with just this card; null if none count. */
export function scoreCard(compiled: CompiledRules, card: number): readonly [winner: number, loser: number] | null {
  const core = scratchTable(compiled, 2, card);
  core.give(1, card);
  core.retire(0, false);
  return (compiled.score?.(core) ?? null) as [number, number] | null;
}

// Building a move bit by bit, from a view: which cards may follow those picked, and what is still to be chosen.
import { cardId, cardOf, isSuit, SUITS, type Card } from "./cards.ts";
import { cardsOfMove } from "./core/actions.ts";
import { NONE } from "./core/bits.ts";
import { holds, packCards, waysAfter } from "./core/convert.ts";
import { addPlay, isOpen, listPlays, powerFor } from "./core/legal.ts";
import { namingOf } from "./core/naming.ts";
import { firstCard, isRun, isSingle, packRun } from "./core/packed-move.ts";
import type { Core } from "./core/state.ts";
import type { ChoiceKind, Chosen, Play, TurnMove } from "./moves.ts";
import type { PartName } from "./parts/registry.ts";
import { coreFromView, type Knowledge } from "./view.ts";

export interface Choice {
  readonly kind: ChoiceKind;
  readonly options: readonly Chosen[];
  /** Whether the move may be made without it. */
  readonly optional: boolean;
  /** The part that asks. */
  readonly part: PartName;
}

/** How far the search goes for a card on which a run could end. */
const MOST_VISITS = 2000;

function choiceInStep(core: Core, view: Knowledge): Choice | null {
  if (core.step.choice === null) return null;
  if (core.step.choice.of === "gift") {
    return {
      kind: "gift",
      options: [...new Set(view.hand)],
      optional: false,
      part: view.giving?.together ? "pass-card" : "give",
    };
  }
  const { kind, options, optional } = namingOf(core);
  return { kind, options, optional, part: "name" };
}

function choiceInPlay(core: Core, { cards, choices = [], suit }: Play): Choice | null {
  const power = powerFor(core, cardId(cards.at(-1)!), cards.length);
  const ways = waysAfter(core, power, choices).filter((way) => isOpen(core, way));
  const longer = ways.filter((way) => way.choices.length > choices.length);
  if (longer.length > 0) {
    const { kind, part } = longer[0]!.questions[choices.length]!;
    const options = [...new Set(longer.map((way) => way.choices[choices.length]!))];
    return { kind, options, optional: longer.length < ways.length, part: part as PartName };
  }
  const { suits = null, naming = null } = ways[0] ?? {};
  if (suits === null || suit !== undefined) return null;
  const options = SUITS.filter((_, index) => suits[index] !== NONE);
  return { kind: "suit", options, optional: naming?.optional === true, part: "name" };
}

/** What the seat on turn has yet to choose: in its step, or else for this play. Null if nothing. */
export function choiceOf(view: Knowledge, play: Play | null = null): Choice | null {
  if (view.seat !== view.turn || view.places !== null) return null;
  const core = coreFromView(view);
  return play === null ? choiceInStep(core, view) : choiceInPlay(core, play);
}

/** The move that makes a choice: the play with it, or with no play the move of the step. */
export function withChoice(play: Play, choice: Choice, chosen: Chosen): Play;
export function withChoice(play: Play | null, choice: Choice, chosen: Chosen): TurnMove;
export function withChoice(play: Play | null, { kind }: Choice, chosen: Chosen): TurnMove {
  if (play !== null)
    return isSuit(chosen) ? { ...play, suit: chosen } : { ...play, choices: [...(play.choices ?? []), chosen] };
  if (kind === "gift") return { type: "give", card: chosen as Card };
  return isSuit(chosen) ? { type: "name", suit: chosen } : { type: "choose", choice: chosen };
}

/** Whether the cards are a play of this combination, or its start. Those between first and last may come in any order. */
function leadsTo(cards: readonly Card[], whole: readonly Card[]): boolean {
  if (cards.length === whole.length && cards.at(-1) !== whole.at(-1)) return false;
  const pool = cards.length === whole.length ? [...whole] : whole.slice(0, -1);
  return cards.every((card) => pool.includes(card) && pool.splice(pool.indexOf(card), 1).length > 0);
}

function leadsToRun(core: Core, cards: readonly Card[]): boolean {
  const { runs } = core.compiled;
  if (runs?.refuse(core, cards) !== null) return false;
  const whole = packCards(core, cards);
  if (typeof whole === "number" && addPlay(core, whole, [], 0, cards.length) > 0) return true;
  let visits = 0;
  const canEnd = (run: readonly number[], length: number): boolean =>
    addPlay(core, packRun(run[0]!, run[length - 1]!, length), [], 0, length) > 0;
  const stopped = runs.search(
    core,
    cards.map(cardId),
    Infinity,
    (run, length) => ++visits > MOST_VISITS || canEnd(run, length),
  );
  return stopped && visits <= MOST_VISITS;
}

/** The cards that may be laid next on those picked so far, each on the way to a legal play. With none picked, the first cards. */
export function nextCards(view: Knowledge, picked: readonly Card[] = []): Card[] {
  if (view.seat !== view.turn || view.places !== null) return [];
  const core = coreFromView(view);
  const listed: number[] = [];
  listed.length = core.step.choice === null ? listPlays(core, listed) : 0;
  if (picked.length === 0) return [...new Set(listed.map(firstCard))].map(cardOf);

  const plays = listed.filter((move) => firstCard(move) === cardId(picked[0]!));
  const wholes = plays.filter((move) => !isSingle(move) && !isRun(move)).map((move) => cardsOfMove(core, move));
  return [...new Set(plays.length === 0 ? [] : view.hand)].filter((card) => {
    const cards = [...picked, card];
    return holds(core, cards) && (wholes.some((whole) => leadsTo(cards, whole)) || leadsToRun(core, cards));
  });
}

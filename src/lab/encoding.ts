// A view as numbers, and a move as a few numbered actions, for programs that learn. Both are the same under all rules.
import { cardId, isCard, isSuit, PACK, RANKS, rankOf, SUITS, type Card } from "../engine/cards.ts";
import { choiceOf, nextCards, withChoice, type Choice } from "../engine/choices.ts";
import { InputError, quote } from "../engine/errors.ts";
import type { Chosen, Play, TurnMove } from "../engine/moves.ts";
import { MAX_PLAYERS, needsCall } from "../engine/rules/rules.ts";
import { cardInForce, checkMove, suitInForce, type Knowledge } from "../engine/view.ts";

const SEATS = Array.from({ length: MAX_PLAYERS }, (_, steps) => `@${steps}` as const);

/**
 * A card is laid, given or named. `done` ends a set or a run, and declines a choice or the call. A seat is counted from
 * the player's own, in the direction of play. New actions are only ever added at the end.
 */
export const ACTIONS: readonly string[] = Object.freeze([
  ...PACK,
  ...["draw", "pass", "done", "call"],
  ...[...SUITS, ...RANKS, "X", ...SEATS, "#1", "#2"].map((chosen) => `>${chosen}`),
]);
const NUMBERS = new Map(ACTIONS.map((action, number) => [action, number]));
const [DRAW, PASS, DONE, CALL] = [PACK.length, PACK.length + 1, PACK.length + 2, PACK.length + 3];

const STEPS = ["open", "paid", "drew", "held", "name", "give", "add", "cover", "cover-until"];
const QUESTIONS = ["move", "more", "suit", "rank", "card", "seat", "option", "gift", "call"] as const;
const SIZES = {
  hand: PACK.length,
  picked: PACK.length,
  top: PACK.length,
  discard: PACK.length,
  demanded: PACK.length,
  suit: SUITS.length,
  sizes: MAX_PLAYERS,
  waits: MAX_PLAYERS,
  attack: 1,
  wait: 1,
  stock: 1,
  step: STEPS.length,
  question: QUESTIONS.length,
};
type Field = keyof typeof SIZES;

function layOut(): Record<Field, readonly [start: number, end: number]> {
  let end = 0;
  const spans = Object.entries(SIZES).map(([field, size]) => [field, Object.freeze([end, (end += size)])]);
  return Object.fromEntries(spans) as ReturnType<typeof layOut>;
}

/** Where each field of an observation starts and ends. New fields are only ever added at the end. */
export const OBSERVATION = Object.freeze(layOut());
export const OBSERVATION_SIZE = OBSERVATION.question[1];

/** A move that is being put together, and what is asked next. */
export interface Decision {
  /** The cards picked and the choices made so far. */
  readonly play: Play | null;
  readonly question: (typeof QUESTIONS)[number];
  readonly choice: Choice | null;
  /** Empty once there is a `move`, and for a seat that is not on turn. */
  readonly allowed: readonly number[];
  readonly move: TurnMove | null;
}

function stepsTo({ seat, turn, direction, sizes }: Knowledge, other: number): number {
  return ((other - (seat ?? turn)) * direction + sizes.length) % sizes.length;
}

function actionFor(view: Knowledge, chosen: Chosen): number {
  if (isCard(chosen)) return cardId(chosen);
  return NUMBERS.get(chosen.startsWith("@") ? `>@${stepsTo(view, Number(chosen.slice(1)))}` : `>${chosen}`)!;
}

function made(move: TurnMove): Decision {
  return { play: null, question: "move", choice: null, allowed: [], move };
}

function asking(view: Knowledge, play: Play | null, choice: Choice): Decision {
  const allowed = choice.options.map((chosen) => actionFor(view, chosen));
  return { play, question: choice.kind, choice, allowed: choice.optional ? [...allowed, DONE] : allowed, move: null };
}

function askForCall({ rules, hand }: Knowledge, play: Play): Decision {
  const isDue = needsCall(rules, hand.length - play.cards.length);
  return isDue ? { play, question: "call", choice: null, allowed: [DONE, CALL], move: null } : made(play);
}

function askForChoice(view: Knowledge, play: Play): Decision {
  const choice = choiceOf(view, play);
  return choice === null ? askForCall(view, play) : asking(view, play, choice);
}

function askForMore(view: Knowledge, cards: readonly Card[]): Decision {
  const play: Play = { type: "play", cards };
  const more = nextCards(view, cards).map(cardId);
  if (more.length === 0) return askForChoice(view, play);
  const refusal = checkMove(view, play);
  const mayStop = refusal === null || refusal === "must-choose" || refusal === "must-name";
  return { play, question: "more", choice: null, allowed: mayStop ? [...more, DONE] : more, move: null };
}

export function firstDecision(view: Knowledge): Decision {
  const choice = choiceOf(view);
  if (choice !== null) return asking(view, null, choice);
  const allowed = nextCards(view).map(cardId);
  if (checkMove(view, { type: "draw" }) === null) allowed.push(DRAW);
  else if (checkMove(view, { type: "pass" }) === null) allowed.push(PASS);
  return { play: null, question: "move", choice: null, allowed, move: null };
}

/** The action must be one that the decision allows. */
export function nextDecision(view: Knowledge, { play, question, choice }: Decision, action: number): Decision {
  if (choice !== null) {
    const chosen = choice.options.find((option) => actionFor(view, option) === action);
    if (play === null) return made(chosen === undefined ? { type: "pass" } : withChoice(null, choice, chosen));
    return chosen === undefined ? askForCall(view, play) : askForChoice(view, withChoice(play, choice, chosen));
  }
  if (action === DRAW || action === PASS) return made({ type: action === DRAW ? "draw" : "pass" });
  if (question === "call") return made(action === CALL ? { ...play!, call: true } : play!);
  return action === DONE ? askForChoice(view, play!) : askForMore(view, [...(play?.cards ?? []), PACK[action]!]);
}

/** Writes into zeros. A number over 255 becomes 255. */
export function observe(view: Knowledge, { play, question }: Decision, into: Uint8ClampedArray): void {
  const at = (field: Field): number => OBSERVATION[field][0];
  const count = (field: Field, cards: readonly Card[], by = 1): void => {
    const start = at(field);
    for (const card of cards) into[start + cardId(card)]! += by;
  };
  const { demand } = view;
  const picked = play?.cards ?? [];
  const suit = suitInForce(view);
  count("hand", view.hand);
  count("hand", picked, -1);
  count("picked", picked);
  count("top", [picked.at(-1) ?? cardInForce(view)]);
  count("discard", view.discard);
  if (demand !== null)
    count(
      "demanded",
      PACK.filter((card) => demand.cards.includes(card) || demand.cards.includes(rankOf(card))),
    );
  if (isSuit(suit)) into[at("suit") + SUITS.indexOf(suit)] = 1;
  view.sizes.forEach((size, seat) => {
    into[at("sizes") + stepsTo(view, seat)] = seat === view.seat ? size - picked.length : size;
    into[at("waits") + stepsTo(view, seat)] = view.waits[seat] ?? 0;
  });
  into[at("attack")] = view.attack?.damage ?? 0;
  into[at("wait")] = view.wait?.turns ?? 0;
  into[at("stock")] = view.stockSize;
  if (STEPS.includes(view.step)) into[at("step") + STEPS.indexOf(view.step)] = 1;
  into[at("question") + QUESTIONS.indexOf(question)] = 1;
}

export interface Encoding {
  readonly observation: number[];
  /** For each of the `ACTIONS`, 1 if it may be taken now. */
  readonly mask: number[];
  /** The move that the actions make, once they make a whole one; until then null. */
  readonly move: TurnMove | null;
}

/** The view after these actions, which are the start of one move. */
export function encode(view: Knowledge, actions: readonly number[]): Encoding {
  if (!Array.isArray(actions))
    throw new InputError("bad-request", `Actions are a list of numbers, not ${quote(actions)}.`);
  const decision = (actions as readonly number[]).reduce((before, action) => {
    if (before.allowed.includes(action)) return nextDecision(view, before, action);
    const allowed = before.allowed.map((number) => `${number} (${ACTIONS[number]})`).join(", ");
    throw new InputError(
      "bad-request",
      `The action ${quote(action)} can't be taken now: the mask allows ${allowed || "none"}.`,
    );
  }, firstDecision(view));
  const observation = new Uint8ClampedArray(OBSERVATION_SIZE);
  observe(view, decision, observation);
  const mask = ACTIONS.map((_, action) => (decision.allowed.includes(action) ? 1 : 0));
  return { observation: Array.from(observation), mask, move: decision.move };
}

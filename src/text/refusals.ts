import type { Card } from "../engine/cards.ts";
import { choiceOf } from "../engine/choices.ts";
import { cardsOfPacks } from "../engine/mechanisms/pack.ts";
import { REFUSALS, type Move, type Refusal } from "../engine/moves.ts";
import { canAnswer, cardsInPlay } from "../engine/rules/rules.ts";
import { checkMove, type Knowledge } from "../engine/view.ts";
import type { TableRefusal } from "../table/refusals.ts";
import { capitalise, listIn } from "./grammar.ts";
import type { Speaker } from "./voice.ts";

export interface RefusalContext {
  /** The view that the move was made from. */
  readonly view: Knowledge;
  readonly move: Move;
  /** By seat. */
  readonly names?: readonly string[];
}

/** The advice after these lists every card that would do, held or not, so that it also teaches the rule. */
const TEACHING: readonly Refusal[] = ["held", "must-answer", "barred", "only-on", "demanded", "no-match", "too-weak"];
/** The advice after these lists the cards in hand that can be played. */
const PRACTICAL: readonly Refusal[] = [
  "cannot-draw",
  "must-play",
  "cannot-pass",
  "only-drawn-card",
  "must-take",
  "cannot-finish",
];

function isMoveRefusal(code: string): code is Refusal {
  return REFUSALS.includes(code as Refusal);
}

function canPlay(view: Knowledge, card: Card): boolean {
  const refusal = checkMove(view, { type: "play", cards: [card] });
  return refusal === null || refusal === "must-choose";
}

function cardsThatWork(view: Knowledge, code: Refusal): Card[] {
  if (PRACTICAL.includes(code) || view.step === "drew") return view.hand.filter((card) => canPlay(view, card));
  // With a second card in hand, the rule against going out on a special card stays out of it.
  return cardsInPlay(view.rules).filter((card) => canPlay({ ...view, hand: [card, card] }, card));
}

/** The cards that nobody can hold, as every copy lies on the pile. */
function cardsGone({ rules, packs, discard }: Knowledge): Card[] {
  const all = cardsOfPacks(rules, packs);
  const copies = (cards: readonly Card[], card: Card): number => cards.filter((one) => one === card).length;
  return discard.filter((card) => copies(discard, card) >= copies(all, card));
}

function advise({ t, words }: Speaker, view: Knowledge, code: Refusal): string {
  const working = cardsThatWork(view, code);
  const gone = cardsGone(view).filter((card) => !view.hand.includes(card));
  const count = view.attack?.damage ?? 0;
  const passes = checkMove(view, { type: "pass" }) === null;
  if (working.every((card) => gone.includes(card)))
    return passes ? t("advice.pass") : count > 0 ? t("advice.take", { count }) : t("advice.draw");
  const cards = words.anyOf(view.rules, working, gone);
  if (passes) return t("advice.playOrPass", { cards });
  if (count > 0) return t("advice.playOrTake", { cards, count });
  return t(checkMove(view, { type: "draw" }) === null ? "advice.playOrDraw" : "advice.play", { cards });
}

/** The card of a play that the refusal is about. */
function culpritOf(code: Refusal, { view, move }: RefusalContext): Card | undefined {
  if (move.type !== "play") return move.type === "give" ? move.card : undefined;
  if (code === "not-in-hand") return move.cards.find((card) => !view.hand.includes(card));
  // Of a run that starts with an answer, it is the last card that is none.
  const endsBadly = code === "must-answer" && move.cards.slice(0, 1).some((card) => canPlay(view, card));
  return endsBadly || code === "cannot-finish" || code === "cannot-name-suit" ? move.cards.at(-1) : move.cards[0];
}

function reasonFor({ t, words, language }: Speaker, code: Refusal, context?: RefusalContext): string {
  const type = context?.move.type;
  if (code === "must-play" && type === "pass" && context?.view.step === "drew") return t("reason.must-play-drawn");
  if (code === "cannot-name-suit" && type === "name") return t("reason.nothing-to-name");
  if (code === "must-name" && context && choiceOf(context.view)?.kind !== "suit") return t("reason.must-choose");
  if (code === "cannot-draw" && context?.view.step === "held") return t("reason.held");
  if (code === "cannot-draw" && context?.view.step === "add") return t("reason.no-draw");
  const sizes = context?.view.rules.setSizes;
  if (code === "set-size" && typeof sizes === "object")
    return t("reason.set-sizes", { sizes: listIn(language, "disjunction", sizes.map(String)) });
  const culprit = context && culpritOf(code, context);
  if (context === undefined || culprit === undefined) {
    return t(`reason.${code}`, { card: t("that.card"), top: t("that.card") });
  }
  const { rules, named, top, topAs } = context.view;
  const cards = { card: words.theCard(culprit), top: words.theCard(topAs ?? top) };
  if (code === "no-match") {
    return named === null
      ? t("reason.not-on-top", cards)
      : t("reason.not-named", { ...cards, suit: words.suit(named) });
  }
  return t(code === "must-answer" && canAnswer(rules, culprit) ? "reason.not-listed" : `reason.${code}`, cards);
}

/** Why something was refused. Given the move and its view, it names the cards and says what would work. */
export function explainRefusal(speaker: Speaker, code: Refusal | TableRefusal, context?: RefusalContext): string {
  const { t } = speaker;
  if (!isMoveRefusal(code)) return t(`table.${code}`);
  const view = context?.view;
  const onTurn = view !== undefined && view.seat === view.turn;
  const name = view && !onTurn ? context.names?.[view.turn] : undefined;
  if (code === "not-your-turn" && name) return t("refusal.alone", { reason: t("reason.whose-turn", { name }) });

  const reason = capitalise(reasonFor(speaker, code, context));
  return onTurn && (TEACHING.includes(code) || PRACTICAL.includes(code))
    ? t("refusal.advised", { reason, advice: advise(speaker, view, code) })
    : t("refusal.alone", { reason });
}

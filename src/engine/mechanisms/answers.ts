// Which cards may answer an attack.
import { isListed, type Card, type RankOrCard } from "../cards.ts";
import { cardsWhere, maskOf, union } from "../core/bits.ts";
import { firstCard } from "../core/packed-move.ts";
import type { Tables } from "../core/state.ts";
import { MAX_DAMAGE } from "../core/tables.ts";
import {
  allowedByTop,
  damageOf,
  entryFor,
  groupTops,
  oneOf,
  type CardMap,
  type Facts,
  type Mechanism,
  type Phrase,
} from "./mechanism.ts";

export interface AnswerOptions {
  readonly counter: "matching" | "any";
  readonly weakerCounter: "free" | "costs-card" | "forbidden";
  readonly answers: CardMap<readonly RankOrCard[] | "any">;
}

function mayAnswer(rules: AnswerOptions, top: Card, card: Card): boolean {
  const only = entryFor(rules.answers, top) ?? "any";
  return only === "any" || isListed(only, card);
}

/** A sentence for each group of attacks that only some cards may answer. */
function describeAnswers(rules: AnswerOptions, { answerCards, attackTops }: Facts): Phrase[] {
  const phrases = groupTops(attackTops, (top) => answerCards.filter((card) => mayAnswer(rules, top, card)))
    .filter(({ cards }) => cards.length < answerCards.length)
    .map(({ tops, cards }) => ({
      key: cards.length > 0 ? "answers.only" : "answers.none",
      values: { cards: tops, answers: cards },
    }));
  return phrases.length > 0 ? phrases : [{ key: "answers.any" }];
}

function compileWeakerCounter(tables: Tables, { weakerCounter }: AnswerOptions): void {
  const isWeaker = (card: number, faced: number): boolean => tables.damage[card]! > 0 && tables.damage[card]! < faced;
  if (weakerCounter === "costs-card") {
    tables.penalties.push({
      reason: "weaker-counter",
      cards: (move, _left, _held, faced) => (isWeaker(firstCard(move), faced) ? 1 : 0),
    });
  } else if (weakerCounter === "forbidden") {
    const weaker = Array.from({ length: MAX_DAMAGE + 1 }, (_, faced) => cardsWhere((_, card) => isWeaker(card, faced)));
    tables.attackLimits.push({ refusal: "too-weak", allows: (core, half) => ~maskOf(weaker[core.lastDamage]!, half) });
  }
}

export const answers: Mechanism<AnswerOptions> = {
  options: {
    counter: {
      values: oneOf("matching", "any"),
      default: "matching",
      added: true,
      doc: "Whether an attack card must fit in order to answer",
      section: "attacks",
      group: "turn",
      sameLine: true,
      matters: (_, { attackTops }) => attackTops.length > 0,
    },
    weakerCounter: {
      values: oneOf("free", "costs-card", "forbidden"),
      default: "free",
      doc: "Answering with less damage than the last attack card had",
      section: "attacks",
      group: "common",
      picture: ["AH", "2H"],
      matters: (rules, { cards }) => new Set(cards.map((card) => damageOf(rules, card)).filter(Boolean)).size > 1,
    },
    answers: {
      values: { type: "map", entry: { type: "list", word: "any" }, nothing: "any" },
      default: {},
      doc: "While that card is on top, only those listed may answer an attack",
      section: "attacks",
      group: "cards",
      ifChanged: true,
      describe: describeAnswers,
    },
  },
  compile(tables, rules) {
    compileWeakerCounter(tables, rules);
    if (rules.counter === "any")
      tables.looseAnswers = union(
        tables.looseAnswers,
        cardsWhere((card) => damageOf(rules, card) > 0),
      );
    const listed = allowedByTop(rules.answers, (only, card) => only === "any" || isListed(only, card));
    tables.answerLimits.push({ refusal: "must-answer", allows: ({ top }, half) => maskOf(listed[top]!, half) });
  },
};

// Which cards may answer an attack.
import { isListed, type RankOrCard } from "../cards.ts";
import { attackCardOf } from "../core/actions.ts";
import { cardsWhere, maskOf } from "../core/bits.ts";
import type { CompiledRules } from "../core/state.ts";
import { MAX_DAMAGE } from "../core/compiled.ts";
import { allowedByTop, oneOf, type CardMap, type Mechanism } from "./mechanism.ts";

export interface AnswerOptions {
  readonly counter: "matching" | "any";
  readonly weakerCounter: "free" | "costs-card" | "forbidden";
  readonly answers: CardMap<readonly RankOrCard[] | "any">;
}

function compileWeakerCounter(compiled: CompiledRules, { weakerCounter }: AnswerOptions): void {
  const isWeaker = (card: number, faced: number): boolean =>
    compiled.damage[card]! > 0 && compiled.damage[card]! < faced;
  if (weakerCounter === "costs-card") {
    compiled.penalties.push({ reason: "weaker-counter", cards: (_move, _left, _held, weaker) => Number(weaker) });
  } else if (weakerCounter === "forbidden") {
    const weaker = Array.from({ length: MAX_DAMAGE + 1 }, (_, faced) => cardsWhere((_, card) => isWeaker(card, faced)));
    compiled.attackLimits.push({
      refusal: "too-weak",
      allows: (core, half) => ~maskOf(weaker[core.lastDamage]!, half),
    });
  }
}

export const answers: Mechanism<AnswerOptions> = {
  options: {
    counter: { values: oneOf("matching", "any"), default: "matching" },
    weakerCounter: { values: oneOf("free", "costs-card", "forbidden"), default: "free" },
    answers: {
      values: { type: "map", entry: { type: "list", word: "any" }, nothing: "any", ofAnswers: true },
      default: {},
    },
  },
  compile(compiled, rules) {
    compileWeakerCounter(compiled, rules);
    if (rules.counter === "any") compiled.looseAnswers.push("attacks");
    const listed = allowedByTop(rules.answers, (only, card) => only === "any" || isListed(only, card));
    const { veils, attacks } = compiled.everIn;
    // The masks know only the card in force, and an attack may come from a see-through card above it.
    if ((veils.low & attacks.low) === 0 && (veils.high & attacks.high) === 0) {
      compiled.answerLimits.push({ refusal: "must-answer", allows: ({ top }, half) => maskOf(listed[top]!, half) });
    } else {
      compiled.attackLimits.push({
        refusal: "must-answer",
        allows: (core, half) => maskOf(listed[attackCardOf(core)]!, half),
      });
    }
  },
};

// Two rule sets side by side, for when two families meet.
import type { Card } from "../engine/cards.ts";
import { groupBy } from "../engine/group-by.ts";
import { differsIn, powerKey } from "../engine/rules/edits.ts";
import { isIdle } from "../engine/rules/facts.ts";
import { cardsInPlay, type Options } from "../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "./compiled/editor.ts";
import { derive, type Localized } from "./messages.ts";
import { RULE_WORDS, TOLD_OPTIONS } from "./rule-words.ts";

export interface Difference {
  /** Cards, or an option's name. */
  readonly topic: string;
  /** If it is about cards, one of them. */
  readonly card?: Card;
  /** What each of the two rule sets says. */
  readonly sides: readonly [string, string];
}

/** What the two play differently. A card that only one of them has is no topic, nor is an option that does nothing in the second. */
export type CompareRules = (a: Options, b: Options) => { title: string; differences: Difference[] };

export const COMPARE_RULES: Localized<CompareRules> = derive([EDITOR_MESSAGES, RULE_WORDS], ([t, words]) => (a, b) => {
  const both = <Value>(of: (rules: Options) => Value): [Value, Value] => [of(a), of(b)];
  const differ = ([one, other]: readonly [unknown, unknown]): boolean => String(one) !== String(other);

  const [groupsA, groupsB] = both(words.powers);
  const sentences = (card: Card): Difference["sides"] =>
    both(
      (rules) => (rules === a ? groupsA : groupsB).find(({ cards }) => cards.includes(card))?.sentence ?? t("plain"),
    );
  const hasOther = (card: Card): boolean => differ(both((rules) => powerKey(rules, card))) && differ(sentences(card));
  const shared = cardsInPlay(a).filter((card) => cardsInPlay(b).includes(card) && hasOther(card));
  const cards = groupBy(shared, (card) => String(sentences(card))).map((group) => ({
    topic: words.cards(group),
    card: group[0],
    sides: sentences(group[0]),
  }));

  const options = TOLD_OPTIONS.filter((option) => !isIdle(b, option) && (!isIdle(a, option) || differsIn(a, b, option)))
    .map((option) => ({ topic: t.lookup(option), sides: both((rules) => words.option(rules, option).join(" ")) }))
    .filter(({ sides }) => differ(sides));
  // Two options may be told in one sentence.
  const differences = [...cards, ...groupBy(options, ({ sides }) => String(sides)).map(([first]) => first)];
  return { title: t("compare.count", { count: differences.length }), differences };
});

import { isJoker, rankOf, type Card } from "../engine/cards.ts";
import { damageOf, effectOf, EFFECTS, type Options } from "../engine/rules.ts";
import { ALL_RANKS, cardsOfRank } from "./cards.ts";
import { capitalise } from "./grammar.ts";
import { groupBy } from "./group-by.ts";
import type { RuleVoice } from "./option-words.ts";

/** Cards that do the same. */
export interface PowerGroup {
  readonly cards: readonly Card[];
  /** "Ace except A♠" */
  readonly name: string;
  /** The effect's name; null for attacks and jokers, whose sentence says it all. */
  readonly label: string | null;
  readonly sentence: string;
}

/** Cards as a heading, by whole ranks where it can: "2, ace except A♠, red joker". */
export function nameCards({ t, words }: RuleVoice, cards: readonly Card[]): string {
  const names = ALL_RANKS.flatMap((rank) => {
    const missing = cardsOfRank(rank).filter((card) => !cards.includes(card));
    if (missing.length === 0) return [words.rank(rank)];
    return missing.length === 1 && rank !== "X"
      ? [t("power.except", { rank: words.rank(rank), card: words.card(missing[0]!) })]
      : cards.filter((card) => rankOf(card) === rank).map(words.card);
  });
  return capitalise(names.join(", "));
}

/** The special cards among these: attacks from weak to strong, then the effects. */
export function powerGroups(voice: RuleVoice, rules: Options, among: readonly Card[]): PowerGroup[] {
  const order = (card: Card): number => {
    const effect = effectOf(rules, card);
    return damageOf(rules, card) || (effect === null ? 200 : 100 + EFFECTS.indexOf(effect));
  };
  const special = among.filter((card) => isJoker(card) || order(card) < 200).sort((a, b) => order(a) - order(b));
  const described = special.map((card) => {
    const { label, sentence } = voice.words.power(rules, card)!;
    const count = damageOf(rules, card);
    // The section on attacks says the rest once for all.
    return {
      card,
      label: effectOf(rules, card) && label,
      sentence: count > 0 ? voice.t("power.attack", { count }) : sentence,
    };
  });
  return groupBy(described, ({ label, sentence }) => `${label} ${sentence}`).map((group) => {
    const cards = group.map(({ card }) => card);
    return { cards, name: nameCards(voice, cards), label: group[0]!.label, sentence: group[0]!.sentence };
  });
}

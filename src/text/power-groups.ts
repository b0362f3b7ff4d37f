import { rankOf, type Card } from "../engine/cards.ts";
import { damageOf, effectOf, EFFECTS, type Effect, type Options } from "../engine/rules/rules.ts";
import { ALL_RANKS, cardsOfRank } from "./cards.ts";
import { capitalise } from "./grammar.ts";
import { groupBy } from "./group-by.ts";
import type { RuleVoice } from "./option-words.ts";

/** Cards that do the same. */
export interface PowerGroup {
  readonly cards: readonly Card[];
  /** Null for attacks and jokers. */
  readonly effect: Effect | null;
  /** "Ace except A♠" */
  readonly name: string;
  /** "+2", "Skip" */
  readonly label: string;
  readonly sentence: string;
}

const AFTER_ATTACKS = 100;

/** Cards as a heading, by whole ranks where it can: "2, ace except A♠, red joker". */
export function nameCards({ t, words }: RuleVoice, cards: readonly Card[]): string {
  const names = ALL_RANKS.flatMap((rank) => {
    const missing = cardsOfRank(rank).filter((card) => !cards.includes(card));
    if (missing[0] === undefined) return [words.rank(rank)];
    return missing.length === 1 && rank !== "X"
      ? [t("power.except", { rank: words.rank(rank), card: words.card(missing[0]) })]
      : cards.filter((card) => rankOf(card) === rank).map(words.card);
  });
  return capitalise(names.join(", "));
}

/** The special cards among these: attacks from weak to strong, then the effects. */
export function powerGroups(voice: RuleVoice, rules: Options, among: readonly Card[]): PowerGroup[] {
  const order = (card: Card): number => {
    const effect = effectOf(rules, card);
    return damageOf(rules, card) || AFTER_ATTACKS + (effect === null ? EFFECTS.length : EFFECTS.indexOf(effect));
  };
  const sorted = [...among].sort((a, b) => order(a) - order(b));
  const described = sorted.flatMap((card) => {
    const power = voice.words.power(rules, card);
    if (power === null) return [];
    const { label, sentence } = power;
    const count = damageOf(rules, card);
    // The section on attacks says the rest once for all.
    return {
      card,
      label,
      sentence: count > 0 ? voice.t("power.attack", { count }) : sentence,
    };
  });
  return groupBy(described, ({ label, sentence }) => `${label} ${sentence}`).map((group) => {
    const [{ card, label, sentence }] = group;
    const cards = group.map((member) => member.card);
    return { cards, effect: effectOf(rules, card), name: nameCards(voice, cards), label, sentence };
  });
}

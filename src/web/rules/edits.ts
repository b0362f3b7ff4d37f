// The editor changes whole rules, card by card, and `ruleSetOf` works out how little needs writing down.
import { RANKS, type Card, type SuitedRank } from "../../engine/cards.ts";
import { SIMPLE_OPTIONS, type SimpleOption, type ValueSpec } from "../../engine/rules/options.ts";
import { PRESETS } from "../../engine/rules/presets.ts";
import {
  answersTo,
  damageOf,
  effectOf,
  type Effect,
  type Options,
  type PresetName,
  type RankOrCard,
  type RuleSet,
} from "../../engine/rules/rules.ts";
import { ALL_RANKS, cardsOfRank } from "../../text/cards.ts";
import { groupBy, type Group } from "../../text/group-by.ts";

export type Power = Effect | "attack" | "none";
type Answers = ReturnType<typeof answersTo>;

const USUAL_DAMAGE = 2;

/** The cards that share the value most of them have; of equal groups, the first. */
export function commonest(cards: readonly Card[], valueOf: (card: Card) => unknown): Group<Card> {
  return groupBy(cards, (card) => String(valueOf(card))).reduce((most, group) =>
    group.length > most.length ? group : most,
  );
}

function changedEntries<Value>(
  rules: Options,
  base: Options,
  valueIn: (rules: Options, card: Card) => Value,
): Partial<Record<RankOrCard, Value>> {
  const entry = (name: RankOrCard, card: Card): [RankOrCard, Value] => [name, valueIn(rules, card)];
  return Object.fromEntries(
    ALL_RANKS.flatMap((rank) => {
      const cards = cardsOfRank(rank);
      const changed = cards.filter((card) => String(valueIn(rules, card)) !== String(valueIn(base, card)));
      if (changed.length <= 1) return changed.map((card) => entry(card, card));
      const usual = commonest(cards, (card) => valueIn(rules, card));
      const others = cards.filter((card) => !usual.includes(card));
      return [entry(rank, usual[0]), ...others.map((card) => entry(card, card))];
    }),
  );
}

/** The rules as a preset and no more changes than it takes. */
export function ruleSetOf(preset: PresetName, rules: Options): RuleSet {
  const base = PRESETS[preset];
  const maps = Object.entries({
    attacks: changedEntries(rules, base, damageOf),
    effects: changedEntries(rules, base, (some, card) => effectOf(some, card) ?? "none"),
    answers: changedEntries(rules, base, answersTo),
  }).filter(([, entries]) => Object.keys(entries).length > 0);
  const others = [...(Object.keys(SIMPLE_OPTIONS) as SimpleOption[]), "specialFinishCards" as const]
    .filter((option) => String(rules[option]) !== String(base[option]))
    .map((option) => [option, rules[option]] as const);
  return { preset, ...Object.fromEntries<unknown>([...maps, ...others]) };
}

function entriesFor<Value>(cards: readonly Card[], value: Value): Partial<Record<Card, Value>> {
  return Object.fromEntries(cards.map((card) => [card, value]));
}

export function withDamage(rules: Options, cards: readonly Card[], damage: number): Options {
  return { ...rules, attacks: { ...rules.attacks, ...entriesFor(cards, damage) } };
}

export function withAnswers(rules: Options, cards: readonly Card[], answers: Answers): Options {
  return { ...rules, answers: { ...rules.answers, ...entriesFor(cards, answers) } };
}

/** Gives a rank one power in place of what it had. An attack gets the preset's damage, if that has any. */
export function withPower(rules: Options, base: Options, rank: SuitedRank, power: Power): Options {
  const cards = cardsOfRank(rank);
  if (power !== "attack") return { ...withDamage(rules, cards, 0), effects: { ...rules.effects, [rank]: power } };
  const attacks = Object.fromEntries(
    cards.map((card) => [card, damageOf(rules, card) || damageOf(base, card) || USUAL_DAMAGE]),
  );
  return { ...rules, attacks: { ...rules.attacks, ...attacks }, effects: { ...rules.effects, [rank]: "none" } };
}

export function powerOf(rules: Options, card: Card): Power {
  return effectOf(rules, card) ?? (damageOf(rules, card) > 0 ? "attack" : "none");
}

export function ranksWith(rules: Options, power: Power): SuitedRank[] {
  return RANKS.filter((rank) => cardsOfRank(rank).every((card) => powerOf(rules, card) === power));
}

/** On, the shields become mirrors, or else the first plain rank does. Off, they are what the preset makes them. */
export function withMirror(rules: Options, base: Options, on: boolean): Options {
  const shields = ranksWith(rules, "shield");
  const ranks = !on ? ranksWith(rules, "mirror") : shields.length > 0 ? shields : ranksWith(rules, "none").slice(0, 1);
  return ranks.reduce(
    (changed, rank) =>
      withPower(changed, base, rank, on ? "mirror" : base.effects[rank] === "shield" ? "shield" : "none"),
    rules,
  );
}

/** Cards as a list in the rules: by rank where all of a rank are in it. */
export function listOf(cards: readonly Card[]): RankOrCard[] {
  return ALL_RANKS.flatMap((rank): RankOrCard[] => {
    const listed = cardsOfRank(rank).filter((card) => cards.includes(card));
    return listed.length === cardsOfRank(rank).length ? [rank] : listed;
  });
}

/** The ends of a stepper for an option that takes a number. */
export function limitsOf({ range: [min, max] = [0, 0] }: ValueSpec): { min: number; max: number } {
  return { min, max };
}

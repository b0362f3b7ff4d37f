// The editor changes whole rules, card by card, and `ruleSetOf` works out how little needs writing down.
import { ALL_RANKS, cardsOfRank, type Card, type RankOrCard, type SuitedRank } from "../../engine/cards.ts";
import { entryFor, type CardMap, type MapSpec } from "../../engine/mechanisms/mechanism.ts";
import { OPTION_NAMES, OPTION_SPECS } from "../../engine/mechanisms/registry.ts";
import { PRESETS } from "../../engine/rules/presets.ts";
import {
  damageOf,
  effectOf,
  type Effect,
  type Options,
  type PresetName,
  type RuleSet,
} from "../../engine/rules/rules.ts";
import { groupBy, type Group } from "../../text/group-by.ts";

export type Power = Effect | "attack" | "none";
type Answers = NonNullable<Options["answers"][Card]>;

const USUAL_DAMAGE = 2;

/** The cards that share the value most of them have; of equal groups, the first. */
export function commonest(cards: readonly Card[], valueOf: (card: Card) => unknown): Group<Card> {
  return groupBy(cards, (card) => String(valueOf(card))).reduce((most, group) =>
    group.length > most.length ? group : most,
  );
}

function changedEntries(
  map: CardMap<unknown>,
  base: CardMap<unknown>,
  { nothing, unlisted }: MapSpec,
): CardMap<unknown> {
  const valueIn = (some: CardMap<unknown>, card: Card): unknown => entryFor(some, card) ?? unlisted?.(card) ?? nothing;
  const entry = (name: RankOrCard, card: Card): [RankOrCard, unknown] => [name, valueIn(map, card)];
  return Object.fromEntries(
    ALL_RANKS.flatMap((rank) => {
      const cards = cardsOfRank(rank);
      const changed = cards.filter((card) => String(valueIn(map, card)) !== String(valueIn(base, card)));
      if (changed.length <= 1) return changed.map((card) => entry(card, card));
      const usual = commonest(cards, (card) => valueIn(map, card));
      const others = cards.filter((card) => !usual.includes(card));
      return [entry(rank, usual[0]), ...others.map((card) => entry(card, card))];
    }),
  );
}

/** The rules as a preset and no more changes than it takes. */
export function ruleSetOf(preset: PresetName, rules: Options): RuleSet {
  const changes = OPTION_NAMES.flatMap((option): [string, unknown][] => {
    const { values } = OPTION_SPECS[option];
    const [value, usual] = [rules[option], PRESETS[preset][option]];
    if (values.type !== "map") return JSON.stringify(value) === JSON.stringify(usual) ? [] : [[option, value]];
    const entries = changedEntries(value as CardMap<unknown>, usual as CardMap<unknown>, values);
    return Object.keys(entries).length > 0 ? [[option, entries]] : [];
  });
  return { preset, ...Object.fromEntries(changes) };
}

export function answersTo(rules: Options, top: Card): Answers {
  return entryFor(rules.answers, top) ?? "any";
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

/** Cards as a list in the rules: by rank where all of a rank are in it. */
export function listOf(cards: readonly Card[]): RankOrCard[] {
  return ALL_RANKS.flatMap((rank): RankOrCard[] => {
    const listed = cardsOfRank(rank).filter((card) => cards.includes(card));
    return listed.length === cardsOfRank(rank).length ? [rank] : listed;
  });
}

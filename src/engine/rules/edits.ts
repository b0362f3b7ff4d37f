// Changing resolved rules card by card, and working out how little of them needs writing down.
import { ALL_RANKS, cardsOfRank, isListed, listOf, PACK, type Card, type RankOrCard } from "../cards.ts";
import { isObject } from "../errors.ts";
import { groupBy, type Group } from "../group-by.ts";
import { entryFor, type CardMap, type ListSpec, type MapSpec } from "../mechanisms/mechanism.ts";
import { OPTION_SPECS } from "../descriptions/registry.ts";
import { EFFECT_SPECS, OPTION_NAMES, type OptionName } from "../mechanisms/registry.ts";
import { hasOwnParts, writtenPartsOf } from "../parts/card-parts.ts";
import { isEffect } from "../parts/effects.ts";
import { PRESETS } from "./presets.ts";
import { damageOf, effectOf, type Effect, type Options, type PresetName, type RuleSet } from "./rules.ts";

/** What a card is for; `own` is a list of parts. A card with an effect may do damage too, if the effect allows that. */
export type Power = Effect | "attack" | "none" | "own";
/** A list as rules hold it, or the word that stands in for one. */
export type CardList = string | readonly RankOrCard[];

/** The options that go by rank or card. */
export const MAP_OPTIONS = OPTION_NAMES.filter((option) => OPTION_SPECS[option].values.type === "map");

/** The cards that share the value most of them have; of equal groups, the first. */
export function commonest(cards: readonly Card[], valueOf: (card: Card) => unknown): Group<Card> {
  return groupBy(cards, (card) => JSON.stringify(valueOf(card))).reduce((most, group) =>
    group.length > most.length ? group : most,
  );
}

export function cardsIn(rules: Options, list: CardList, { means }: ListSpec): Card[] {
  return PACK.filter((card) => (typeof list === "string" ? (means?.(rules, card) ?? true) : isListed(list, card)));
}

/** What one of the `MAP_OPTIONS` says of a card. */
export function valueFor(rules: Options, option: OptionName, card: Card): unknown {
  const { unlisted, nothing } = OPTION_SPECS[option].values as MapSpec;
  return entryFor(rules[option] as CardMap<unknown>, card) ?? unlisted?.(card) ?? nothing;
}

export function withValue(rules: Options, option: OptionName, cards: readonly Card[], value: unknown): Options {
  const entries = Object.fromEntries(cards.map((card) => [card, value]));
  return { ...rules, [option]: { ...(rules[option] as CardMap<unknown>), ...entries } };
}

export function powerOf(rules: Options, card: Card): Power {
  if (hasOwnParts(rules, card)) return "own";
  return effectOf(rules, card) ?? (damageOf(rules, card) > 0 ? "attack" : "none");
}

/** The same text for cards that the rules give the same power. */
export function powerKey(rules: Options, card: Card): string {
  return JSON.stringify(writtenPartsOf(rules, card));
}

/** Parts as the entries of `attacks` and `effects`, by the plain names wherever those will do. */
export function entriesOf(parts: readonly unknown[]): { readonly damage: unknown; readonly effect: unknown } {
  const attacks = parts.filter((part) => isObject(part) && String(Object.keys(part)) === "attack");
  const attack = attacks.length === 1 ? (attacks[0] as { attack: unknown }) : undefined;
  const rest = parts.filter((part) => part !== "none" && part !== attack);
  const [only = "none"] = rest;
  const isName = rest.length === 0 || (rest.length === 1 && isEffect(only) && (!attack || EFFECT_SPECS[only].damage));
  return { damage: attack?.attack ?? 0, effect: isName ? only : rest };
}

/** Gives cards this damage and this effect or list of parts, in place of what they had. */
export function withEntries(
  rules: Options,
  cards: readonly Card[],
  { damage, effect }: ReturnType<typeof entriesOf>,
): Options {
  return withValue(withValue(rules, "attacks", cards, damage), "effects", cards, effect);
}

/** The least damage that a card with this power does; null if it can do none. */
export function leastDamage(power: Exclude<Power, "own">): number | null {
  if (power === "attack" || power === "none") return power === "attack" ? 1 : null;
  const { damage } = EFFECT_SPECS[power];
  return damage === undefined ? null : Number(damage === "required");
}

/** Gives cards one power in place of what they had. Where it needs damage, they keep theirs or get the preset's. */
export function withPower(
  rules: Options,
  base: Options,
  cards: readonly Card[],
  power: Exclude<Power, "own">,
): Options {
  const least = leastDamage(power);
  const damageFor = (card: Card): number =>
    least === null ? 0 : damageOf(rules, card) || (least && (damageOf(base, card) || OPTION_SPECS.attacks.usual!));
  const effects = withValue(rules, "effects", cards, power === "attack" ? "none" : power);
  return cards.reduce((changed, card) => withValue(changed, "attacks", [card], damageFor(card)), effects);
}

/** The same for values that mean the same, however their cards are written. */
function meaningOf(value: unknown, option: OptionName): string {
  const { values } = OPTION_SPECS[option];
  const isCardList = (values.type === "map" ? values.entry : values).type === "list" && Array.isArray(value);
  return JSON.stringify(isCardList ? listOf(PACK.filter((card) => isListed(value, card))) : value);
}

export function differsFor(a: Options, b: Options, option: OptionName, card: Card): boolean {
  const [one, other] = [valueFor(a, option, card), valueFor(b, option, card)];
  return one !== other && meaningOf(one, option) !== meaningOf(other, option);
}

export function differsIn(a: Options, b: Options, option: OptionName): boolean {
  return MAP_OPTIONS.includes(option)
    ? PACK.some((card) => differsFor(a, b, option, card))
    : meaningOf(a[option], option) !== meaningOf(b[option], option);
}

export function sameRules(a: Options, b: Options): boolean {
  return !OPTION_NAMES.some((option) => differsIn(a, b, option));
}

/** The fewest entries that give these cards their values, and leave the others as they are. */
function entriesFor(rules: Options, option: OptionName, wanted: (card: Card) => boolean): CardMap<unknown> {
  const entry = (name: RankOrCard, card: Card): [RankOrCard, unknown] => [name, valueFor(rules, option, card)];
  return Object.fromEntries(
    ALL_RANKS.flatMap((rank) => {
      const cards = cardsOfRank(rank);
      const changed = cards.filter(wanted);
      if (changed.length <= 1) return changed.map((card) => entry(card, card));
      const usual = commonest(cards, (card) => valueFor(rules, option, card));
      const others = cards.filter((card) => !usual.includes(card));
      return [entry(rank, usual[0]), ...others.map((card) => entry(card, card))];
    }),
  );
}

/** What a rule file must say to turn `base` into these rules, and whatever else is `kept`. */
export function changesFrom(
  base: Options,
  rules: Options,
  kept?: (option: OptionName, card?: Card) => boolean,
): RuleSet {
  const changes = OPTION_NAMES.flatMap((option): [OptionName, unknown][] => {
    if (!MAP_OPTIONS.includes(option))
      return differsIn(rules, base, option) || kept?.(option) ? [[option, rules[option]]] : [];
    const wanted = (card: Card): boolean => differsFor(rules, base, option, card) || kept?.(option, card) === true;
    const entries = entriesFor(rules, option, wanted);
    return Object.keys(entries).length > 0 ? [[option, entries]] : [];
  });
  return Object.fromEntries(changes);
}

/** The rules as a preset and no more changes than it takes. */
export function ruleSetOf(preset: PresetName, rules: Options): RuleSet {
  return { preset, ...changesFrom(PRESETS[preset], rules) };
}

/**
 * What someone has written, after an edit from `before` to `after`, on this preset. Unlike `ruleSetOf`, it keeps their
 * earlier changes where the preset now says the same, so that these are still there under the next preset.
 */
export function withEdit(written: RuleSet, preset: PresetName, before: Options, after: Options): RuleSet {
  const kept = (option: OptionName, card?: Card): boolean =>
    card === undefined
      ? option in written && !differsIn(before, after, option)
      : hasEntry(written, option, card) && !differsFor(before, after, option, card);
  return { preset, ...changesFrom(PRESETS[preset], after, kept) };
}

/** Whoever switches on drawing until a card fits means that the card may then be played, until they say otherwise. */
export function withWhatFollows(before: Options, after: Options): Options {
  const drawsInVain = after.drawUntilFit && !before.drawUntilFit && after.afterDraw === "turn-ends";
  return drawsInVain ? { ...after, afterDraw: "may-play" } : after;
}

function hasEntry(written: RuleSet, option: OptionName, card: Card): boolean {
  return entryFor((written[option] ?? {}) as CardMap<unknown>, card) !== undefined;
}

/** The same changes on another preset. A card that was given a power has just that one there too. */
export function withPreset(written: RuleSet, rules: Options, preset: PresetName): RuleSet {
  const isOwn = (card: Card): boolean => hasEntry(written, "attacks", card) || hasEntry(written, "effects", card);
  const powers = (["attacks", "effects"] as const).map((option) => [option, entriesFor(rules, option, isOwn)]);
  return { ...written, ...(PACK.some(isOwn) && (Object.fromEntries(powers) as RuleSet)), preset };
}

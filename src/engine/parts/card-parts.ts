// From what the rules say of a card to its parts, and back.
import type { Card } from "../cards.ts";
import { entryFor, type Powers, type WrittenPart } from "../mechanisms/mechanism.ts";
import { EFFECT_SPECS, isEffect } from "./effects.ts";
import { CONDITION_SETTINGS, type PartRules } from "./part.ts";
import { PART_NAMES, PART_SPECS, type Part, type PartName } from "./registry.ts";

/** For a name that is read apart from any rules. */
const USUAL_RULES: PartRules = {
  attacks: {},
  effects: {},
  reverseWithTwo: "again",
  skipAnswer: false,
  suitCardWild: false,
};

export function isPartName(name: unknown): name is PartName {
  return PART_NAMES.includes(name as PartName);
}

/** The part or effect that is written here. */
export function nameOfPart(written: WrittenPart): string {
  if (typeof written === "string") return written;
  // `skip` is an effect, and a setting of `draw`.
  const keys = Object.keys(written);
  return keys.find(isPartName) ?? keys.find(isEffect)!;
}

/** The part with its usual settings. */
export function newPart<Name extends PartName>(name: Name): Part<Name> {
  const settings = Object.entries({ ...PART_SPECS[name].settings, ...CONDITION_SETTINGS });
  return Object.fromEntries([["part", name], ...settings.map(([key, spec]) => [key, spec.default])]) as Part<Name>;
}

/** The parts that a valid item of a list stands for: one, or those of an effect. */
export function readPart(written: WrittenPart, rules: PartRules = USUAL_RULES, card?: Card): Part[] {
  const name = nameOfPart(written);
  const { [name]: first = true, ...others } = typeof written === "string" ? {} : written;
  if (isPartName(name)) {
    const [setting] = Object.keys(PART_SPECS[name].settings);
    // `true` stands for the usual value, but for a flag it is a value.
    const isGiven = setting !== undefined && (first !== true || (typeof written !== "string" && isFlag(name, setting)));
    return [{ ...newPart(name), ...(isGiven && { [setting]: first }), ...others }];
  }
  const parts = isEffect(name) ? EFFECT_SPECS[name].parts(rules, card) : [];
  return parts.flatMap((part) => readPart(part)).map((part) => ({ ...part, ...others }));
}

function isFlag(name: PartName, setting: string): boolean {
  return typeof PART_SPECS[name].settings[setting]!.default === "boolean";
}

/** The part as briefly as it can be written. */
export function writePart(part: Part): WrittenPart {
  const values: Record<string, unknown> = part;
  const usual: Record<string, unknown> = newPart(part.part);
  const [first] = Object.keys(PART_SPECS[part.part].settings);
  const changed = Object.keys(usual).filter((key) => JSON.stringify(values[key]) !== JSON.stringify(usual[key]));
  const others = changed.filter((key) => key !== first).map((key) => [key, values[key]] as const);
  return changed.length === 0 && (first === undefined || isEffect(part.part) || isFlag(part.part, first))
    ? part.part
    : { [part.part]: first === undefined ? true : values[first], ...Object.fromEntries(others) };
}

/** The lists of parts between which the part lets its player choose. */
export function branchesOf(part: Part, rules: PartRules, card: Card): Part[][] {
  return (PART_SPECS[part.part].branches?.(part) ?? []).map((list) => readBranch(list, rules, card));
}

/** How a card fits can't depend on a choice, so a `suit` among its options isn't wild. */
export function readBranch(list: readonly WrittenPart[], rules: PartRules, card: Card): Part[] {
  return list.flatMap((written) => readPart(written, { ...rules, suitCardWild: false }, card));
}

/** Whether the card's entry in `effects` is a list of parts. */
export function hasOwnParts(rules: Powers, card: Card): boolean {
  return typeof entryFor(rules.effects, card) === "object";
}

function listedFor(rules: Powers, card: Card): readonly WrittenPart[] {
  const entry = entryFor(rules.effects, card) ?? "none";
  return typeof entry === "object" ? entry : entry === "none" ? [] : [entry];
}

/** The card's names and parts as they are written, with its damage in `attacks` put first. */
export function writtenPartsOf(rules: Powers, card: Card): readonly WrittenPart[] {
  const [listed, attack] = [listedFor(rules, card), entryFor(rules.attacks, card) ?? 0];
  return attack === 0 || listed.some((part) => nameOfPart(part) === "attack") ? listed : [{ attack }, ...listed];
}

/** The card's parts as they are listed, with any effect's name spelt out and its damage in `attacks` put first. */
export function partsOf(rules: PartRules, card: Card): Part[] {
  return writtenPartsOf(rules, card).flatMap((written) => readPart(written, rules, card));
}

/** The cards that an attack with this card adds; 0 if it is no attack card, or only by its player's choice. */
export function damageOf(rules: Powers, card: Card): number {
  const own = hasOwnParts(rules, card)
    ? listedFor(rules, card).find((part) => nameOfPart(part) === "attack")
    : undefined;
  return own === undefined ? (entryFor(rules.attacks, card) ?? 0) : (readPart(own)[0] as Part<"attack">).cards;
}

/** Whether the card's entry has one of these parts or effects by name, be it in a choice. */
export function mentions(rules: Powers, card: Card, ...names: string[]): boolean {
  const isIn = (list: readonly WrittenPart[]): boolean =>
    list.some(
      (written) =>
        names.includes(nameOfPart(written)) ||
        (typeof written !== "string" &&
          readPart(written).some((part) => PART_SPECS[part.part].branches?.(part).some(isIn))),
    );
  return isIn(listedFor(rules, card));
}

/** How a power shows on a card's face. */
export interface Mark {
  readonly icon: string;
  readonly sign: string;
  readonly tone: "attack" | "defence" | "effect";
}

/** A mark for each thing that the card does, but for the attack, which shows as its damage. */
export function marksOf(rules: Powers, card: Card): Mark[] {
  const marks = listedFor(rules, card).flatMap((written): Mark[] => {
    const name = nameOfPart(written);
    if (isEffect(name)) {
      const { icon, sign, defends } = EFFECT_SPECS[name];
      return [{ icon, sign, tone: defends ? "defence" : "effect" }];
    }
    const { icon, sign, tone = "effect" } = PART_SPECS[name as PartName];
    return name === "attack" ? [] : [{ icon, sign, tone }];
  });
  return marks.filter(({ sign }, index) => marks.findIndex((mark) => mark.sign === sign) === index);
}

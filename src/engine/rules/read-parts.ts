// Reads a list of parts, by what the registry declares of each.
import { isObject, quote } from "../errors.ts";
import type { ScalarSpec, SettingValues, WrittenPart } from "../mechanisms/mechanism.ts";
import { isPartName, readPart, writePart } from "../parts/card-parts.ts";
import { EFFECTS, isEffect } from "../parts/effects.ts";
import { CONDITION_SETTINGS } from "../parts/part.ts";
import { PART_NAMES, PART_SPECS } from "../parts/registry.ts";
import { below, didYouMean, fold, nearest, readValue, refuse, refuseValue, type Place } from "./read-values.ts";

export const MOST_PARTS = 8;
const NAMES = [...new Set<string>([...EFFECTS, ...PART_NAMES])];

/** The part or effect that a word names. */
export function partNamed(word: unknown, { names }: Pick<Place, "names">): string | undefined {
  const folded = fold(word);
  const other = fold(names?.("effects", folded) ?? "");
  return NAMES.find((name) => fold(name) === folded) ?? NAMES.find((name) => fold(name) === other);
}

function refuseName(place: Place, word: unknown): never {
  refuseValue(place, word, `none, an effect (${EFFECTS.join(", ")}) or a list of parts`, nearest(word, NAMES));
}

function readSetting(place: Place, value: unknown, spec: SettingValues): unknown {
  if (spec.type !== "parts") return readValue(place, value, spec);
  if (!Array.isArray(value) || value.length !== 2) refuseValue(place, value, "two options, each a list of parts");
  if (place.path.length > 3) refuseValue(place, value, "no options inside options");
  return value.map((option, index) => (fold(option) === "none" ? [] : readParts(below(place, index), option)));
}

function readOnePart(place: Place, value: unknown): WrittenPart {
  if (!isObject(value)) return partNamed(value, place) ?? refuseName(place, value);
  const keys = Object.keys(value);
  const settingsOf = (key: string): string[] => {
    const name = partNamed(key, place);
    return isPartName(name) ? Object.keys(PART_SPECS[name].settings).map(fold) : [];
  };
  const named = keys.filter((one) => partNamed(one, place) !== undefined);
  const [key, second] = named.filter((one) => !named.some((other) => settingsOf(other).includes(fold(one))));
  if (key === undefined) refuseName(place, keys[0] ?? value);
  if (second !== undefined) {
    const message = `${place.where} has ${quote(key)} and ${quote(second)} in one part: list them one after the other.`;
    refuse("bad-value", below(place, second), message, second);
  }
  const name = partNamed(key, place)!;
  const own = isPartName(name) ? PART_SPECS[name].settings : {};
  const specs: Record<string, { values: SettingValues }> = { ...own, ...CONDITION_SETTINGS };
  const [first] = Object.keys(own);
  const settings: Record<string, unknown> = {};
  for (const written of keys) {
    const given = value[written];
    const isUsual =
      written === key && (given === null || (given === true && typeof own[first ?? ""]?.default !== "boolean"));
    if (isUsual) continue;
    const setting = written === key ? first : Object.keys(specs).find((known) => fold(known) === fold(written));
    const at = below(place, written, written === key ? name : setting);
    if (setting === undefined && written === key) {
      if (readValue(at, given, { type: "scalar", choices: [true] }) === true) continue;
    }
    if (setting === undefined) {
      const suggestion = nearest(written, Object.keys(specs));
      const message = `${place.where}: ${name} has no setting ${quote(written)}${didYouMean(suggestion)}; it has ${Object.keys(specs).join(", ")}.`;
      refuse("bad-value", at, message, written, suggestion);
    }
    if (setting in settings) refuse("twice", at, `${place.where} gives ${setting} twice.`);
    settings[setting] = readSetting(at, given, specs[setting]!.values);
  }
  if (isPartName(name)) return writePart({ ...readPart(name)[0]!, ...settings });
  return Object.keys(settings).length === 0 ? name : { [name]: true, ...settings };
}

export function readParts(place: Place, value: unknown): WrittenPart[] {
  if (!Array.isArray(value)) return [readOnePart(place, value)];
  if (value.length > MOST_PARTS) refuseValue(place, value, `at most ${MOST_PARTS} parts`);
  return value.map((item, index) => readOnePart(below(place, index), item));
}

/** An entry of `effects`: an effect's name, or a list of parts. */
export function readPower(place: Place, value: unknown, names: ScalarSpec): unknown {
  if (typeof value !== "object" || value === null) {
    const name = partNamed(value, place);
    if (name === undefined || isEffect(name)) return readValue(place, value, names);
  }
  const parts = readParts(place, value);
  return parts.length === 0 ? "none" : parts;
}

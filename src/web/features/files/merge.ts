// How a backup's data joins a device's own.
import { PRESET_NAMES } from "../../../engine/rules/rules.ts";
import { GRADES } from "../../../lab/puzzle.ts";
import { randomHex } from "../../../table/random.ts";
import { RULES_NAME_LENGTH } from "../../../table/settings.ts";
import { joinRows, type DeviceStatistics } from "../../state/device-statistics.ts";
import type { PuzzleCounts } from "../../state/puzzles.ts";
import { cleanName, freeName, NUMBER_LENGTH, twinsOf } from "../../state/save-rules.ts";
import type { SavedRules } from "../../state/saved-rules.ts";
import { peek, type SavedGame } from "../../state/saves.ts";
import { savedSetup, withBotsInRange, type Setup } from "../../state/setup.ts";
import type { UnsavedRules } from "../../state/unsaved-rules.ts";

/** How much of a name is left when a number has to follow it. */
const NAME_START = RULES_NAME_LENGTH - NUMBER_LENGTH;

/** For the id of a backup's rule set, its id on this device. */
export type NewIds = Map<string, string>;

/** What has been changed on this device stays, and the rest comes from the backup. */
export function fillDefaults<Value extends object>(own: Value, restored: Value, initial: Value): Value {
  const changed = Object.entries(own).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(initial[name as keyof Value]),
  );
  return { ...own, ...restored, ...Object.fromEntries(changed) };
}

/** Rules that are here already are recognised by how they play, and by their id or name. Others never take a name or an id that is in use. */
export function mergeRules(own: readonly SavedRules[], restored: readonly SavedRules[], ids: NewIds): SavedRules[] {
  const merged = [...own];
  for (const { id, name, ruleSet } of restored) {
    const twins = twinsOf(ruleSet);
    // An earlier restore may have put a number after the name.
    const twin =
      twins.find((other) => other.id === id) ??
      twins.find((other) => other.name.startsWith(cleanName(name, NAME_START)));
    const isFree = /^\w+$/.test(id) && ![...PRESET_NAMES, ...merged.map((other) => other.id)].includes(id);
    const newId = twin?.id ?? (isFree ? id : randomHex(6));
    ids.set(id, newId);
    if (twin === undefined) merged.push({ id: newId, name: freeName(cleanName(name), merged), ruleSet });
  }
  return merged;
}

export function mergeUnsaved(
  own: readonly UnsavedRules[],
  restored: readonly UnsavedRules[],
  ids: NewIds,
): UnsavedRules[] {
  const moved = restored.map((edited) => ({
    ...edited,
    source: edited.source.replace(/(^|&)id=(\w+)/, (_, start: string, id: string) => `${start}id=${ids.get(id) ?? id}`),
  }));
  return [...own, ...moved.filter(({ source }) => !own.some((edited) => edited.source === source))];
}

export function mergeSetup(own: Setup, restored: Setup, ids: NewIds): Setup {
  const chosen = restored.rules;
  const rules = chosen?.id === undefined ? chosen : { ...chosen, id: ids.get(chosen.id) ?? chosen.id };
  return withBotsInRange(fillDefaults(own, { ...restored, rules }, savedSetup.initial));
}

export function mergeStatistics(devices: readonly DeviceStatistics[]): DeviceStatistics[] {
  return [...new Set(devices.map(({ device }) => device))].map((device) => ({
    device,
    rows: joinRows(
      devices.flatMap((other) => (other.device === device ? other.rows : [])),
      Math.max,
    ),
  }));
}

export function mergePuzzles(own: PuzzleCounts, restored: PuzzleCounts): PuzzleCounts {
  return Object.fromEntries(GRADES.map((grade) => [grade, Math.max(own[grade], restored[grade])])) as PuzzleCounts;
}

export function roundsIn(devices: readonly DeviceStatistics[]): number {
  return devices.flatMap(({ rows }) => rows).reduce((sum, { rounds }) => sum + rounds, 0);
}

export function isUnfinished(match: SavedGame | null): boolean {
  return match !== null && peek(match.table).champions.length === 0;
}

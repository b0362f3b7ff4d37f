// What the lines of a rule file mean together, once each has been read.
import { isListed, type RankOrCard } from "../cards.ts";
import { isObject } from "../errors.ts";
import type { CardMap, MapSpec } from "../mechanisms/mechanism.ts";
import { OPTION_SPECS } from "../descriptions/registry.ts";
import { powerOfLine } from "./card-lines.ts";
import { changesFrom, MAP_OPTIONS } from "./edits.ts";
import type { Reading } from "./file-reading.ts";
import { PRESETS } from "./presets.ts";
import { RulesError } from "./problems.ts";
import { ruleSetFrom, type Key } from "./read-options.ts";
import { conflictsOf, mergeRules, problemOf, withChanges, withPointsTargetOnly } from "./resolve.ts";
import type { Options, PresetName, RuleSet } from "./rules.ts";

/** In format 1, a target counted only points. */
export function ruleSetOf({ values }: Reading): RuleSet {
  const ruleSet = ruleSetFrom(values);
  return values.get("format") === 1 ? withPointsTargetOnly(ruleSet) : ruleSet;
}

/** Adds the conflicts that don't depend on an option that couldn't be read. */
function findConflicts(reading: Reading): void {
  const failed = reading.problems.map(({ option, suggestion, code }) => option ?? suggestion ?? code);
  if (failed.some((cause) => ["preset", "unclosed", "no-comma", "bad-layout", "too-complex"].includes(cause))) return;
  reading.attempt(
    () => {
      for (const conflict of conflictsOf(mergeRules(ruleSetOf(reading)))) {
        if (conflict.options.some((option) => failed.includes(option))) continue;
        const isEntry = (name: RankOrCard): boolean => conflict.cards?.some((card) => isListed([name], card)) ?? false;
        const written = (option: string): boolean =>
          Object.keys(reading.values.get(option as Key) ?? {}).some((name) => isEntry(name as RankOrCard));
        const option =
          conflict.options.find(written) ?? conflict.options.find((name) => reading.sources.has(name as Key));
        reading.problems.push({ ...problemOf(conflict), option, line: reading.lineOf(option, isEntry) });
      }
    },
    () => reading.lineOf("preset", () => false),
  );
}

/**
 * An empty map may mean "no entries" or "no changes", so it is refused where those differ. "None" is the first, and
 * in format 1 an empty map is the second.
 */
function settleEmptyMaps(reading: Reading, base: Options): void {
  const { values, sources, problems } = reading;
  for (const option of MAP_OPTIONS) {
    const [value, source] = [values.get(option), sources.get(option)];
    if (!isObject(value) || Object.keys(value).length > 0) continue;
    const own = Object.keys(base[option]);
    const { nothing = 0 } = OPTION_SPECS[option].values as MapSpec;
    if (!isObject(source?.value)) values.set(option, Object.fromEntries(own.map((name) => [name, nothing])));
    else if (own.length > 0 && Object.keys(source.value).length === 0 && values.get("format") !== 1) {
      const message = `An empty ${option} is ambiguous: write "${option}: none" to take away the preset's, or leave the line out to keep them.`;
      problems.push({ code: "no-entries", option, line: source.lineOf([]), message });
    }
  }
}

/** Card lines become entries of `attacks` and `effects`. */
function settleCardLines(reading: Reading, known: Options | null): void {
  const { values, sources, cardLines, names } = reading;
  const preset = known ?? PRESETS.blank;
  const base = { ...preset, suitCardWild: Boolean(values.get("suitCardWild") ?? preset.suitCardWild) };
  const entries = (option: Key): CardMap<unknown> => values.get(option) ?? {};
  for (const cardLine of cardLines) {
    const add = (name: RankOrCard): void => {
      const { attacks, effects } = powerOfLine(cardLine, name, base, names);
      if (name in entries("effects") || (name in entries("attacks") && attacks[name] !== 0))
        throw new RulesError([
          { code: "twice", message: `The file says twice what ${name} does: say it in one line.` },
        ]);
      values.set("attacks", { ...attacks, ...entries("attacks") });
      values.set("effects", { ...effects, ...entries("effects") });
      if (name.startsWith("X") && base.jokers === false && !sources.has("jokers")) values.set("jokers", true);
    };
    reading.attempt(() => cardLine.cards.forEach(add), cardLine.line);
  }
  if (cardLines.length === 0 || known === null) return;
  // A line sets both options, but mostly one of them says only what the game does anyway.
  const written = { attacks: entries("attacks"), effects: entries("effects") } as Partial<Options>;
  const changes = changesFrom(preset, withChanges(preset, written));
  for (const option of ["attacks", "effects"] as const) {
    if (option in changes) values.set(option, changes[option]);
    else values.delete(option);
  }
}

/** Whoever writes only that you draw until a card fits means that it is then played. A file with a `format` means just what it says. */
function settleDrawing({ values, sources }: Reading, base: Options): void {
  if (values.get("drawUntilFit") !== true || sources.has("afterDraw") || sources.has("format")) return;
  if (base.afterDraw === "turn-ends") values.set("afterDraw", "may-play");
}

/** Works out what the lines mean as changes to these rules. */
export function settleOn(reading: Reading, base: Options): void {
  settleEmptyMaps(reading, base);
  settleCardLines(reading, base);
  settleDrawing(reading, base);
}

/** Works out what a whole file means. A list of cards that names no game has no other powers. */
export function settle(reading: Reading): void {
  const { values, sources } = reading;
  if (reading.goesByCards && !sources.has("preset")) values.set("preset", "blank");
  const preset = values.get("preset") ?? (sources.has("preset") ? null : "classic");
  if (preset === null) settleCardLines(reading, null);
  else settleOn(reading, PRESETS[preset as PresetName]);
  findConflicts(reading);
}

// What must hold for every registered mechanism. Nothing here names one, so a new one is covered as it is registered.
import fc from "fast-check";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import { describe, expect, test } from "vitest";
import { cardMovements } from "../../src/engine/events.ts";
import { OPTION_SPECS } from "../../src/engine/descriptions/registry.ts";
import { DEFAULTS, EFFECT_SPECS, EFFECTS, OPTION_NAMES } from "../../src/engine/mechanisms/registry.ts";
import { partsOf } from "../../src/engine/parts/card-parts.ts";
import { PART_DOCS } from "../../src/engine/parts/docs.ts";
import { PART_NAMES, PART_SPECS } from "../../src/engine/parts/registry.ts";
import { foresee } from "../../src/engine/predict.ts";
import { effectOf, PRESET_NAMES, sortCards } from "../../src/index.ts";
import { EDITOR_MESSAGES } from "../../src/text/compiled/editor.ts";
import { GAME_MESSAGES } from "../../src/text/compiled/game.ts";
import { RULES_MESSAGES } from "../../src/text/compiled/rules.ts";
import { LANGUAGES } from "../../src/text/languages.ts";
import { RARE_ICON_PATHS } from "../../src/web/cards/rare-icons.ts";
import { ICON_PATHS } from "../../src/web/cards/shapes.ts";
import { MODELLED_PARTS } from "./model-cards.ts";
import { anyGame, randomPlay } from "../support/games.ts";

const games = fc
  .sample(anyGame, { seed: 7, numRuns: 150 })
  .map((game) => ({ ...game, steps: [...randomPlay(game, 80)] }));

test("random rule sets try every choice of every option, and play every effect and part", () => {
  const untried = OPTION_NAMES.flatMap((name) =>
    (OPTION_SPECS[name].values.type === "scalar" ? OPTION_SPECS[name].values.choices : [])
      .filter((choice) => !games.some(({ rules }) => rules[name] === choice))
      .map((choice) => `${name}: ${choice}`),
  );
  const played = games.flatMap(({ rules, steps }) =>
    steps.flatMap(({ move }) =>
      move.type === "play"
        ? [effectOf(rules, move.cards.at(-1)), ...partsOf(rules, move.cards.at(-1)).map(({ part }) => part)]
        : [],
    ),
  );
  expect([...untried, ...[...EFFECTS, ...PART_NAMES].filter((name) => !played.includes(name))]).toEqual([]);
  expect(MODELLED_PARTS).toEqual(PART_NAMES);
});

test("the card movements of a seat's events give its hand, and everyone's sizes", () => {
  for (const { steps } of games) {
    const round = steps.at(-1).after;
    const sizes = Array(round.players).fill(0);
    const hand = [];
    for (const movements of round.view(1).history.map(cardMovements)) {
      for (const { from, count, cards } of movements) {
        if (typeof from === "number") sizes[from] -= count;
        if (from === 1) for (const card of cards) hand.splice(hand.indexOf(card), 1);
      }
      for (const { to, count, cards } of movements) {
        if (typeof to === "number") sizes[to] += count;
        if (to === 1) hand.push(...cards);
      }
    }
    expect([sortCards(hand), sizes]).toEqual([round.hand(1), round.view(null).sizes]);
  }
});

test("what is foreseen of a move happens", () => {
  const seen = new Set();
  for (const { before, seat, move, after } of games.flatMap(({ steps }) => steps)) {
    if (move.type === "call" || move.type === "catch") continue;
    const { bankrupt, goesOut, endsRound, penalty } = foresee(before.view(seat, Infinity), move);
    const own = after.events.filter((event) => event.seat === seat);
    if (bankrupt) expect(own.at(-1).type).toBe("bankrupt");
    if (endsRound) expect(after.over).toBe(true);
    expect(own.some(({ type }) => type === "out")).toBe(goesOut);
    if (move.type === "play")
      expect(own.reduce((sum, event) => sum + (event.type === "draw" ? event.count : 0), 0)).toBe(penalty);
    for (const [name, value] of Object.entries({ bankrupt, goesOut, endsRound, penalty })) if (value) seen.add(name);
  }
  expect(seen.size).toBe(4);
});

test("each effect and part has an icon, and a sign of its own", () => {
  const specs = Object.values({ ...PART_SPECS, ...EFFECT_SPECS });
  expect(specs.filter(({ icon }) => !(icon in ICON_PATHS || icon in RARE_ICON_PATHS))).toEqual([]);
  expect(new Set(specs.map(({ sign }) => sign)).size).toBe(specs.length);
});

describe.each(LANGUAGES)("in %s", (language) => {
  test("each effect and preset has its words", async () => {
    const t = await GAME_MESSAGES.load(language);
    const keys = [
      ...EFFECTS.flatMap((effect) => [`label.${effect}`, `power.${effect}`]),
      ...PRESET_NAMES.flatMap((preset) => [`preset.${preset}`, `summary.${preset}`]),
    ];
    expect(keys.filter((key) => !t.has(key))).toEqual([]);
  });

  test("each option has a label in the editor, and a sentence for what it needs", async () => {
    const [editor, rules] = [await EDITOR_MESSAGES.load(language), await RULES_MESSAGES.load(language)];
    const lacking = ({ needs }) => needs && !rules.has(`needs.${needs.lacks}`);
    expect(OPTION_NAMES.filter((name) => !editor.has(name) || lacking(OPTION_SPECS[name]))).toEqual([]);
  });
});

function describeValue(value) {
  if (Array.isArray(value))
    return `[${value.map((item) => (typeof item === "object" && !Array.isArray(item) ? `{${describeValue(item)}}` : describeValue(item))).join(", ")}]`;
  if (typeof value !== "object") return String(value);
  return (
    Object.entries(value)
      .map(([key, entry]) => `${key}: ${describeValue(entry)}`)
      .join(", ") || "none"
  );
}

const table = (head, rows) => [head, head.map(() => "-"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");

/** The default comes first, or else in brackets. */
function describeSetting({ values, default: usual }) {
  if (values.type === "parts") return "two lists";
  if (values.type === "list") return `a list (${describeValue(usual)})`;
  if (values.range) return `${values.range.join("–")} (${usual})`;
  return typeof usual === "boolean" ? "false, true" : values.choices.join(", ");
}

function describeEffect(name) {
  const partsWith = (changes) => `\`${describeValue(EFFECT_SPECS[name].parts({ ...DEFAULTS, ...changes }))}\``;
  const flags = OPTION_NAMES.filter((option) => partsWith({ [option]: true }) !== partsWith({}));
  return [partsWith({}), ...flags.map((flag) => `with \`${flag}\`, ${partsWith({ [flag]: true })}`)].join("; ");
}

test("the tables in docs/rules.md are the registry's (vitest --update writes them)", async () => {
  const tables = {
    effects: table(
      ["effect", "is short for"],
      EFFECTS.map((name) => [`\`${name}\``, describeEffect(name)]),
    ),
    parts: table(
      ["part", "its value", "other settings", "meaning"],
      PART_NAMES.map((name) => {
        const [first, ...others] = Object.entries(PART_SPECS[name].settings);
        const settings = others.map(([setting, spec]) => `\`${setting}\`: ${describeSetting(spec)}`);
        return [`\`${name}\``, first ? describeSetting(first[1]) : "", settings.join("; "), PART_DOCS[name]];
      }),
    ),
  };
  const filepath = fileURLToPath(new URL("../../docs/rules.md", import.meta.url));
  const page = readFileSync(filepath, "utf8");
  const marked = /(<!-- (\w+), from the registry -->\n\n)(?:\|.*\n)*/g;
  expect([...page.matchAll(marked)].map((match) => match[2]).sort()).toEqual(Object.keys(tables).sort());
  const written = page.replace(marked, (_, marker, name) => `${marker}${tables[name]}\n`);
  await expect(await format(written, { ...(await resolveConfig(filepath)), filepath })).toMatchFileSnapshot(filepath);
});

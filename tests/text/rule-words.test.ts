import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OPTION_SPECS } from "../../src/engine/descriptions/registry.ts";
import { newPart, writePart } from "../../src/engine/parts/card-parts.ts";
import { CONDITION_SETTINGS } from "../../src/engine/parts/part.ts";
import { PART_SPECS } from "../../src/engine/parts/registry.ts";
import { mergeRules } from "../../src/engine/rules/resolve.ts";
import { InputError, PRESET_NAMES, resolveRules } from "../../src/index.ts";
import { COMPARE_RULES } from "../../src/text/compare-rules.ts";
import { describeRules } from "../../src/library/words.ts";
import { LANGUAGES } from "../../src/text/languages.ts";
import { RULE_WORDS } from "../../src/text/rule-words.ts";
import { WORDS } from "../../src/text/words.ts";
import { anyRules } from "../support/games.ts";
import { expectWorded } from "./expect-worded.ts";

const linesOf = async (rules, options = {}) => (await describeRules(rules, options)).flatMap(({ lines }) => lines);

/** Every option has something to decide under these rules, or under them with the changes given for it. */
const BUSY = { preset: "korean", specialFinish: 2, scoring: "holder-pays", sets: true, runs: true, drawUntilFit: true };
const ALSO = { openingSuit: { openingCard: "starter-lays" } };

const VALUES = {
  ...Object.fromEntries(
    Object.entries(OPTION_SPECS).map(
      ([
        option,
        {
          values: { choices = [], range = [] },
        },
      ]) => [option, [...choices, ...range]],
    ),
  ),
  attacks: [{}, { 2: 0 }, { 2: 1 }, { "2H": 1 }, { "2D": 1 }, { X: 6 }, { XB: 0 }, { 9: 2 }],
  effects: [
    {},
    { K: "none" },
    { K: "skip" },
    { 3: "mirror" },
    { 9: "again" },
    { X: "suit" },
    { XB: "victim-suit" },
    { "9H": "shed" },
  ],
  answers: [{}, { X: "any" }, { X: [] }, { XB: ["XR"] }, { 2: ["2", "3"] }],
  jokers: [true, false, 1, 4],
  ranks: ["all", "2 3 4 5 6 7", "7 8 9 10 J Q K A"],
  barred: [{}, { J: ["J"] }, { J: ["JS"] }, { JS: ["J"] }],
  points: [{}, { 8: 50 }, { X: 0 }, { QS: 13 }],
  setSizes: ["any", [2], [3, 4]],
  finishBonus: [{}, { Q: -20 }, { QS: -20 }, { Q: 20 }],
  finishMultiplier: [{}, { J: 2 }, { J: 3 }],
  specialFinishCards: ["special", ["K"], ["KS"], ["K", "X"]],
};

/** The languages share these, because what follows from a rule set is worked out once for each object. */
const RULES_BY_OPTION = Object.entries(VALUES).map(([option, values]) => [
  option,
  values.map((value) => resolveRules({ ...BUSY, ...ALSO[option], [option]: value })),
]);

describe.each(LANGUAGES)("in %s", (language) => {
  test("each value of each option has words of its own", async () => {
    expect(Object.keys(VALUES).length).toBe(Object.keys(resolveRules()).length - 1);
    const words = await RULE_WORDS.load(language);
    for (const [option, all] of RULES_BY_OPTION) {
      expect(new Set(all.map((rules) => JSON.stringify(words.sections(rules)))).size, option).toBe(all.length);
      expect(new Set(all.map((rules) => String(words.changes(rules, "korean")))).size, option).toBe(all.length);
    }
  });

  test("each setting of each part has words of its own", async () => {
    const { power } = await WORDS.load(language);
    const valuesOf = ({ type, choices = [], range = [] }) =>
      ({
        list: [["7"], ["red", "KS"]],
        parts: [
          [["skip"], []],
          [["skip"], ["again"]],
        ],
      })[type] ?? [...choices, ...range];
    for (const [name, { settings }] of Object.entries(PART_SPECS)) {
      for (const [setting, { values }] of Object.entries({ ...settings, ...CONDITION_SETTINGS })) {
        // A named suit has no exceptions to tell, and one turn can't be spread.
        const usual = { ...newPart(name), ...{ name: { what: "rank" }, wait: { turns: 2 } }[name] };
        const told = valuesOf(values).map((value) => {
          const { label, sentence } = power(
            { ...resolveRules("blank"), effects: { 9: [writePart({ ...usual, [setting]: value })] } },
            "9H",
          );
          for (const text of [label, sentence]) expectWorded(text, language);
          return sentence;
        });
        expect(new Set(told).size, `${name}.${setting}`).toBe(told.length);
      }
    }
  });

  test("any rules are told in whole sentences", async () => {
    const words = await RULE_WORDS.load(language);
    for (const written of fc.sample(anyRules, { seed: 3, numRuns: 15 })) {
      for (const line of [
        ...(await linesOf(written, { language })),
        ...words.changes(resolveRules(written), "pesten"),
      ]) {
        expectWorded(line, language);
        expect(line).toMatch(/^[^\p{Ll}].*\.$/u);
      }
    }
  });
});

test("cards are grouped by what they do", async () => {
  expect(await linesOf("korean")).toEqual(
    expect.arrayContaining([
      "Ace except A♠: Attacks for 3 cards.",
      "A♠, black joker: Attacks for 5 cards.",
      "Only the A♠ or a joker can answer the black joker.",
      "Nothing can answer the red joker, except a second one just like it.",
    ]),
  );
});

test("a list of parts is told with each condition once, and each note beside its part", async () => {
  expect(await linesOf("makao")).toEqual(
    expect.arrayContaining([
      "Queen (Wild · Anything follows): Only with no attack, wait or demand standing: It goes on any card. Any card goes on it.",
      expect.stringMatching(/^Jack \(Name a rank\): .* A jack may be played as well\.$/),
    ]),
  );
  expect(
    await linesOf({ preset: "korean", effects: { 8: [{ skip: true, when: "two-in" }, "shield", "again"] } }),
  ).toContain(
    "8 (Skip · Shield): Stops an attack. It must fit. You take another turn. Only with two players in: The next player misses a turn.",
  );
});

test("the sheet says nothing of an option that makes no difference", async () => {
  const words = await RULE_WORDS.load("en");
  expect(words.changes(resolveRules({ falseCallPenalty: 2, drawLimit: 3 }), "classic")).toEqual([]);
});

test("with one pack, nothing at all answers the Korean red joker", async () => {
  expect(await linesOf("korean", { players: 4 })).toContain("Nothing can answer the red joker.");
});

test("two rule sets are compared by what they do, however they are written", async () => {
  const inWords = await COMPARE_RULES.load("en");
  const compare = (a, b) => inWords(a, b).differences;
  const ours = resolveRules({ preset: "pesten", effects: { 7: "none" }, attackCap: 20, points: { 5: 1 } });
  expect(compare(resolveRules("pesten"), ours)).toEqual([
    { topic: "7", card: "7S", sides: ["You take another turn.", "This card does nothing special."] },
    {
      topic: "Limit on attacks",
      sides: ["An attack can grow without limit.", "An attack never grows beyond 20 cards."],
    },
  ]);
  expect(
    compare(resolveRules("yksi-kortti"), resolveRules({ sets: true, starter: "loser", attacks: { "2H": 2 } })),
  ).toEqual([]);
  for (const a of PRESET_NAMES)
    for (const b of PRESET_NAMES) expect(compare(resolveRules(a), resolveRules(b)).length > 0).toBe(a !== b);
});

test("a preset keeps its call through any one change", async () => {
  const { call } = await WORDS.load("en");
  for (const preset of PRESET_NAMES) {
    for (const [option, values] of Object.entries(VALUES).filter(([name]) => name !== "callAtTwo")) {
      for (const value of values)
        expect(call(mergeRules({ preset, [option]: value })), `${preset} ${option}`).toBe(call(resolveRules(preset)));
    }
  }
});

test("what can't arise is left out", async () => {
  const lines = await linesOf({ preset: "korean", jokers: false, attacks: { 2: 0, A: 0 }, effects: { 3: "none" } });
  expect(lines.filter((line) => /attacks|attack card|answer|joker/i.test(line))).toEqual([
    expect.stringContaining("Leave the jokers out."),
  ]);
});

test("the deal is worked out for a number of players", async () => {
  expect((await linesOf("classic", { players: 2 }))[1]).toBe("Deal 7 cards each.");
  expect((await linesOf("classic", { players: 9 }))[0]).toContain("two packs");
});

test("only what differs from the preset is a change", async () => {
  const words = await RULE_WORDS.load("en");
  for (const preset of PRESET_NAMES) expect(words.changes(resolveRules(preset), preset)).toEqual([]);
  expect(
    words.changes(resolveRules({ preset: "pesten", effects: { 7: "none", K: "again" }, attackCap: 20 }), "pesten"),
  ).toEqual(["King (Again): You take another turn.", "7: no power.", "An attack never grows beyond 20 cards."]);
});

test.each([{ language: "xx" }, { players: 11 }])("describeRules refuses %j", async (options) => {
  await expect(describeRules("classic", options)).rejects.toThrow(InputError);
});

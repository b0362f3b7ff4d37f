// Rule files that go card by card, as families write them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { OPTION_NAMES } from "../../src/engine/mechanisms/registry.ts";
import { REFUSALS } from "../../src/engine/moves.ts";
import { PART_NAMES } from "../../src/engine/parts/registry.ts";
import { changesFrom } from "../../src/engine/rules/edits.ts";
import { EFFECTS, PRESET_NAMES } from "../../src/engine/rules/rules.ts";
import { parseRuleFile, resolveRules, Round } from "../../src/index.ts";
import { GAME_MESSAGES } from "../../src/text/compiled/game.ts";
import { LANGUAGES } from "../../src/text/languages.ts";
import { SHOWN_NAMES } from "../../src/text/compiled/shown-names.ts";
import { fold } from "../../src/engine/rules/read-options.ts";
import { shownNames } from "../../src/text/rule-file.ts";

const draws = (cards, who) => ({ draw: cards, who });

/** The lists are model-written. */
const FAMILIES = {
  de: { preset: "mau-mau", handSize: 6, effects: { 9: "reverse", A: "again", KS: [draws(1, "previous")] } },
  nl: { preset: "pesten", callPenalty: 5, effects: { 10: "rotate", K: "again", X: "victim-suit" } },
  ko: { preset: "korean", bankruptAt: 15, effects: { 10: [{ swap: "chosen" }] } },
  fi: {
    preset: "blank",
    jokers: true,
    attacks: { 2: 2, X: 5 },
    effects: { 4: "others-draw", 7: "suit", J: "skip", Q: "reverse", K: "again" },
  },
  pl: {
    preset: "makao",
    effects: { 4: [{ wait: 2 }], A: "suit", J: [{ name: "rank" }], Q: ["wild", "open"] },
  },
  en: {
    preset: "blank",
    jokers: true,
    attacks: { 2: 2, JS: 5, JC: 5 },
    effects: {
      8: "skip",
      9: [draws(1, "previous"), { wait: 1, who: "previous" }],
      10: [{ draw: 2, skip: true }],
      JH: "shield",
      JD: "shield",
      Q: [{ either: [["reverse"], ["skip"]] }],
      K: [{ give: "chosen" }],
      A: "suit",
      X: ["stand-in"],
    },
  },
};

test.each(Object.entries(FAMILIES))("the list in families/%s.txt is read, with no warning", (file, ruleSet) => {
  const read = parseRuleFile(readFileSync(new URL(`../fixtures/families/${file}.txt`, import.meta.url)));
  const differences = changesFrom(resolveRules(ruleSet), read.rules);
  expect([read.ruleSet.preset, differences, read.warnings]).toEqual([ruleSet.preset, {}, []]);
});

test.each([
  ["Mau-Mau\n7: draw 2\n9: reverse\nAce: again", { preset: "mau-mau", effects: { 9: "reverse", A: "again" } }],
  ["Classic\nAce: skip\nKing: nothing", { preset: "classic", attacks: { A: 0 }, effects: { A: "skip", K: "none" } }],
  ["Crazy Eights\n8: wild", { preset: "crazy-eights" }],
  ["Pesten\nJokers: 2\n2, 3: +3", { preset: "pesten", jokers: 2, attacks: { 2: 3, 3: 3 } }],
  ["effects: {Q: wild, 9: draw 2}", { attacks: { 9: 2 }, effects: { Q: ["wild"] } }],
  ["Blank\nattacks:\n  2: 2\n8: skip", { preset: "blank", attacks: { 2: 2 }, effects: { 8: "skip" } }],
  [
    "effects:\n  9:\n    - draw: 1\n      who: previous\n    - name: suit\n  8: skip\nsets: yes",
    { effects: { 8: "skip", 9: [draws(1, "previous"), { name: "suit" }] }, sets: true },
  ],
  [
    "9:\n- attack: 2\n  who: previous\n- reverse\n10: {swap: chosen}",
    { preset: "blank", effects: { 9: [{ attack: 2, who: "previous" }, "reverse"], 10: [{ swap: "chosen" }] } },
  ],
  [
    "deck: spanish-40\n1: skip\n10: suit\n12: reverse",
    { preset: "blank", deck: "spanish-40", effects: { A: "skip", J: "suit", K: "reverse" } },
  ],
])("%j is read", (file, ruleSet) => {
  expect(parseRuleFile(file).ruleSet).toEqual(ruleSet);
});

test.each([
  ["7: draw two bananas", 'The word "bananas"'],
  ["7: don't skip", "isn't understood"],
  ["7: draw", "doesn't say clearly"],
  ["7: reverse 3", "doesn't say clearly"],
  ["7: draw 2 3", "doesn't say clearly"],
  ["7: previous player again", "doesn't say clearly"],
  ["7: skip, previous player", "doesn't say clearly"],
  ["7: draw 50", "from 0 to 20"],
  ["7:", "doesn't say clearly"],
  ["9: again", "twice"],
  ["7: name a suit, name a rank", "contradict"],
  ["조커: 2장", "jokers can't be"],
  ["7: [{draw: 1, whom: next}]", 'did you mean "who"'],
])("%j is refused by its line", (line, cause) => {
  const problems = [expect.objectContaining({ line: 2, message: expect.stringContaining(cause) })];
  expect(() => parseRuleFile(`9: skip\n${line}`)).toThrow(expect.objectContaining({ problems }));
});

test.each(LANGUAGES)(
  "in %s, a card takes the label of any effect, or of a part that needs no list",
  async (language) => {
    const t = await GAME_MESSAGES.load(language);
    const powerOf = (label) => parseRuleFile(`9: ${label}`).rules.effects[9];
    for (const effect of EFFECTS.filter((name) => name !== "victim-suit"))
      expect(powerOf(t(`label.${effect}`))).toBe(effect);
    for (const part of PART_NAMES.filter((name) => !/attack|draw|wait|name|turn|demand|only-on|either/.test(name)))
      expect(JSON.stringify(powerOf(t(`part.${part}`)))).toContain(`"${part}"`);
  },
);

test("no word of a power has two meanings, even across languages", () => {
  const words = Object.entries(SHOWN_NAMES)
    .filter(([key]) => /^typed\.(verb|value|number|and|or|filler)/.test(key))
    .flatMap(([, lists]) => lists.flatMap((list) => list.split(", ")));
  expect(words.filter((word) => shownNames("phrase", fold(word)) === undefined)).toEqual([]);
});

test("the files in docs/rules.md open with no warning, and the page names every option and refusal", () => {
  const page = readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8");
  const files = Array.from(page.matchAll(/```\w+\n((?!onecard)[^`]+)```/g), ([, text]) => parseRuleFile(text));
  expect(files).toMatchObject([
    { ruleSet: { preset: "mau-mau", effects: { A: "again" } }, warnings: [] },
    { ruleSet: { preset: "pesten" }, warnings: [] },
  ]);
  expect([...OPTION_NAMES, ...PRESET_NAMES, ...REFUSALS].filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test("a card that is drawn until it fits can be played, unless the file says otherwise or a program wrote it", () => {
  const { rules } = parseRuleFile("drawUntilFit: yes");
  const round = Round.at(rules, { hands: ["4C", "5C"], discard: "9H", stock: "6C 5H" }).play("draw");
  expect(round.check("5H", 0)).toBeNull();
  for (const file of ["drawUntilFit: yes\nafterDraw: turn-ends", '{"format": 1, "drawUntilFit": true}'])
    expect(parseRuleFile(file).rules).toEqual(resolveRules({ drawUntilFit: true }));
});

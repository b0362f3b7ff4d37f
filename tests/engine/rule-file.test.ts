import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatRuleFile, RULE_FILE_BYTES } from "../../src/engine/rules/rule-file.ts";
import { InputError, parseRuleFile, resolveRules } from "../../src/index.ts";
import { anyRules } from "../support/games.ts";

const JSON_FILE = readFileSync(new URL("../fixtures/rules-format-1.json", import.meta.url), "utf8");
const YAML_FILE = `name: Mummon säännöt
preset: pesten
attacks:
  X: 7
  10H: 3
effects: { 7: none, K: again }
answers:
  X:
    - X
    - 2
sets: true
attackCap: 20
`;

const utf16 = (text) => Buffer.from(text, "utf16le");

test("a file of format 1 opens", () => {
  const { name, rules } = parseRuleFile(JSON_FILE);
  expect(name).toBe("Mummon säännöt");
  expect(rules).toEqual({
    ...resolveRules("pesten"),
    attacks: { "2": 2, X: 7, "10H": 3 },
    effects: { A: "reverse", "8": "skip", J: "suit", K: "again" },
    answers: { X: ["X", "2"] },
    sets: true,
    attackCap: 20,
  });
});

describe.each([
  ["JSON", JSON_FILE],
  ["YAML", YAML_FILE],
])("%s", (_, text) => {
  test.each([
    ["UTF-8", Buffer.from(text)],
    ["a BOM", Buffer.from(`\uFEFF${text}`)],
    ["UTF-16", utf16(`\uFEFF${text}`)],
    ["big-endian UTF-16", utf16(`\uFEFF${text}`).swap16()],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["tabs", text.replace(/^ +/gm, (indent) => "\t".repeat(indent.length / 2))],
    ["no-break spaces", text.replaceAll(": ", ":\u00A0")],
    ["curly quotes", text.replace(/"(.*?)"/g, "“$1”")],
    ["comments", `# ours\n${text.replace("\n", "\n// since 1985\n")}`],
    ["any letter case", text.replace("attackCap", "ATTACKCAP").replace("pesten", "Pesten").replace("10H", "10h")],
    ["a number in quotes", text.replace("20", '"20"')],
    ["yes for true", text.replace("true", '"Yes"')],
    ["full-width letters", text.replace("pesten", "ｐｅｓｔｅｎ").replace("10H", "１０Ｈ")],
    ["a Markdown code block", `\`\`\`yaml\n${text}\`\`\`\n`],
  ])("reads the same with %s", (_, file) => {
    expect(parseRuleFile(file)).toEqual(parseRuleFile(JSON_FILE));
  });
});

test("JSON may have block comments and trailing commas", () => {
  const { ruleSet } = parseRuleFile('{ /* ours */ "answers": { "X": ["X",], }, "sets": true, // always\n}');
  expect(ruleSet).toEqual({ answers: { X: ["X"] }, sets: true });
});

test("a list of cards may be one line of text, and a name may be left empty", () => {
  expect(parseRuleFile("name:\nspecialFinishCards: 2C A")).toMatchObject({
    name: null,
    ruleSet: { specialFinishCards: ["2C", "A"] },
  });
});

test("the order of keys makes no difference to the resolved JSON", () => {
  const resolved = (attacks) => JSON.stringify(parseRuleFile(`attacks: {${attacks}}`).rules);
  expect(resolved("X: 7, 10H: 3")).toBe(resolved("10H: 3, X: 7"));
});

test("what is written is read back", () => {
  const property = fc.property(anyRules, fc.string({ unit: "grapheme-ascii" }), (written, name) => {
    const read = parseRuleFile(formatRuleFile(written, name));
    expect([read.name, read.rules]).toEqual([name, resolveRules(written)]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a name keeps its brackets and quotation marks", () => {
  const name = `${"[".repeat(30)} “ours” // 우리 집`;
  expect(parseRuleFile(formatRuleFile({ preset: "korean" }, name)).name).toBe(name);
});

test.each([
  ["atackCap: 20", 'no option "atackCap" (did you mean "attackCap"?)'],
  ["cap: 20", 'did you mean "attackCap"'],
  ["preset: pestn", 'did you mean "pesten"'],
  ["effects: {3: miror}", 'effects.3 can\'t be "miror" (did you mean "mirror"?)'],
  ["attacks: {joker: 5}", 'did you mean "X"'],
  ["effects: {KS: skop}", 'did you mean "skip"'],
  ["specialFinishCards: specail", 'did you mean "special"'],
  ["attacks: {2: 21}", "a whole number from 0 to 20"],
  ["handSize: 7.5", "handSize can't be 7.5"],
  ["attacks: {K: 2}", 'both damage 2 and the effect "again"'],
  ["{handSize: 15, bankruptAt: 12}", "must be above handSize"],
  ["sets: true\nSETS: false", "given twice"],
  ["sets: true\nsets: false", "second time on line 2"],
  ['{\n"sets": true\n"playOn": true\n}', "not valid JSON or YAML on line"],
  ["format: 2", "needs a newer One Card"],
  ["# nothing\n", "is empty"],
  ["- korean", "not a list"],
  ["sets: true\n---\nsets: false", "several YAML documents"],
])("%j is refused with its cause", (file, cause) => {
  expect(() => parseRuleFile(file)).toThrow(InputError);
  expect(() => parseRuleFile(file)).toThrow(cause);
});

test("64 KB is read, and one byte more is refused", () => {
  const file = "sets: true\n#".padEnd(RULE_FILE_BYTES, "x");
  expect(parseRuleFile(file).rules.sets).toBe(true);
  expect(() => parseRuleFile(`${file}x`)).toThrow("over 64 KB");
});

test.each([
  ["brackets", `answers: ${"[".repeat(30_000)}`, "levels deep"],
  ["dashes", "- ".repeat(30_000), "levels deep"],
  ["aliases", `a: &a [x, x]\nb: &b [${"*a, ".repeat(20)}]\nc: [${"*b, ".repeat(20)}]`, "alias"],
])("endless %s are refused", (_, file, cause) => {
  expect(() => parseRuleFile(file)).toThrow(cause);
});

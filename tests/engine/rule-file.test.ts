import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OPTION_SPECS } from "../../src/engine/descriptions/registry.ts";
import { isIdle } from "../../src/engine/rules/facts.ts";
import { formatRuleFile, RULE_FILE_BYTES } from "../../src/engine/rules/rule-file.ts";
import { InputError, parseRuleFile, PRESET_NAMES, resolveRules } from "../../src/index.ts";
import { EDITOR_MESSAGES } from "../../src/text/compiled/editor.ts";
import { LANGUAGES } from "../../src/text/languages.ts";
import { EVERY_ANSWER } from "../fuzz/requests.ts";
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

test("in format 1 a target counts only points, and an empty map changes nothing", () => {
  const rulesIn = (options) => parseRuleFile(JSON.stringify({ format: 1, ...options })).rules;
  expect(rulesIn({ preset: "pesten", target: 3, attacks: {} })).toEqual(resolveRules("pesten"));
  expect(rulesIn({ preset: "crazy-eights", target: 50 }).target).toBe(50);
});

test("in format 2, which is written, and with no format, a target may count wins", () => {
  const file = readFileSync(new URL("../fixtures/rules-format-2.json", import.meta.url), "utf8");
  const ruleSet = { preset: "pesten", target: 3 };
  expect(formatRuleFile(ruleSet, "First to three")).toBe(file);
  for (const text of [file, "preset: pesten\ntarget: 3"]) expect(parseRuleFile(text).ruleSet).toEqual(ruleSet);
});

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
    ["no space after a colon", text.replace(/: (?=\S)/g, ":")],
    ["an equals sign", text.replace(/: (?=\S)/g, " = ")],
    ["curly quotes beside a straight one", `# oma's\n${text.replace(/"(\w+)"/g, "“$1”")}`],
    ["no indentation", text.replace(/^ +/gm, "").replace(/X:\n- X\n- 2/, "X: X, 2")],
    ["spaces and hyphens in names", text.replace("attackCap", "Attack cap").replace("sets", "SETS ")],
    [
      "the names that the game shows",
      text
        .replace("pesten", "페스턴")
        .replace("again", "Zeven kleven")
        .replace("10H", "♥10")
        .replace("attackCap", "Grens aan aanvallen"),
    ],
    [
      "a schema",
      text.startsWith("{")
        ? text.replace("{", '{\n"$schema": "https://example.org/r.json",')
        : `$schema: https://example.org/r.json\n${text}`,
    ],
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
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a name keeps its brackets and quotation marks", () => {
  const name = `${"[".repeat(30)} “ours” // 우리 집`;
  expect(parseRuleFile(formatRuleFile({ preset: "korean" }, name)).name).toBe(name);
});

test.each([
  ["preset: Yksi kortti", { preset: "yksi-kortti" }],
  ["preset: 원카드", { preset: "korean" }],
  ["Prší", { preset: "prsi" }],
  ["Pesten\nattack_cap = 20", { preset: "pesten", attackCap: 20 }],
  ["jokerColor: both\nafter draw: may play", { jokerColour: "both", afterDraw: "may-play" }],
  ["jokers: nee\nsets: 아니오\nplayOn: kyllä", { jokers: false, sets: false, playOn: true }],
  ["공격:\n  조커: 6\n  스페이드 A: 4", { attacks: { AS: 4, X: 6 } }],
  ["attacks: {♠A:4, joker=6}", { attacks: { AS: 4, X: 6 } }],
  ["answers: {2: '2, black joker'}", { answers: { 2: ["2", "XB"] } }],
  [
    "Basisregels: Klassiek\nZwakker antwoord: mag niet\nWerking: {heer: Keren}",
    { preset: "classic", weakerCounter: "forbidden", effects: { K: "reverse" } },
  ],
  ["preset: pesten.\nattackCap: 20.", { preset: "pesten", attackCap: 20 }],
  ["attacks:\n\t2: 1\n  A: 2\n     X: 3", { attacks: { 2: 1, A: 2, X: 3 } }],
  ["- preset: korean\n- sets: yes;", { preset: "korean", sets: true }],
  ['{\n"sets": true\n"playOn": true\n}', { sets: true, playOn: true }],
  ["answers:\n  2: &both [2, A]\nbarred:\n  K: *both", { answers: { 2: ["2", "A"] }, barred: { K: ["2", "A"] } }],
])("%j is read, with no warning", (file, ruleSet) => {
  const read = parseRuleFile(file);
  expect([read.ruleSet, read.warnings]).toEqual([ruleSet, []]);
});

test("every name that the editor shows for an option or its values is read as that", async () => {
  for (const language of LANGUAGES) {
    const t = await EDITOR_MESSAGES.load(language);
    for (const [option, { values, default: usual }] of Object.entries(OPTION_SPECS)) {
      for (const value of values.choices?.filter((choice) => t.has(`${option}.${choice}`)) ?? []) {
        expect(parseRuleFile(`${t(option)}: ${t(`${option}.${value}`)}`).ruleSet).toEqual({ [option]: value });
      }
      const file = `Blank\n${t(option)}: ${JSON.stringify(usual)}`;
      expect(parseRuleFile(file).ruleSet).toEqual({ preset: "blank", [option]: usual });
    }
  }
});

test.each([
  ["name: Tafel #2", "Tafel #2"],
  ["name: 007", "007"],
  ["{name: 007}", "007"],
  ["name: Oma # since 1985", "Oma"],
  ["name: Oma: de echte [1985]", "Oma: de echte [1985]"],
  ["name: “Oma's regels”", "Oma's regels"],
  ["name: 't Hoekje", "'t Hoekje"],
  ['name: "Ons" huis', '"Ons" huis'],
  ["name = Oma’s regels", "Oma’s regels"],
  ["name: true", "true"],
  ["{\nname: Oma, sets: yes\n}", "Oma"],
])("%j has its name as typed", (file, name) => {
  expect(parseRuleFile(file)).toMatchObject({ name, warnings: [] });
});

const warned = (file) => parseRuleFile(file).warnings.map(({ line, code }) => `${line} ${code}`);

test.each([
  ["Onze regels:\n\npreset: pesten", "Onze regels", "pesten"],
  ["Pesten bij oma\nsets: yes", "Pesten bij oma", "pesten"],
  ["우리 집 원카드 규칙\nsets: yes", "우리 집 원카드 규칙", "korean"],
  ["**Not quite Pesten**\npreset: switch", "Not quite Pesten", "switch"],
  ["Table 7\nname: Oma\nPesten", "Oma", "pesten"],
  ['Here they are!\n{"preset": "prsi"}', "Here they are!", "prsi"],
])("%j has a title, which names the rules and their game unless a line does", (file, name, preset) => {
  expect(parseRuleFile(file)).toMatchObject({ name, ruleSet: { preset }, warnings: [] });
});

test.each([
  ["preset: classic\nno jokers", 2],
  ["no jokers\npreset: classic", 1],
  ["Zonder jokers:\npreset: pesten", 1],
  ["조커 없이\npreset: korean", 1],
  ["the 9 is skip\npreset: classic", 1],
  ["Our rules\nthe youngest starts\npreset: classic", 2],
  ["preset: pesten\n\nGroetjes, oma", 3],
  ['{"preset": "pesten"}\nno jokers', 2],
  ['{\n"preset": "pesten"\n}\nno jokers', 4],
  ["attacks:\n  2: 2\nno jokers", 3],
  ["name: Oma\n  no jokers", 2],
  ["name: Oma\n  prest:pesten", 2],
  ["name: Oma\n  preset:nonsense", 2],
  [Buffer.concat([Buffer.from("sets: yes\n"), Buffer.from("c1b6c4bf20bef8c0bd", "hex")]), 2],
])("%#: a line that isn't understood is refused by its number", (file, line) => {
  expect(problemsOf(file)).toMatchObject([{ line }]);
});

test("an empty map is refused where the preset has entries, and none takes them away", () => {
  for (const file of ["sets: yes\nattacks: {}", '{"preset": "mau-mau",\n"barred": {}}'])
    expect(problemsOf(file)).toMatchObject([{ code: "no-entries", line: 2 }]);
  expect(parseRuleFile("preset: blank\nattacks: {}").warnings).toEqual([]);
  expect(parseRuleFile("attacks: none\nWerking: geen").rules).toMatchObject({ attacks: {}, effects: {} });
  expect(parseRuleFile("attacks: none").rules.attacks).toEqual({});
  expect(parseRuleFile(formatRuleFile({ preset: "classic", attacks: {} })).rules).toEqual(resolveRules("classic"));
});

test("a line that is indented under the name gets a message", () => {
  expect(parseRuleFile("name: Oma\n  preset:pesten")).toMatchObject({
    name: "Oma",
    ruleSet: { preset: "pesten" },
    warnings: [{ code: "indented", line: 2 }],
  });
  expect(warned("name: Oma\n  en opa")).toEqual(["2 long-name"]);
});

test("a record is known as one wherever it is cut off", () => {
  const record = readFileSync(new URL("../fixtures/records/format-1.json", import.meta.url), "utf8");
  for (let length = 40; length < record.length; length += 97)
    expect(problemsOf(record.slice(0, length))).toMatchObject([{ code: "record" }]);
});

test.each([
  ["Korean ANSI", Buffer.concat([Buffer.from("name: "), Buffer.from("b9cebec6", "hex"), Buffer.from("\r\nsets: yes")])],
  ["Windows-1252", Buffer.from("name: Oma\x92s \x80\n\x93sets\x94:\xa0\x93yes\x94", "latin1")],
  ["UTF-16 without a BOM", utf16('{"name": "한나 Mäki", "sets": true}')],
  ["big-endian UTF-16 without a BOM", utf16("name: Mäki\r\nsets: “yes”").swap16()],
])("a file in %s opens, and says that UTF-8 mends its letters", (_, file) => {
  const { ruleSet, warnings } = parseRuleFile(file);
  expect(ruleSet).toEqual({ sets: true });
  expect(warnings).toMatchObject([{ code: "unreadable-letters", line: 1, message: expect.stringContaining("UTF-8") }]);
});

test.each([
  ["preset: korean\nanswers: {XR: [AS]}", "never-answers", 'less damage: write "weakerCounter: free"'],
  ["preset: pesten\nanswers: {8: [8]}", "no-attack", 'write "skipAnswer: true"'],
  [
    "preset: classic\nanswers: {2: [2, 4]}",
    "never-answers",
    'neither attacks nor defends: write "effects: {4: shield}"',
  ],
  ["preset: classic\nanswers: {2S: [AH]}", "never-answers", 'never fits there: write "counter: any"'],
  ["preset: classic\nfalseCallPenalty: 2", "no-effect", 'no calls: add something like "callPenalty: 1"'],
  ["preset: classic\npoints: {8: 50}", "no-effect", "scoring: holder-pays"],
  ["preset: blank\neffects: {3: shield}", "no-effect", "no attack cards"],
  ["preset: mau-mau\nattacks: {2: 2}", "not-in-pack", "put it in with ranks"],
  ["packs: 1\nhandSize: 15", "caution", "too few cards for 4–10 players"],
])("%j opens, with a warning that says why it does nothing and what to write", (file, code, advice) => {
  const { ruleSet, warnings } = parseRuleFile(file);
  expect(warnings).toMatchObject([{ code, line: 2, message: expect.stringContaining(advice) }]);
  const { fix } = warnings[0];
  if (code === "never-answers") expect(warned(formatRuleFile({ ...ruleSet, ...fix }))).toEqual([]);
});

test("what an option needs is met by its example, and no preset has a warning, even with every option written out", () => {
  for (const [option, { needs }] of Object.entries(OPTION_SPECS)) {
    if (needs) expect(isIdle(parseRuleFile(`preset: blank\n${needs.example}`).rules, option), option).toBe(false);
  }
  for (const preset of PRESET_NAMES)
    expect([...warned(preset), ...warned(formatRuleFile(resolveRules(preset)))]).toEqual([]);
});

function problemsOf(file) {
  try {
    return parseRuleFile(file).problems;
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toBe(error.problems[0].message);
    return error.problems;
  }
}

test.each([
  ["atackCap: 20", 'no option "atackCap" (did you mean "attackCap"?)'],
  ["cap: 20", 'did you mean "attackCap"'],
  ["preset: pestn", 'did you mean "pesten"'],
  ["pestn", 'did you mean "pesten"'],
  ["sets: ture", 'did you mean "true"'],
  ["effects: {3: miror}", 'effects.3 can\'t be "miror" (did you mean "mirror"?)'],
  ["attacks: {jokr: 5}", 'did you mean "X"'],
  ["effects: {KS: skop}", 'did you mean "skip"'],
  ["specialFinishCards: specail", 'did you mean "special"'],
  ["attacks: {2: 21}", "a whole number from 0 to 20"],
  ["handSize: 7.5", "handSize can't be 7.5"],
  ["handSize: -7", "handSize can't be -7"],
  ["packs: 1-2", "packs can't be"],
  ["attacks: {K: 2}", 'both damage 2 and the effect "again"'],
  ["{handSize: 15, bankruptAt: 12}", "must be above handSize"],
  ["sets: true\nSETS: false", "given twice"],
  ["attacks: {2: 1, 2: 3}", "second time"],
  ["attackCap 20", 'write "attackCap: "'],
  ['{\n"sets": true,\n', "cut off"],
  ["attacks: {2: 2 A: 3}", "A comma or a colon is missing"],
  ["answers:\n  - A\n  2: 2", "indent those that belong together alike"],
  ["format: 3", "needs a newer One Card"],
  ["# nothing\n", "is empty"],
  ["Dear Mina,\nhow are you?", "no rules in it"],
  [readFileSync(new URL("../fixtures/records/format-1.json", import.meta.url), "utf8"), "the record of a round"],
])("%#: a file is refused with its cause", (file, cause) => {
  expect(problemsOf(file)).toMatchObject([{ message: expect.stringContaining(cause) }]);
});

test.each([
  "jokers: misschien",
  "jokers: 글쎄",
  "규칙들: 2",
  "rules: 2",
  "scores: 2",
  "preset: none",
  "effects: {9: banana}",
  "attacks: {hearts: 2}",
])("%j gets no suggestion, since nothing is close", (file) => {
  expect(problemsOf(file)).toMatchObject([
    { suggestion: undefined, message: expect.not.stringContaining("did you mean") },
  ]);
});

test("every mistake is told, each with its line, in YAML and in JSON", () => {
  const yaml =
    "name: Oma\natackCap: 20\nattacks:\n  2: many\n  K: 2\n  1: 2\nanswers: {2: [2, B, C]}\nsets: [yes\nplayOn: maybe";
  expect(problemsOf(yaml).map(({ line, code }) => `${line} ${code}`)).toEqual([
    "2 unknown-option",
    "4 bad-value",
    "6 not-a-card",
    "7 not-a-card",
    "7 not-a-card",
    "8 unclosed",
    "9 bad-value",
  ]);
  const json = JSON.stringify({ nmae: "x", effects: { 9: "skip", A: "again" }, sets: 2 }, null, 2);
  expect(problemsOf(json).map(({ line, text }) => [line, text])).toEqual([
    [2, '"nmae": "x",'],
    [5, '"A": "again"'],
    [7, '"sets": 2'],
  ]);
  expect(
    problemsOf(`sets: true\n${Array.from({ length: 5000 }, (_, index) => `k${index}: 1`).join("\n")}`),
  ).toHaveLength(20);
});

test("an error's code tells a file that can't be read from wrong rules", () => {
  expect(() => parseRuleFile("sets: [")).toThrow(expect.objectContaining({ code: "bad-file" }));
  expect(() => parseRuleFile("sets: 2")).toThrow(expect.objectContaining({ code: "bad-rules" }));
});

test("64 KB is read, and one byte more is refused", () => {
  const file = "sets: true\n#".padEnd(RULE_FILE_BYTES, "x");
  expect(parseRuleFile(file).rules.sets).toBe(true);
  expect(() => parseRuleFile(`${file}x`)).toThrow("over 64 KB");
});

test.each([
  ["brackets", `answers: ${"[".repeat(30_000)}`, "levels deep"],
  ["dashes", `ranks:\n${"- ".repeat(30_000)}`, "levels deep"],
  ["quotes", `sets: ${'\\"'.repeat(30_000)}`, "sets can't be"],
  ["keys", `attacks: {${"a,".repeat(30_000)}}`, "1000 keys"],
  ["signs", `sets: ${"]".repeat(60_000)}`, "12000 words and signs"],
  ["aliases", `{a: &a [x, x], b: &b [${"*a, ".repeat(20)}], c: [${"*b, ".repeat(20)}]}`, "alias"],
])("endless %s are refused", (_, file, cause) => {
  expect(() => parseRuleFile(file)).toThrow(cause);
});

test("the limit on signs is for the whole file", () => {
  const file = ["attacks", "effects", "answers"].map((key) => `${key}: [${",".repeat(7000)}]`).join("\n");
  const problems = ["no-comma", "too-complex", "too-complex"].map((code) => expect.objectContaining({ code }));
  expect(() => parseRuleFile(file)).toThrow(expect.objectContaining({ problems }));
});

test("the largest rules there can be are within the limits", () => {
  const ruleSet = { preset: "blank", answers: EVERY_ANSWER };
  expect(parseRuleFile(JSON.stringify(ruleSet)).rules).toEqual(resolveRules(ruleSet));
});

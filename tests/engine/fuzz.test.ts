// Every parser of outside input gives a value or an InputError, whatever it is fed.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRecord } from "../../src/engine/records/record-file.ts";
import { packRecord, unpackRecord } from "../../src/engine/records/record-link.ts";
import { verifyRecord } from "../../src/engine/records/verify.ts";
import { InputError, parseCards, parseMove, parseRuleFile, resolveRules, Round } from "../../src/index.ts";
import { referee } from "../../src/lab/referee.ts";
import { parseLink } from "../../src/protocol/links.ts";

const recordText = readFileSync(new URL("../fixtures/records/format-1.json", import.meta.url), "utf8");
const record = JSON.parse(recordText);
const RULE_YAML =
  "# ours\npreset: pesten\neffects: {7: none, K: again}\nanswers:\n  2: &two [2, XB]\n  X: *two\nattackCap: 20\n";
const SHARP = [
  ..."{}[]\",:\\#&*!>-?|%'\n\t \u0000\uFEFF\uD800♥",
  "__proto__",
  "null",
  "1e999",
  "-1",
  "10",
  "XR",
  "!!binary ",
  "---\n",
  "/*",
  "//",
];

/** The sample with a few stretches cut out or replaced. */
function damaged(...samples) {
  const edit = fc.tuple(
    fc.double({ min: 0, max: 1, noNaN: true }),
    fc.nat(),
    fc.nat(6),
    fc.oneof(fc.constantFrom("", ...SHARP), fc.string({ maxLength: 4 })),
  );
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 3 })).map(([sample, edits]) =>
    edits.reduce((text, [share, offset, length, insert]) => {
      const at = (Math.floor(share * text.length) + offset) % (text.length + 1);
      return text.slice(0, at) + insert + text.slice(at + length);
    }, sample),
  );
}

function pathsIn(value) {
  if (typeof value !== "object" || value === null) return [[]];
  return [
    [],
    ...Object.entries(value)
      .slice(0, 30)
      .flatMap(([key, item]) => pathsIn(item).map((path) => [key, ...path])),
  ];
}

/** The sample with one value, at any depth, replaced. */
function misshapen(sample) {
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -2, max: 12 }),
    fc.constantFrom(undefined, "", "AS", "drew", [0], [1, 1]),
  );
  return fc.tuple(fc.constantFrom(...pathsIn(sample)), values).map(([path, value]) => {
    const holder = { sample: structuredClone(sample) };
    const steps = ["sample", ...path];
    steps.slice(0, -1).reduce((parent, key) => parent[key], holder)[steps.at(-1)] = value;
    return holder.sample;
  });
}

const position = Round.deal("pesten", { players: 3, seed: "fuzz" }).position();
const request = {
  rules: { preset: "pesten" },
  position,
  moves: ["draw", "0: pass"],
  view: 1,
  suggest: { level: "normal", seed: "", playouts: 5 },
};
const noise = fc.oneof(fc.string({ unit: "binary" }), fc.uint8Array());
const checkRecord = (file) => verifyRecord(parseRecord(file));

test.each([
  ["cards", parseCards, fc.oneof(noise, damaged("AS 10H XB t♥"))],
  ["moves", parseMove, fc.oneof(noise, damaged("7H 7S>D!", "draw"))],
  ["rule files", parseRuleFile, fc.oneof(noise, damaged(RULE_YAML, JSON.stringify(record.rules, null, 1)))],
  ["rule sets", resolveRules, misshapen(record.rules)],
  ["record files", checkRecord, fc.oneof(noise, damaged(recordText))],
  ["records", (value) => checkRecord(JSON.stringify(value) ?? ""), misshapen(record)],
  ["record links", unpackRecord, damaged(packRecord(record))],
  [
    "table links",
    (text) => parseLink(text) ?? parseMove(""),
    damaged(`https://cards.example/#/t/${"ab".repeat(16)}`, "http://localhost:3000/#/c/ABCDEF"),
  ],
  ["referee requests", referee, fc.oneof(misshapen(request), misshapen({ deal: record.deal, moves: [] }))],
])("%s", (_, parse, inputs) => {
  let refused = 0;
  const property = fc.property(inputs, (input) => {
    try {
      parse(input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(/^\P{Cc}{10,400}$/u);
      refused++;
    }
  });
  fc.assert(property, { seed: 6, numRuns: 1500 });
  expect(refused).toBeGreaterThan(0);
});

test.each([
  ["[", "]"],
  ['{"a":', "}"],
  ["- ", ""],
  ["\\", '"'],
  [" ", "x"],
  ["#\n", "x"],
])("a file of %j over and over is refused cleanly", (opening, closing) => {
  const file = (bytes) => opening.repeat(bytes / 8) + closing.repeat(bytes / 8);
  expect(() => parseRuleFile(file(64_000))).toThrow(InputError);
  expect(() => parseRecord(file(1_000_000))).toThrow(InputError);
  expect(() => parseMove(file(1_000_000))).toThrow(InputError);
});

// Whatever we parse ourselves gives a result or an `InputError`. `npm run fuzz` also reports an input that is slow.
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { packRecord, unpackRecord } from "../../src/engine/records/record-link.ts";
import {
  InputError,
  parseCards,
  parseMove,
  parseRecord,
  parseRuleFile,
  resolveRules,
  Round,
  verifyRecord,
} from "../../src/index.ts";
import { referee } from "../../src/lab/referee.ts";
import { baseOf, parseCode, parseLink } from "../../src/protocol/links.ts";
import { anySize, asFile, fuzz, IS_LONG, pick, spoilJson, spoilText } from "./inputs.ts";
import { RULES } from "./requests.ts";

const FILE_BYTES = 64_000;
const RECORD_BYTES = 1_000_000;
/** A plain input of the largest size takes a twentieth of this. */
const SLOW_MS = 1000;

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const record = JSON.parse(fixture("records/format-1.json"));
const requests = fixture("rules.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const ruleFile = { format: 1, name: "Oma", ...RULES };

const spoilt = (rng, text, most = FILE_BYTES) => spoilText(rng, text, anySize(rng, most));
const spoiltJson = (rng, value, most = FILE_BYTES) => spoilJson(rng, value, anySize(rng, most));
const spoiltValue = (rng, value) => JSON.parse(spoiltJson(rng, value));
const recordFile = (rng) =>
  asFile(
    rng,
    rng.below(3) === 0 ? spoilt(rng, JSON.stringify(record), RECORD_BYTES) : spoiltJson(rng, record, RECORD_BYTES),
  );

/** What is accepted must also be usable. */
const deal = (rules) => Round.deal(rules, { players: 2, seed: "" }).legal;

/** `[name, runs, make an input, parse it]` */
const PARSERS = [
  ["moves", 1000, (rng) => spoilt(rng, pick(rng, ["5H 5S>C!", "draw", "10♠", "XB", "give 5H", ">S"])), parseMove],
  [
    "moves as objects",
    300,
    (rng) => spoiltValue(rng, { type: "play", cards: ["5H"], suit: "S", call: true }),
    (move) => Round.deal("classic", { players: 2, seed: "" }).check(move),
  ],
  ["cards", 500, (rng) => spoilt(rng, "5H 10S XB"), parseCards],
  [
    "rule sets",
    1000,
    (rng) => spoiltValue(rng, pick(rng, [ruleFile, ruleFile, resolveRules("korean"), "pesten"])),
    deal,
  ],
  [
    "rule files",
    500,
    (rng) =>
      asFile(
        rng,
        pick(rng, [
          () => spoilt(rng, stringify(ruleFile)),
          () => spoilt(rng, JSON.stringify(ruleFile, null, 2)),
          () => spoiltJson(rng, ruleFile),
        ])(),
      ),
    (file) => deal(parseRuleFile(file).rules),
  ],
  ["records", 200, recordFile, (file) => verifyRecord(parseRecord(file))],
  [
    "records' links",
    200,
    (rng) =>
      rng.below(2) === 0
        ? spoilt(rng, packRecord(record))
        : `1.${deflateRawSync(recordFile(rng), { level: 1 }).toString("base64url")}`,
    unpackRecord,
  ],
  [
    "the referee's requests",
    1000,
    (rng) => spoiltValue(rng, { ...pick(rng, requests), view: 0, suggest: { level: "greedy" }, expect: null }),
    referee,
  ],
  [
    "tables' links",
    500,
    (rng) =>
      spoilt(rng, pick(rng, [`https://cards.example.org/play/#/t/${"a".repeat(32)}`, "10.0.0.7:3000/%23/c/ABC-DEF"])),
    (text) => [parseLink(text), baseOf(text)],
  ],
  ["codes", 500, (rng) => spoilt(rng, "Code: abc-def."), parseCode],
];

test.for(PARSERS)("%s", { timeout: 0 }, async ([name, runs, makeInput, parse]) => {
  let accepted = 0;
  await fuzz(name, runs, (rng) => {
    const input = makeInput(rng);
    const before = process.cpuUsage();
    try {
      parse(input);
      accepted++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message.length).toBeLessThan(5000);
    }
    const ms = process.cpuUsage(before).user / 1000;
    if (IS_LONG && ms > SLOW_MS) throw new Error(`An input was slow to read, or to refuse: ${Math.round(ms)} ms`);
  });
  // Or the inputs would be too spoilt to get far.
  expect(accepted).toBeGreaterThan(0);
});

// Games under random rule sets, frozen from release 1 (18bfe94). Never make this fixture again: a difference is a break.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { transcript } from "./transcript.ts";

const games = readFileSync(new URL("../fixtures/golden-games-1.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(games)("golden game %#", ({ ruleSet, rules, deal, moves, digests }) => {
  expect(library.resolveRules(ruleSet)).toMatchObject(rules);
  expect(transcript(library, { rules, deal, moves: moves.split(",") })).toEqual(digests);
});

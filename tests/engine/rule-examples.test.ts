// The example rule files, and the schema that editors check such files with.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import Ajv from "ajv";
import fc from "fast-check";
import { format, resolveConfig } from "prettier";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { formatRuleFile } from "../../src/engine/rules/rule-file.ts";
import { ruleFileSchema } from "../../src/engine/rules/schema.ts";
import { parseRuleFile, resolveRules, Round, simulate } from "../../src/index.ts";
import { anyRules } from "../support/games.ts";

const FOLDER = new URL("../../examples/rules/", import.meta.url);
const fitsSchema = new Ajv({ strict: true, strictRequired: false }).compile(ruleFileSchema());

const handSizes = (round) => [0, 1, 2].map((seat) => round.hand(seat).length);

/** What each file's comments promise, played by three on a 7♥ or the card given. */
const PROMISES = {
  "pesten-keukentafel.yaml"(play) {
    expect(play("10H 4D 5D|9S|6S", ["10H"]).hand(1)).toEqual(["4D", "5D"]);
    expect(play("XB 4D 5D|2S|6S", ["XB"]).check("2S")).toBe("must-answer");
    expect(play("XB 4D 5D|2S|6S", ["XB", "draw"]).position()).toMatchObject({ turn: 1, step: "name" });
    expect(play("8H 4D 5D|8S 4S 5S|6S", ["8H", "8S"]).position()).toMatchObject({ turn: 2, step: "held" });
    expect(handSizes(play("KH|9S|6S", ["KH"]))).toEqual([5, 1, 1]);
  },
  "pesten-alles-geven.yaml"(play) {
    expect(play("7S 4S 9S 4D 5D|9D|6S", ["7S 4S 9S"]).hand(0)).toEqual(["4D", "5D"]);
    expect(handSizes(play("3H 4D 5D|9S|6S", ["3H"]))).toEqual([2, 2, 2]);
    expect(play("2H|9S|6S").check("2H")).toBe("cannot-finish");
  },
  "korean-strict.yaml"(play) {
    expect(play("2H 4D 5D|3H 9S|6S", ["2H"]).check("3H")).toBeNull();
    expect(play("AH 4D 5D|3H 9S|6S", ["AH"]).check("3H")).toBe("must-answer");
    expect(play("XB 4D 5D|AS 9S|6S", ["XB"]).check("AS")).toBe("must-answer");
  },
  "korean-last-loses.yaml"(play) {
    expect(play("XR XB 5D|3S 9S|6S").check("XB")).toBe("no-match");
    expect(play("XR XB 5D|3S 9S|6S", ["XR"]).check("3S")).toBeNull();
    expect(play("5H 5D|9S|6S", ["5H 5D"]).over).toBe(false);
  },
  "tschau-sepp.yaml"(play) {
    expect(play("10H 9D 6D|9S|6S", ["10H"]).turn).toBe(2);
    expect(play("JD 9D 6D|JS 9S|6S", ["JD>C"]).check("JS>S")).toBeNull();
    expect(play("9H|JS|6S AS", ["9H"]).points).toEqual([0, 20, 17]);
  },
  "huit-americain.yaml"(play) {
    expect(play("2H 4D 5D|2S AH XB|6S", ["2H"]).legal).toEqual([{ type: "draw" }]);
    expect(handSizes(play("AH 4D 5D|XB 4S 5S|6S", ["AH", "XB", "draw"]))).toEqual([2, 2, 8]);
    expect(play("9H|8S|AS XB", ["9H"]).points).toEqual([0, 32, 70]);
  },
  "mau-mau-brasil.yaml"(play) {
    expect(handSizes(play("7H 4D 5D|7S 4S 5S|6S", ["7H", "7S", "draw"]))).toEqual([2, 2, 7]);
  },
  "black-jack.yaml"(play) {
    expect(handSizes(play("JS 4D 5D|JH 4S 5S|6S", ["JS", "draw"], "7S"))).toEqual([2, 10, 1]);
    expect(play("JS 4D 5D|JH 4S 5S|6S", ["JS", "JH"], "7S").position().attack).toBeNull();
  },
  "first-game.yaml"(play) {
    expect(play("2H 4D|4S|6S").check("draw")).toBe("must-play");
    expect(play("2H 4D|4S|6S", ["2H"]).position().attack).toBeNull();
  },
  "vandatta.yaml"(play) {
    expect(handSizes(play("AH 4D 5D|9S|6S", ["AH"]))).toEqual([2, 2, 2]);
    expect(play("4H 5D|9S|6S").check("draw")).toBe("must-play");
  },
  "black-jack-runs.yaml"(play) {
    expect(play("6H 5H 5S 6S 9D|9S|10S", ["6H 5H 5S 6S"]).hand(0)).toEqual(["9D"]);
    expect(play("KH AH 2H 9D|9S|6S").check("KH AH 2H")).toBe("broken-run");
  },
  "kadi.yaml"(play) {
    expect(play("8H QH 5H 9D|9S|6S", ["8H", "QH", "5H"]).turn).toBe(1);
    expect(play("8H 2H 9D|9S|6S", ["8H"]).check("2H")).toBe("demanded");
    expect(play("2H 4D 5D|AS 9S|6S", ["2H"]).check("AS>C")).toBe("cannot-name-suit");
    expect(play("2H 4D 5D|AS 9S|6S", ["2H", "AS"]).position().attack).toBeNull();
  },
  "sevens-swap.yaml"(play) {
    expect(play("7S 4D 5D|9S|6S", ["7S>@2"]).hand(0)).toEqual(["6S"]);
    expect(play("10H 4D 5D|9S|6S", ["10H"]).hand(1)).toEqual(["4D", "5D"]);
  },
  "yksi-kortti-peili.json"(play) {
    expect(play("2H 2D 5D|4S 9S 5S|6S", ["2H", "4S"]).position()).toMatchObject({ turn: 0, attack: { damage: 2 } });
  },
};

test.each(readdirSync(FOLDER))("%s opens with no warning, fits the schema, and plays as it says", (file) => {
  const text = readFileSync(new URL(file, FOLDER), "utf8");
  const { rules, warnings } = parseRuleFile(text);
  expect(warnings).toEqual([]);
  expect(fitsSchema(parse(text)) || fitsSchema.errors).toBe(true);

  PROMISES[file]((hands, moves = [], discard = "7H") =>
    moves.reduce(
      (round, move) => round.play(move),
      Round.at(rules, { hands: hands.split("|"), discard, stock: "6C 7C 8C AC 6D 7D 8D AD" }),
    ),
  );
  for (const players of [2, 5]) {
    const { endings } = simulate({ rules, bots: Array(players).fill("normal"), games: 20 });
    expect(endings["move-limit"]).toBe(0);
  }
});

test("the published schema is the registry's", async () => {
  const filepath = fileURLToPath(new URL("../../src/web/public/rules.schema.json", import.meta.url));
  const options = { ...(await resolveConfig(filepath)), filepath };
  await expect(await format(JSON.stringify(ruleFileSchema()), options)).toMatchFileSnapshot(filepath);
});

test("the schema takes any file that the game writes", () => {
  fc.assert(
    fc.property(anyRules, (ruleSet) => {
      for (const written of [ruleSet, resolveRules(ruleSet)])
        expect(fitsSchema(JSON.parse(formatRuleFile(written, "Oma"))) || fitsSchema.errors).toBe(true);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each([
  { atackCap: 20 },
  { preset: "uno" },
  { attacks: { 1: 2 } },
  { attacks: { 2: 21 } },
  { effects: { 9: "wilder" } },
  { answers: { 2: ["B"] } },
  { handSize: { 3: 5 } },
  { bankruptAt: 5 },
  { ranks: ["A", "K"] },
])("the schema refuses %j, as the game does", (file) => {
  expect(fitsSchema(file)).toBe(false);
  expect(() => resolveRules(file)).toThrow();
});

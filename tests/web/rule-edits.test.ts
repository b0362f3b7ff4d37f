import fc from "fast-check";
import { expect, test } from "vitest";
import { entryFor } from "../../src/engine/mechanisms/mechanism.ts";
import { worthOf } from "../../src/engine/rules/rules.ts";
import { PRESETS } from "../../src/engine/rules/presets.ts";
import { damageOf, effectOf, PACK, PRESET_NAMES, resolveRules } from "../../src/index.ts";
import { answersTo, ruleSetOf, withDamage, withPower } from "../../src/web/rules/edits.ts";
import { packRules, unpackRules } from "../../src/web/rules/link.ts";
import { anyRules } from "../support/games.ts";

const { classic } = PRESETS;

/** What rules do, however their cards are written. */
function meaningOf(rules) {
  const cards = PACK.map((card) => [
    damageOf(rules, card),
    effectOf(rules, card),
    answersTo(rules, card),
    entryFor(rules.barred, card) ?? [],
    worthOf(rules, card),
  ]);
  return { ...rules, attacks: null, effects: null, answers: null, barred: null, points: null, cards };
}

test("any rules can be written as changes to any preset, and survive a link", () => {
  const property = fc.property(anyRules, fc.constantFrom(...PRESET_NAMES), (written, preset) => {
    const rules = resolveRules(written);
    const shared = unpackRules(packRules({ name: "우리 집", ruleSet: ruleSetOf(preset, rules) }));
    expect([shared.name, meaningOf(resolveRules(shared.ruleSet))]).toEqual(["우리 집", meaningOf(rules)]);
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test.each([
  [classic, {}],
  [withDamage(classic, ["AS"], 3), { attacks: { AS: 3 } }],
  [withDamage(classic, ["AH", "AD", "AC"], 4), { attacks: { A: 4, AS: 5 } }],
  [withPower(classic, classic, "A", "skip"), { attacks: { A: 0 }, effects: { A: "skip" } }],
  [withPower(withPower(classic, classic, "A", "skip"), classic, "A", "attack"), {}],
])("no more is written down than has changed (%#)", (rules, changes) => {
  expect(ruleSetOf("classic", rules)).toEqual({ preset: "classic", ...changes });
});

const LINK_1 = "1.eyJuYW1lIjoiT21hIiwicHJlc2V0IjoicGVzdGVuIiwiYXR0YWNrQ2FwIjoyMH0";

test.each([LINK_1, `${LINK_1}.`, `${LINK_1.slice(0, 30)}\r\n ${LINK_1.slice(30)})`])("the link %j opens", (link) => {
  expect(unpackRules(link)).toEqual({ name: "Oma", ruleSet: { preset: "pesten", attackCap: 20 } });
});

test("a link that is cut off, holds no rules or is newer says so", () => {
  const links = [LINK_1.slice(0, -5), "", "1.W10", `1.${btoa('{"sets":"maybe"}')}`, LINK_1.replace("1", "2")];
  expect(links.map(unpackRules)).toEqual(["damaged", "damaged", "damaged", "damaged", "newer"]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { cardsOfRank, isListed } from "../../src/engine/cards.ts";
import { ruleSetOf, withEdit, withPower, withPreset, withValue } from "../../src/engine/rules/edits.ts";
import { entryFor } from "../../src/engine/mechanisms/mechanism.ts";
import { OPTION_SPECS } from "../../src/engine/descriptions/registry.ts";
import { PRESETS } from "../../src/engine/rules/presets.ts";
import { PACK, PRESET_NAMES, resolveRules } from "../../src/index.ts";
import { packRules } from "../../src/web/state/rule-link.ts";
import { unpackRules } from "../../src/web/state/read-rule-link.ts";
import { anyRules } from "../support/games.ts";

const { classic } = PRESETS;

const ACES = cardsOfRank("A");
const listed = (list) => (Array.isArray(list) ? PACK.filter((card) => isListed(list, card)) : list);

/** What rules do, however their cards are written. */
function meaningOf(rules) {
  const entries = Object.entries(OPTION_SPECS).map(([option, { values }]) => {
    const meant = (value) => ((values.entry ?? values).type === "list" ? listed(value) : value);
    const ofCard = (card) => meant(entryFor(rules[option], card) ?? values.unlisted?.(card) ?? values.nothing);
    return [option, values.type === "map" ? PACK.map(ofCard) : meant(rules[option])];
  });
  return Object.fromEntries(entries);
}

test("any rules can be written as changes to any preset, and survive a link", () => {
  const property = fc.property(anyRules, fc.constantFrom(...PRESET_NAMES), (written, preset) => {
    const rules = resolveRules(written);
    const shared = unpackRules(packRules({ name: "우리 집", ruleSet: ruleSetOf(preset, rules) }));
    expect([shared.name, meaningOf(resolveRules(shared.ruleSet))]).toEqual(["우리 집", meaningOf(rules)]);
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

test.each([
  [classic, {}],
  [withValue(classic, "attacks", ["AS"], 3), { attacks: { AS: 3 } }],
  [withValue(classic, "attacks", ["AH", "AD", "AC"], 4), { attacks: { A: 4, AS: 5 } }],
  [withPower(classic, classic, ACES, "skip"), { attacks: { A: 0 }, effects: { A: "skip" } }],
  [withPower(withPower(classic, classic, ACES, "skip"), classic, ACES, "attack"), {}],
])("no more is written down than has changed (%#)", (rules, changes) => {
  expect(ruleSetOf("classic", rules)).toEqual({ preset: "classic", ...changes });
});

test("a player's own changes stay through any preset, and other edits there", () => {
  let written = { preset: "pesten" };
  const edit = (change) => {
    const before = resolveRules(written);
    written = withEdit(written, written.preset, before, change(before));
  };
  const switchTo = (preset) => (written = withPreset(written, resolveRules(written), preset));
  edit((rules) => ({ ...rules, sets: true }));
  edit((rules) => withPower(rules, rules, cardsOfRank("K"), "attack"));
  edit((rules) => withPower(rules, rules, cardsOfRank("Q"), "reverse"));
  switchTo("yksi-kortti");
  edit((rules) => ({ ...withPower(rules, rules, ["9H"], "skip"), playOn: true }));
  switchTo("pesten");
  expect(ruleSetOf("pesten", resolveRules(written))).toEqual({
    preset: "pesten",
    attacks: { K: 2 },
    effects: { Q: "reverse", "9H": "skip" },
    sets: true,
    playOn: true,
  });
  edit((rules) => ({ ...rules, sets: false }));
  expect(resolveRules(switchTo("yksi-kortti")).sets).toBe(true);
});

const LINK_1 = "1.eyJuYW1lIjoiT21hIiwicHJlc2V0IjoicGVzdGVuIiwiYXR0YWNrQ2FwIjoyMH0";

test.each([LINK_1, `${LINK_1}.`, `${LINK_1.slice(0, 30)}\r\n ${LINK_1.slice(30)})`])("the link %j opens", (link) => {
  expect(unpackRules(link)).toEqual({ name: "Oma", ruleSet: { preset: "pesten", attackCap: 20 } });
});

test("a target that counted nothing in a link of version 1 doesn't count wins", () => {
  const ruleSet = { preset: "pesten", target: 50 };
  const link = packRules({ name: "", ruleSet });
  expect(unpackRules(link).ruleSet).toEqual(ruleSet);
  expect(unpackRules(link.replace("2", "1")).ruleSet).toEqual({ preset: "pesten" });
});

test("a link that is cut off, holds no rules or is newer says so", () => {
  const links = [LINK_1.slice(0, -5), "", "1.W10", `1.${btoa('{"sets":"maybe"}')}`, LINK_1.replace("1", "3")];
  expect(links.map(unpackRules)).toEqual(["damaged", "damaged", "damaged", "damaged", "newer"]);
});

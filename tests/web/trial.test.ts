// The position on which the editor lets a power be tried.
import { expect, test } from "vitest";
import { newPart, writePart } from "../../src/engine/parts/card-parts.ts";
import { PART_NAMES } from "../../src/engine/parts/registry.ts";
import { resolveRules } from "../../src/index.ts";
import { trialRound } from "../../src/web/pages/editor/own/trial-round.ts";

function tried(parts, preset = "pesten") {
  const round = trialRound(resolveRules({ preset, effects: { 9: parts } }), "9H");
  expect(round.turn).toBe(0);
  expect(round.legal.flatMap(({ cards = [] }) => cards)).toContain("9H");
  return round.view(0);
}

test.each(PART_NAMES)("a card with the part %s can be played there, in a long pack or a short one", (name) => {
  for (const preset of ["pesten", "prsi"]) tried([writePart(newPart(name))], preset);
});

test("what the card answers has just been played, and its condition holds", () => {
  expect(tried(["shield"]).attack).not.toBeNull();
  expect(tried([{ shield: "wait" }], "makao").step).toBe("held");
  expect(tried([{ again: true, when: "reversed" }]).reversed).toBe(true);
  expect(tried([{ draw: 1, when: "last-card" }]).hand).toEqual(["9H"]);
  expect(tried([{ draw: 1, when: "two-in" }]).sizes).toHaveLength(2);
});

test("the smallest pack has enough cards for it", () => {
  const rules = resolveRules({ preset: "blank", ranks: "9 10 J Q K A", effects: { 9: [{ swap: "chosen" }] } });
  expect(trialRound(rules, "9H").view(0).sizes).toEqual([3, 3, 4]);
});

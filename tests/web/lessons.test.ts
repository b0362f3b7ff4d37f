import fc from "fast-check";
import { expect, test } from "vitest";
import { effectOf } from "../../src/engine/rules/rules.ts";
import { resolveRules } from "../../src/index.ts";
import { lessonsFor } from "../../src/web/pages/tutorial/lessons.ts";
import { LEARNER } from "../../src/web/pages/tutorial/rehearsal.ts";
import { anyRules } from "../support/games.ts";

const NOTHING_FITS = ["do.draw", "do.drawUntilFit", "do.take", "do.pass"];

/** Plays the lessons through, holds the coach to its words, and gives their titles. */
function taught(rules) {
  const lessons = lessonsFor(resolveRules(rules));
  for (const { start, steps, morals } of lessons) {
    const end = steps.reduce((round, { move, say, other }) => {
      expect(round.turn === LEARNER).toBe(say !== undefined);
      expect(round.exposed).toBeNull();
      if (NOTHING_FITS.includes(say)) expect(round.legal).toEqual([{ type: move }]);
      if (say === "do.barred") expect(round.check(other)).toBe("barred");
      if (say === "do.mustPlayDrawn") expect(round.check("pass")).toBe("must-play");
      return round.play(move);
    }, start);
    expect(end.places).toEqual(morals.includes("moral.won") ? [1, 2] : null);
  }
  return lessons
    .map(({ title }) =>
      title.power ? (effectOf(lessons[0].start.rules, title.power) ?? title.power) : title.replace("title.", ""),
    )
    .join(" ");
}

test.each([
  ["classic", "match attack stack defend powers finish"],
  ["korean", "match attack stack defend powers call"],
  ["pesten", "match attack stack take powers last call"],
  ["yksi-kortti", "match attack stack defend powers set finish"],
  ["crazy-eights", "match suit finish"],
  ["mau-mau", "match attack stack take powers barred call"],
  ["prsi", "match attack stack take powers held finish"],
  ["switch", "match attack stack defend powers call"],
  ["makao", "match attack stack defend AS powers QS KS held set call"],
  ["hundred-one", "match powers powers finish"],
  ["blank", "match finish"],
  [
    {
      preset: "blank",
      jokers: true,
      attacks: { X: 5 },
      effects: { X: "victim-suit", 2: "others-draw", 3: "show", 4: "pass-card", 5: "rotate", 6: "shed", 7: "mirror" },
    },
    "match attack stack defend powers show pass-card rotate shed finish",
  ],
])("%j has the lessons %s", (rules, titles) => {
  expect(taught(rules)).toBe(titles);
});

test("any house rules get lessons that are legal and true to their words", () => {
  const all = fc.sample(anyRules, { seed: 1, numRuns: 30 }).map(taught);
  expect(all.filter((titles) => /^match .*(call|finish)$/.test(titles)).length).toBeGreaterThan(18);
  expect(all).not.toContain("");
});

import { expect, test } from "vitest";
import { resolveRules } from "../../src/index.ts";
import { PESTEN_AGAIN } from "../../src/web/home/chosen-rules.ts";
import { LEARNER, lessonsFor } from "../../src/web/tutorial/lessons.ts";

const NOTHING_FITS = ["do.draw", "do.passDrawn", "do.take", "do.passPaid"];

test.each([
  ["classic", "match attack stack defend powers finish"],
  ["korean", "match attack stack defend powers call"],
  ["yksi-kortti", "match attack stack defend powers set finish"],
  ...Object.values(PESTEN_AGAIN).map((rules) => [rules, "match attack stack take powers call"]),
])("the lessons for %j are legal, true to their words, and end in a win", (rules, titles) => {
  const lessons = lessonsFor(resolveRules(rules));
  expect(lessons.map(({ title }) => title.replace("title.", "")).join(" ")).toBe(titles);
  const ends = lessons.map(({ start, steps }) =>
    steps.reduce((round, { move, say }) => {
      expect(round.turn === LEARNER).toBe(say !== undefined);
      expect(round.exposed).toBeNull();
      if (NOTHING_FITS.includes(say)) expect(round.legal).toEqual([{ type: move }]);
      return round.play(move);
    }, start),
  );
  expect(ends.at(-1).places).toEqual([1, 2]);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseCards } from "../../src/index.ts";
import { referee } from "../../src/lab/referee.ts";

const cases = ["rules", "more-rules"]
  .flatMap((name) =>
    readFileSync(new URL(`../fixtures/${name}.jsonl`, import.meta.url), "utf8")
      .trim()
      .split("\n"),
  )
  .map((line) => JSON.parse(line));

test.each(cases)("$name", (request) => {
  const { legal, refused = null, sizes, ...fields } = request.expect;
  const answer = referee(request);
  expect(answer.refused).toBe(refused);
  expect(answer.position).toMatchObject(fields);
  if (legal) expect(answer.legal.toSorted()).toEqual(legal.toSorted());
  if (sizes) expect(answer.position.hands.map((hand) => parseCards(hand).length)).toEqual(sizes);
});

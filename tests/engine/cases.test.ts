import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseCards, parseRuleFile } from "../../src/index.ts";
import { referee } from "../../src/lab/referee.ts";

const cases = ["rules", "more-rules", "parts"]
  .flatMap((name) =>
    readFileSync(new URL(`../fixtures/${name}.jsonl`, import.meta.url), "utf8")
      .trim()
      .split("\n"),
  )
  .map((line) => JSON.parse(line));

test.each(cases)("$name", ({ file, ...request }) => {
  if (file)
    request.rules = parseRuleFile(readFileSync(new URL(`../../examples/rules/${file}`, import.meta.url), "utf8")).rules;
  const { legal, refused = null, sizes, ...fields } = request.expect;
  const answer = referee(request);
  expect(answer.refused).toEqual(refused === true ? expect.any(String) : refused);
  expect(answer.position).toMatchObject(fields);
  if (legal) expect(answer.legal.toSorted()).toEqual(legal.toSorted());
  if (sizes) expect(answer.position.hands.map((hand) => parseCards(hand).length)).toEqual(sizes);
});

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { CLI, onecard } from "../support/cli.ts";

const DEAL = { deal: { players: 2, seed: "one" } };

async function answersTo(input) {
  const { code, stdout, stderr } = await onecard(["referee"], { input });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return stdout.trim().split("\n").map(JSON.parse);
}

test("answers every worked case, with every field of the position", async () => {
  const cases = readFileSync(new URL("../fixtures/rules.jsonl", import.meta.url), "utf8");
  const answers = await answersTo(cases);
  const expected = cases
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).expect.refused ?? null);
  expect(answers.map(({ refused }) => refused)).toEqual(expected);
  const fields =
    "attack bankrupt demand direction discard drawn exposed given giving hands idle moves named out places points resume reversed seed shuffles step stock topAs turn wait waits wonWith";
  for (const { position } of answers) expect(Object.keys(position).sort().join(" ")).toBe(fields);
});

test("answers a line before the next is sent", async () => {
  const child = spawn(process.execPath, [CLI, "referee"]);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  for (const moves of [[], ["draw"]]) {
    child.stdin.write(`${JSON.stringify({ ...DEAL, moves })}\n`);
    expect(JSON.parse((await lines.next()).value).position.moves).toBe(moves.length);
  }
  child.stdin.end();
});

test("goes on after lines it can't understand, naming each cause", async () => {
  const requests = [
    { deal: { players: 2 } },
    { ...DEAL, moves: ["5Z"] },
    { ...DEAL, moves: ["2: draw"] },
    { ...DEAL, rules: { set: true } },
    {},
    DEAL,
  ];
  const answers = await answersTo(
    ["\uFEFF{", "", "x".repeat(2_000_000), ...requests.map((request) => JSON.stringify(request))].join("\r\n"),
  );
  const causes = [
    /not JSON/,
    /over 1 MB/,
    /needs a seed/,
    /"5Z" is not a card/,
    /no seat 2/,
    /did you mean "sets"/,
    /a position or a deal/,
  ];
  expect(answers).toEqual([
    ...causes.map((cause) => ({ error: expect.stringMatching(cause) })),
    expect.objectContaining({ refused: null }),
  ]);
});

test("a view has the seat's own cards and history, and none of the others", async () => {
  const [{ view, position }] = await answersTo(JSON.stringify({ ...DEAL, moves: ["draw"], view: 1 }));
  expect(view).toMatchObject({
    seat: 1,
    hand: position.hands[1],
    sizes: [8, 7],
    history: [{ type: "deal" }, { type: "draw", cards: null }],
  });
  expect(view.legal).toContain("draw");
  for (const card of `${position.hands[0]} ${position.stock}`.split(" ")) {
    expect(JSON.stringify({ ...view, rules: null })).not.toMatch(new RegExp(`\\b${card}\\b`));
  }
});

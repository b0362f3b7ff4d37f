import { expect, test } from "vitest";
import { Referee, referee } from "../../src/lab/referee.ts";

const DEAL = { rules: "korean", deal: { players: 3, seed: "kept" } };

test("a kept round goes on as one long request would", () => {
  const keeper = new Referee();
  const moves = [];
  for (let answer = keeper.answer({ ...DEAL, keep: true }); answer.legal.length > 0 && moves.length < 40;) {
    moves.push(answer.legal[0]);
    answer = keeper.answer({ keep: true, moves: moves.slice(-1), view: "turn" });
    expect(answer).toEqual(referee({ ...DEAL, moves, view: answer.position.turn }));
  }
  expect(moves.length).toBeGreaterThan(10);
});

test("rounds are kept by name, and neither another request nor a wrong one changes them", () => {
  const keeper = new Referee();
  const { position } = keeper.answer({ ...DEAL, keep: "a" });
  keeper.answer({ ...DEAL, keep: "b", moves: ["draw"] });
  keeper.answer({ ...DEAL, moves: ["draw", "draw"] });
  expect(() => keeper.answer({ keep: "a", moves: ["draw", "nonsense"] })).toThrow(/nonsense/);
  expect(() => keeper.answer({ keep: "a", moves: ["draw"], view: 9 })).toThrow(/seat/);
  expect(keeper.answer({ keep: "a", moves: ["pass"] })).toMatchObject({ position, refused: "cannot-pass" });
  expect(keeper.answer({ keep: "b" }).position.moves).toBe(1);
});

test("bots play their seats, and brief views tell each event once and no hidden card", () => {
  const keeper = new Referee();
  const ask = (request) =>
    JSON.parse(JSON.stringify(keeper.answer({ keep: true, view: "turn", brief: true, ...request })));
  const told = [];
  for (let answer = ask({ ...DEAL, bots: ["easy", null, { level: "normal", seed: "n" }] }); ;) {
    expect(Object.keys(answer)).toEqual(["legal", "refused", "view"]);
    expect(answer.view).toMatchObject({ seat: 1, legal: answer.legal });
    expect(answer.view.rules).toBeUndefined();
    told.push(...answer.view.history);
    if (answer.view.places !== null) break;
    answer = ask({ moves: [`${answer.legal[0]}${answer.legal.length > 1 ? "!" : ""}`] });
  }
  expect(told).toEqual(keeper.answer({ keep: true, view: 1 }).view.history);
});

test.each([
  [{ keep: true }, /No round is kept, so/],
  [{ keep: "x" }, /No round is kept as "x"/],
  [{ ...DEAL, keep: 5 }, /keep must be/],
  [{ ...DEAL, bots: ["random"] }, /each of the 3 seats/],
  [{ ...DEAL, bots: [null, null, "master"] }, /no level "master"/],
  [{ ...DEAL, suggest: { totals: [1] } }, /totals must be a list of 3/],
])("refuses %j", (request, cause) => {
  expect(() => referee(request)).toThrow(cause);
});

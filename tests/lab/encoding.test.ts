import fc from "fast-check";
import { expect, test } from "vitest";
import { Rng } from "../../src/bots/rng.ts";
import { ACTIONS, encodeView, formatMove, OBSERVATION, Round, sampleDeals } from "../../src/index.ts";
import { Referee } from "../../src/lab/referee.ts";
import { anyGame } from "../support/games.ts";

const allowed = ({ mask }) => mask.flatMap((on, action) => (on ? [action] : []));
const numbers = (...names) => names.map((name) => ACTIONS.indexOf(name));

/** Every move that some run of allowed actions makes. A dead end fails. */
function reachable(view, actions = []) {
  const encoding = encodeView(view, actions);
  if (encoding.move) return [encoding.move];
  expect(allowed(encoding), `${view.hand} on ${view.top}: ${actions}`).not.toEqual([]);
  return allowed(encoding).flatMap((action) => reachable(view, [...actions, action]));
}

test("the numbers are the documented ones", () => {
  expect([ACTIONS.length, ...numbers("AS", "draw", "pass", "done", "call", ">S", ">A", ">@0", ">#1")]).toEqual([
    88, 0, 54, 55, 56, 57, 58, 62, 76, 86,
  ]);
  expect(OBSERVATION).toMatchObject({ hand: [0, 54], sizes: [274, 284], question: [306, 315] });
});

test("a set, its suit and the call are asked one by one", () => {
  const view = Round.at({ preset: "korean", sets: true }, { hands: ["7H 7S 4C", "4D 9D"], discard: "9H" }).view(0);
  const asked = (...names) => allowed(encodeView(view, numbers(...names))).map((action) => ACTIONS[action]);
  expect([asked(), asked("7H"), asked("7H", "7S"), asked("7H", "7S", ">C")]).toEqual([
    ["7H", "draw"],
    ["7S", "done"],
    [">S", ">H", ">D", ">C"],
    ["done", "call"],
  ]);
  expect(formatMove(encodeView(view, numbers("7H", "7S", ">C", "call")).move)).toBe("7H 7S>C!");
  expect(() => encodeView(view, numbers("4C"))).toThrow(/mask allows \d+ \(7H\), 54 \(draw\)/);
});

test("under any rules the actions make every legal move and no other, and show no hidden card", () => {
  const rng = new Rng("encoding");
  const presets = ["makao", "hundred-one", "makao"].map((rules, at) => ({
    rules,
    deal: { players: 3, seed: `${at}` },
  }));
  for (const { rules, deal } of [
    ...presets,
    ...fc.sample(anyGame, { seed: 1, numRuns: Number(process.env.RUNS ?? 50) }),
  ]) {
    let round = Round.deal(rules, deal);
    for (let turn = 0; turn < 25 && !round.over && round.legal.length < 30; turn++) {
      const view = round.view(round.turn);
      const moves = reachable(view);
      expect(moves.filter((move) => round.check(move) !== null)).toEqual([]);
      const ends = (move) =>
        formatMove(move.cards ? { ...move, cards: [move.cards[0], move.cards.at(-1)], call: false } : move);
      expect(moves.map(ends)).toEqual(expect.arrayContaining(view.legal.map(ends)));
      if (turn % 8 === 0) {
        const [other] = sampleDeals(view, { seed: "", weighted: false });
        expect(encodeView(Round.at(rules, other).view(view.seat))).toEqual(encodeView(view));
      }
      round = round.play(moves[rng.below(moves.length)]);
    }
  }
}, 60_000);

test("the referee encodes as the library does", () => {
  const deal = { players: 2, seed: "two" };
  const encoding = encodeView(Round.deal("classic", deal).view(0), numbers("draw"));
  expect(new Referee().answer({ deal, encode: numbers("draw") }).encoding).toEqual({ ...encoding, move: "draw" });
});

test("a learner who only draws loses its episodes, and a bad request changes none of them", () => {
  const referee = new Referee();
  expect(() => referee.answer({ actions: [0] })).toThrow(/ask for those first/);
  referee.answer({ episodes: { rules: { preset: "blank", handSize: 2 }, count: 4 } });
  expect(() => referee.answer({ actions: [54, 54, 54, 88] })).toThrow(/4 whole numbers from 0 to 87/);
  const rewards = [];
  for (let step = 0; step < 100; step++) {
    const answer = referee.answer({ actions: [54, 54, 54, 54] });
    expect(answer.illegal).toEqual([]);
    rewards.push(...answer.rewards.filter(Boolean));
  }
  expect([new Set(rewards), rewards.length > 10]).toEqual([new Set([-1]), true]);
});

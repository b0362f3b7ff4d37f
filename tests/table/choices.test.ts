// The clock and the stand-in, at each step where a player has to choose.
import { describe, expect, test } from "vitest";
import { RANKS } from "../../src/engine/cards.ts";
import { verifyRecord } from "../../src/engine/records/verify.ts";
import { Round } from "../../src/engine/round.ts";
import { apply } from "../../src/table/online/apply.ts";
import { decide } from "../../src/table/online/decide.ts";
import { tableView } from "../../src/table/online/view.ts";
import { DEFAULT_LIMITS } from "../../src/table/settings.ts";
import { dealtTable, tableOf } from "./harness.ts";

const PARTS = {
  preset: "blank",
  handSize: 6,
  voluntaryDraw: false,
  attacks: {},
  effects: {
    2: [{ attack: 2 }, { name: "suit", by: "victim" }],
    3: [{ take: "others" }],
    4: [{ wait: 1, passOn: "adding" }],
    5: [{ give: "others" }],
    6: [{ cover: "draw-one" }],
    7: [{ swap: "chosen" }],
    8: [{ cover: "optional" }],
    9: [{ cover: "draw-until" }],
    10: [{ either: [["skip"], ["reverse"]] }],
    J: [{ name: "rank" }],
    Q: ["pass-card"],
    K: [{ name: "suit" }],
  },
};
const STEPS = ["name", "give", "held", "add", "cover", "cover-until"];

/** The steps at which this mover moved, over the rounds that it takes to meet them all. */
async function stepsMetBy(by, prepare) {
  const met = new Set();
  for (let seed = 0; seed < 20 && !STEPS.every((step) => met.has(step)); seed++) {
    const table = await dealtTable({ people: 3, settings: { rules: PARTS, turnSeconds: 10, paceMs: 0 }, seed });
    await prepare(table);
    await table.clock.advance(10_000_000);
    const { record } = table.view("p1");
    expect(verifyRecord(record).ok).toBe(true);
    let round = Round.deal(record.rules, record.deal);
    for (const entry of table.journal.log.filter(({ type }) => type === "moved")) {
      if (entry.by === by) met.add(round.view(null, Infinity).step);
      round = round.play(entry.move, entry.seat);
    }
  }
  return [...met];
}

test("a clock that runs out makes a legal move at every step", async () => {
  expect(await stepsMetBy("clock", () => {})).toEqual(expect.arrayContaining(STEPS));
});

test("so does the bot that plays for someone who is away", async () => {
  const twoGo = (table) => Promise.all(["p2", "p3"].map((player) => table.setPresent(player, false)));
  expect(await stepsMetBy("bot", twoGo)).toEqual(expect.arrayContaining(STEPS));
});

describe("what the clock names doesn't depend on the rest of the hand", () => {
  test.each([
    ["one of two powers", "10H"],
    ["a suit", "KH"],
    ["a rank", "JH"],
    ["a seat", "7H"],
  ])("%s", async (_, card) => {
    const { runner } = await dealtTable({ people: 3, settings: { rules: PARTS, turnSeconds: 10 } });
    const { game } = runner.state;
    const chosenWith = (rest) =>
      Array.from({ length: 12 }, (_, seq) => {
        const round = Round.at(PARTS, { hands: [`${card} ${rest}`, "KD 2D", "KC 2C"], discard: "AH" });
        const context = { now: game.clockAt + 10_000, limits: DEFAULT_LIMITS };
        return decide({ ...runner.state, seq, game: { ...game, round } }, { type: "tick" }, context).facts[0].move;
      });
    expect(chosenWith("5S 6S 8S")).toEqual(chosenWith("9C 9D 3C"));
    expect(new Set(chosenWith("5S 6S 8S")).size).toBeGreaterThan(1);
  });
});

test("a turn that a card gives again has its own time", async () => {
  const rules = { preset: "blank", voluntaryDraw: false, effects: { K: "again" } };
  const { runner } = await dealtTable({ people: 3, settings: { rules, turnSeconds: 10 } });
  const { game } = runner.state;
  const round = Round.at(rules, { hands: ["KH KS 5S 6S", "KD 2D", "KC 2C"], discard: "AH" });
  const context = { now: game.clockAt + 10_000, limits: DEFAULT_LIMITS };
  const { facts } = decide({ ...runner.state, game: { ...game, round } }, { type: "tick" }, context);
  expect(facts.map(({ move }) => move)).toEqual(["KH"]);
});

test("each of several gifts that are picked one after another has its own time", async () => {
  const table = await dealtTable({ people: 3, settings: { rules: PARTS, turnSeconds: 10 } });
  const { game } = table.runner.state;
  const round = Round.at(PARTS, { hands: ["5H 5S 6S 8S", "KD 2D", "KC 2C"], discard: "AH" }).play("5H");
  const at = game.clockAt + 9000;
  const entry = { type: "moved", seat: round.turn, move: `give ${round.hand(round.turn)[0]}`, by: "player", at };
  const view = tableView(apply({ ...table.runner.state, game: { ...game, round } }, entry), "p1");
  expect([view.round.step, view.deadline]).toEqual(["give", at + 10_000]);
});

test("rules under which no round can end are refused", async () => {
  const table = await tableOf();
  const rules = {
    preset: "blank",
    effects: Object.fromEntries(RANKS.map((rank) => [rank, [{ cover: "draw-one" }]])),
    jokers: false,
  };
  expect(await table.ask("p1", "configure", { settings: { rules } })).toMatchObject({ code: "bad-settings" });
});

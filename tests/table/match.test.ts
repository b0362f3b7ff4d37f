import { describe, expect, test } from "vitest";
import { isTargetPassed } from "../../src/presenter/company.ts";
import { ALL_WILD, dealtTable, tableOf } from "./harness.ts";

const WINNER_STARTS = { ...ALL_WILD, starter: "winner" };
const winsAt = (table) => table.view().players.map(({ wins }) => wins);
const configure = (table, settings) => table.ask("p1", "configure", { settings });

/** Deals a round in which the winner plays and the others draw, and gives the champions. */
async function playRound(table, winner = undefined) {
  await table.ask(table.view().host, "start");
  while (winner && !table.round().over)
    await table.move(table.onTurn(), table.onTurn() === winner ? table.likelyMove() : "draw");
  await table.playUntil();
  return table.view().champions;
}

async function tableAfter(winners, people = 2) {
  const table = await tableOf({ people, settings: { rules: WINNER_STARTS, firstTo: 5 } });
  for (const winner of winners) await playRound(table, winner);
  return table;
}

describe("a match on wins", () => {
  test.each(["playing", "watching"])("that is shortened goes to the leader, who is %s", async (leader) => {
    const table = await tableAfter(["p1", "p2", "p2", "p2"], 3);
    await configure(table, { firstTo: 2 });
    if (leader === "watching") await table.ask("p2", "stand");
    expect(await playRound(table, "p1")).toEqual(["p2"]);
    await table.ask("p2", "leave");
    expect(table.player("p2")).toMatchObject({ wins: 3, left: true });
  });

  test("goes on when a bot wins the round of someone who has left", async () => {
    const table = await dealtTable({ people: 3, settings: { rules: WINNER_STARTS, firstTo: 1 } });
    await table.ask("p1", "leave");
    while (!table.round().over)
      await (table.onTurn() === "p1" ? table.clock.advance(5000) : table.move(table.onTurn(), "draw"));
    expect(table.view()).toMatchObject({ champions: [], round: { places: [1, 2, 2] } });
    expect(await playRound(table, "p3")).toEqual(["p3"]);
  });

  test("outlasts a change of rules, but not one of scoring, unless that round is called off", async () => {
    const table = await tableAfter(["p2", "p2"]);
    await configure(table, { rules: "crazy-eights" });
    await table.ask("p1", "start");
    expect(winsAt(table)).toEqual([0, 0]);
    await table.ask("p1", "call-off", { round: 3 });
    await configure(table, { rules: "pesten" });
    await table.ask("p1", "start");
    expect(winsAt(table)).toEqual([0, 2]);
  });
});

test("a round that is called off counts for nobody, and is dealt again with the same starter", async () => {
  const table = await tableAfter(["p2"]);
  expect(await table.ask("p1", "call-off", { round: 1 })).toMatchObject({ code: "round-over" });
  await table.ask("p1", "start");
  expect(await table.ask("p2", "call-off", { round: 2 })).toMatchObject({ code: "not-host" });
  await table.ask("p1", "call-off", { round: 2 });
  expect(table.view("p2")).toMatchObject({ status: "lobby", round: null, record: null, calledOffBy: "Player 1" });
  await table.ask("p1", "start");
  expect(await table.ask("p1", "call-off", { round: 2 })).toMatchObject({ code: "stale" });
  expect([table.onTurn(), winsAt(table), table.view().calledOffBy]).toEqual(["p2", [0, 1], null]);
});

describe("a match on points", () => {
  async function playMatch(table) {
    for (await table.playUntil(); table.view().champions.length === 0; await table.playUntil())
      await table.ask("p1", "start");
    return table.view();
  }

  test.each([
    ["winner-collects", Math.max],
    ["holder-pays", Math.min],
  ])("%s ends at the target, not at firstTo, and the sheet adds up to the totals", async (scoring, best) => {
    const table = await dealtTable({
      people: 3,
      settings: { rules: { preset: "mau-mau", scoring, target: 150 }, firstTo: 1 },
    });
    const { players, scores, champions } = await playMatch(table);
    const totals = players.map(({ points }) => points);
    const sums = (rows) => players.map((_, seat) => rows.reduce((sum, row) => sum + row.points[seat], 0));
    expect(sums(scores)).toEqual(totals);
    expect([Math.max(...sums(scores.slice(0, -1))) < 150, Math.max(...totals) >= 150, scores.length > 1]).toEqual([
      true,
      true,
      true,
    ]);
    expect(champions).toEqual(players.filter(({ points }) => points === best(...totals)).map(({ id }) => id));

    await table.ask("p1", "start");
    expect(table.view()).toMatchObject({ scores: [], players: [{ points: 0 }, { points: 0 }, { points: 0 }] });
  });

  test("a latecomer to holder-pays starts level with the highest total", async () => {
    const table = await dealtTable({ settings: { rules: { scoring: "holder-pays", target: 9999 } } });
    await table.playUntil();
    await table.submit({ type: "join", name: "Late", key: "late" });
    await table.ask("p1", "start");
    const [first, second, late] = table.view().players.map(({ points }) => points);
    expect([late, late > 0]).toEqual([Math.max(first, second), true]);
  });

  test("sitting out of holder-pays costs each missed round's dearest hand, and can't win the match", async () => {
    const table = await dealtTable({
      people: 3,
      settings: { rules: { ...ALL_WILD, scoring: "holder-pays", target: 9999 } },
    });
    await table.playUntil();
    expect(table.player("p1").points).toBe(0);
    await table.ask("p1", "stand");
    await playRound(table);
    const dearest = Math.max(...table.view().round.points);
    await table.ask("p1", "sit");
    await table.ask("p1", "start");
    expect(table.player("p1").points).toBe(dearest);

    await table.ask("p1", "call-off", { round: 3 });
    expect(table.player("p1").points).toBe(0);
    await table.ask("p1", "stand");
    await configure(table, { rules: { ...ALL_WILD, scoring: "holder-pays", target: 1 } });
    expect(await playRound(table)).toEqual([expect.stringMatching(/p[23]/)]);
  });
});

describe("nobody gains by leaving holder-pays", () => {
  const rules = { ...ALL_WILD, scoring: "holder-pays", target: 9999 };

  test.each([0, 2])("after %i more rounds", async (missed) => {
    const table = await tableOf({ people: 3, settings: { rules } });
    await playRound(table, "p1");
    const [loser] = table.view().players.toSorted((a, b) => b.points - a.points);
    let owed = loser.points;
    await table.ask(loser.id, "leave");
    for (let round = 0; round < missed; round++) {
      await playRound(table);
      owed += Math.max(...table.view().round.points);
    }
    await table.submit({ type: "join", name: loser.name, key: "again" });
    await table.ask("p1", "start");
    expect([table.player("p4").points, owed > 0]).toEqual([owed, true]);
  });
});

test("someone whom missed rounds have put over the target plays on, and doesn't end the match", async () => {
  const rules = { ...ALL_WILD, handSize: 2, scoring: "holder-pays", target: 9999 };
  const table = await tableOf({ people: 3, settings: { rules } });
  const pointsOf = (id) => table.player(id).points;
  await playRound(table, "p1");
  await table.ask("p3", "stand");
  for (let round = 0; round < 20; round++) await playRound(table, round % 2 === 0 ? "p2" : "p1");
  const target = Math.max(pointsOf("p1"), pointsOf("p2")) + 60;
  await configure(table, { rules: { ...rules, target } });
  await table.ask("p3", "sit");
  expect([await playRound(table, "p1"), pointsOf("p3") > target, isTargetPassed(table.view())]).toEqual([
    [],
    true,
    false,
  ]);
  while (pointsOf("p2") < target) expect(await playRound(table, "p1")).toEqual(pointsOf("p2") < target ? [] : ["p1"]);
});

describe("a match with drop-outs", () => {
  async function afterFirstDropOut() {
    const rules = { preset: "mau-mau", scoring: "holder-pays", target: 150, dropOut: true };
    const table = await tableOf({ people: 4, settings: { rules } });
    while (table.view().match.stillIn === null) await playRound(table);
    const { players, match } = table.view();
    return { table, stillIn: match.stillIn, out: players.filter(({ points }) => points > 150).map(({ id }) => id) };
  }

  test("deals neither to them nor to newcomers, ends with one left, and then deals to all", async () => {
    const { table, stillIn, out } = await afterFirstDropOut();
    await table.submit({ type: "join", name: "Late", key: "late" });
    await table.ask("p1", "start");
    expect([table.view().seats, stillIn.length + out.length]).toEqual([stillIn, 4]);
    expect(table.view(out[0]).round).toMatchObject({ seat: null, hand: [] });
    for (await table.playUntil(); table.view().champions.length === 0;) await playRound(table);
    const survivors = table.view().players.filter(({ id, points }) => id !== "p5" && points <= 150);
    expect(table.view().champions).toEqual(survivors.map(({ id }) => id));
    await table.ask("p1", "start");
    expect(table.view()).toMatchObject({ seats: { length: 5 }, match: { played: 0, stillIn: null } });
  });

  test("goes to the last one in when the others leave", async () => {
    const { table, stillIn } = await afterFirstDropOut();
    for (const id of stillIn.slice(1)) await table.ask(id, "leave");
    expect(table.view(stillIn[0]).champions).toEqual([stillIn[0]]);
  });
});

test("a tie after so many rounds is played off by those who tied", async () => {
  const table = await tableOf({ people: 3, settings: { rules: { ...WINNER_STARTS, rounds: 2, tie: "play-off" } } });
  expect([await playRound(table, "p1"), await playRound(table, "p3")]).toEqual([[], []]);
  expect([await playRound(table, "p3"), table.view().seats]).toEqual([["p3"], ["p1", "p3"]]);
});

test("a target without scoring is the wins that take the match", async () => {
  const table = await tableOf({ people: 2, settings: { rules: { ...WINNER_STARTS, target: 2 }, firstTo: 1 } });
  expect([await playRound(table, "p2"), await playRound(table, "p2")]).toEqual([[], ["p2"]]);
});

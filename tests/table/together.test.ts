// Newcomers who take over a bot, big screens, and standings.
import { describe, expect, test } from "vitest";
import { verifyRecord } from "../../src/engine/records/verify.ts";
import { apply } from "../../src/table/online/apply.ts";
import { decideListing } from "../../src/table/online/listing.ts";
import { DEFAULT_LIMITS } from "../../src/table/settings.ts";
import { NO_STANDINGS } from "../../src/table/standings.ts";
import { withMatch } from "../../src/table/tally.ts";
import { layOutBigFelt } from "../../src/web/pages/online/screen/big-layout.ts";
import { ALL_WILD, dealtTable, tableOf } from "./harness.ts";

const { awayMs } = DEFAULT_LIMITS;
const join = (table, name, as) => table.submit({ type: "join", name, key: name, as });

describe("a latecomer", () => {
  test("watches until the host allows more, and then plays a bot's hand to a record that verifies", async () => {
    const table = await dealtTable({ bots: ["greedy"] });
    await join(table, "Late");
    expect(table.view("p4").round.hand).toEqual([]);
    await table.ask("p1", "drop-in", { allowed: true });
    await table.ask("p4", "sit");
    expect(table.view("p4")).toMatchObject({ seats: ["p1", "p2", "p4"], seating: ["p1", "p2", "p4"] });
    expect(table.view("p4").round.hand).toEqual(table.round().hand(2));
    await table.playUntil();
    expect([table.view().record.names[2], verifyRecord(table.view().record).ok]).toEqual(["Late", true]);
  });

  test("never gets the hand of someone who is away, but may get that of someone who has left", async () => {
    const table = await dealtTable({ people: 3 });
    await table.ask("p1", "drop-in", { allowed: true });
    await table.setPresent("p2", false);
    await table.clock.advance(awayMs);
    await join(table, "First");
    await table.ask("p3", "leave");
    await join(table, "Second");
    expect(table.view().seats).toEqual(["p1", "p2", "p5"]);
  });

  test.each([
    ["under another name", ["p3"], "Fresh"],
    ["though another has left too", ["p2", "p3"], "Player 3"],
  ])("who has just left gets the same hand again, %s", async (_, leavers, name) => {
    const table = await tableOf({ people: 1, bots: leavers.length === 1 ? ["greedy"] : [] });
    if (leavers.length > 1) await join(table, "Player 2");
    await join(table, "Player 3");
    await table.ask("p1", "drop-in", { allowed: true });
    await table.ask("p1", "start");
    for (const player of leavers) await table.ask(player, "leave");
    await join(table, name);
    expect(table.view().seats).toEqual(["p1", "p2", "p4"]);
  });

  test.each(["household", "public"])(
    "whose hand another has taken gets no second one at a %s table",
    async (openTables) => {
      const table = await tableOf({ people: 2, bots: ["greedy"], openTables });
      await table.ask("p1", "list", { listed: true });
      await table.ask("p1", "start");
      await table.ask("p2", "leave");
      await join(table, "Other");
      await join(table, "Player 2");
      await table.ask("p5", "stand");
      await table.ask("p5", "sit");
      expect(table.view().seats).toEqual(["p1", "p4", "p3"]);
      await table.playUntil();
      await table.ask("p1", "start");
      expect(table.view().seats).toContain("p5");
    },
  );

  test("under a seated person's name gets no hand, and so can ask for their own", async () => {
    const table = await dealtTable({ bots: ["greedy"] });
    await table.ask("p1", "drop-in", { allowed: true });
    await join(table, "Player 2");
    expect(await table.ask("p4", "claim", { name: "Player 2" })).toEqual({ ok: true });
  });

  test("gains nothing by leaving and taking a bot's place where points are bad", async () => {
    const rules = { ...ALL_WILD, scoring: "holder-pays", target: 500 };
    const table = await dealtTable({ bots: ["greedy"], settings: { rules } });
    await table.ask("p1", "drop-in", { allowed: true });
    await table.playUntil();
    await table.ask("p1", "start");
    const { points } = table.player("p2");
    await table.ask("p2", "leave");
    await join(table, "Fresh");
    expect(table.player("p4").points).toBeGreaterThanOrEqual(Math.max(1, points));
  });
});

describe("a table at home", () => {
  test("waits for its host, unless someone has come by Join a game", async () => {
    const table = await tableOf({ openTables: "household" });
    await table.ask("p1", "list", { listed: true });
    await table.clock.advance(600_000);
    expect(table.view().status).toBe("lobby");
    await join(table, "Visitor", "stranger");
    await table.clock.advance(25_000);
    expect(table.view().seats).toEqual(["p1", "p2", "p3"]);
  });
});

test("a table that goes public shows no typed name of someone who waited at its door", async () => {
  const table = await tableOf({ people: 2 });
  const { name } = table.view().players[1];
  await join(table, name, "claimant");
  const { state } = table.runner;
  const listed = decideListing(state, true, "public").facts.reduce(
    (next, fact) => apply(next, { ...fact, at: 0 }),
    state,
  );
  const named = ({ players }) => players.filter((player) => player.name.startsWith(name));
  expect([named(state).length, named(listed).length]).toEqual([2, 0]);
});

describe("a big screen", () => {
  test("has no seat, name or say, reads no chat, and stays when the table is locked", async () => {
    const table = await dealtTable();
    await join(table, "TV", "screen");
    await table.ask("p1", "say", { text: "Hello" });
    await table.ask("p1", "lock", { locked: true });
    for (const type of ["sit", "start", "ready"]) expect((await table.ask("p3", type)).ok).toBe(false);
    expect(table.view("p3")).toMatchObject({ screens: ["p3"], players: [{}, {}], chat: [], round: { hand: [] } });
    expect(await join(table, "Tablet", "screen")).toMatchObject({ code: "table-locked" });
  });

  test("that is off, and so unseen, when the table is locked doesn't get back in", async () => {
    const table = await dealtTable();
    await join(table, "TV", "screen");
    await table.setPresent("p3", false);
    await table.ask("p1", "lock", { locked: true });
    expect(await join(table, "TV", "screen")).toMatchObject({ code: "table-locked" });
    expect(table.view("p3").players).toEqual([]);
  });

  test("that is left on keeps no bot playing, and never hosts", async () => {
    const table = await dealtTable({ people: 1, bots: ["greedy"] });
    await join(table, "TV", "screen");
    await table.setPresent("p1", false);
    const { entries } = table.runner.state;
    await table.clock.advance(3_600_000);
    expect(table.runner.state).toMatchObject({ entries, host: "p1" });
  });

  test.each([
    [1920, 800],
    [1024, 580],
    [768, 860],
  ])("of %i × %i has room for any number of seats, each clear of the others and of the piles", (width, height) => {
    for (let count = 2; count <= 10; count++) {
      const { seat, spots, card } = layOutBigFelt({ width, height }, count);
      const piles = { x: width / 2, y: height / 2, width: 3.2 * card, height: 1.4 * card };
      const boxes = [...spots.map((spot) => ({ ...spot, ...seat })), piles];
      const overlap = (a, b) =>
        Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
      expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
      expect(spots.filter(({ x }) => Math.min(x, width - x) >= seat.width / 2)).toHaveLength(count);
    }
  });
});

describe("standings", () => {
  const lines = ({ tallies }) => tallies.map(({ name, won, played }) => `${name} ${won}/${played}`);

  test("follow people through a change of name, and through leaving and coming back", async () => {
    const table = await dealtTable({ settings: { rules: ALL_WILD, firstTo: 1 } });
    await table.playUntil();
    await table.ask("p1", "rename", { name: "Mina" });
    await table.ask("p2", "leave");
    await table.clock.advance(86_400_000);
    await join(table, "player 2");
    await table.ask("p1", "start");
    await table.playUntil();
    const { standings } = table.view("p1");
    expect(lines(standings)).toEqual(["Mina 2/2", "player 2 0/2"]);
    expect(standings.latest).toEqual([
      { at: table.clock.now(), winners: ["Mina"] },
      { at: table.clock.now() - 86_400_000, winners: ["Player 1"] },
    ]);
  });

  test("don't credit a stranger with the wins of another who was given the same name", () => {
    const match = (id) => ({ at: 0, namesAreGiven: true, contestants: [{ id, name: "Kuu", bot: null, won: true }] });
    expect(lines([match("p1"), match("p2")].reduce(withMatch, NO_STANDINGS))).toEqual(["Kuu 1/1", "Kuu 1/1"]);
  });
});

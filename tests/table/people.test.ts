import { describe, expect, test } from "vitest";
import { legalMoves } from "../../src/engine/view.ts";
import { newsBetween } from "../../src/presenter/news.ts";
import { sameName } from "../../src/table/names.ts";
import { DEFAULT_LIMITS } from "../../src/table/settings.ts";
import { playerWithKey } from "../../src/table/state.ts";
import { ALL_WILD, dealtTable, handClock, tableOf } from "./harness.ts";

const OK = { ok: true };
const refusal = (code) => expect.objectContaining({ ok: false, code });
const { awayMs } = DEFAULT_LIMITS;
const ownerOf = (table, key) => playerWithKey(table.runner.state, key)?.id;

describe("seats", () => {
  test("of two who take the last seat, one sits and the other watches", async () => {
    const table = await tableOf({ people: 9 });
    await Promise.all(["A", "B"].map((name) => table.submit({ type: "join", name, key: name })));
    expect(table.view().seating.slice(9)).toEqual(["p10"]);
    expect(await table.ask("p11", "sit")).toEqual(refusal("seats-full"));
    expect(await table.ask("p1", "add-bot", { level: "easy" })).toEqual(refusal("seats-full"));
  });

  test("a latecomer sees no hand, and is dealt in next after sitting down", async () => {
    const table = await dealtTable();
    await table.submit({ type: "join", name: "Late", key: "late" });
    await table.ask("p3", "sit");
    expect(table.view("p3").round).toMatchObject({ seat: null, hand: [], legal: [] });
    await table.playUntil();
    await table.ask("p1", "start");
    expect(table.view("p3").round.hand).toHaveLength(5);
  });

  test("someone removed mid-round loses their token, while a bot plays their seat to the end", async () => {
    const table = await dealtTable({ people: 3 });
    await table.ask("p1", "remove", { player: "p2" });
    expect(ownerOf(table, "key 2")).toBeUndefined();
    expect(await table.move("p2", "draw")).toEqual(refusal("unknown-player"));
    await table.move("p1", "draw");
    await table.clock.advance(2_000);
    expect(table.runner.state.game.moves[1]).toMatch(/^1: /);
    expect(table.view()).toMatchObject({ seats: ["p1", "p2", "p3"], seating: ["p1", "p3"] });
  });

  test("a crowded table makes room by dropping a watcher who has gone, or else refuses", async () => {
    const table = await tableOf({ people: 11, limits: { ...DEFAULT_LIMITS, people: 11 } });
    const join = () => table.submit({ type: "join", name: "New", key: "new" });
    await table.setPresent("p5", false);
    expect(await join()).toEqual(refusal("table-full"));
    await table.setPresent("p11", false);
    expect(await join()).toEqual(OK);
    expect(table.player("p11")).toBeUndefined();
  });

  test("names and chat are one line of plain text, within their limits", async () => {
    const table = await tableOf({ people: 1 });
    const join = (name) => table.submit({ type: "join", name, key: name });
    for (const name of ["  <b>x</b>\n", "\u001b[31mred\u202e", "player 1", "👩‍👩‍👧"]) await join(name);
    expect(table.view().players.map(({ name }) => name)).toEqual([
      "Player 1",
      "<b>x</b>",
      "[31mred",
      "player 1 2",
      "👩‍👩‍👧",
    ]);
    expect([await join(" \u0007 "), await join("가".repeat(25))]).toEqual([refusal("bad-name"), refusal("bad-name")]);
    expect(await join("\u3164 \u2060")).toEqual(refusal("bad-name"));
    await join("Player 1\u2060");
    expect(table.view().players.at(-1).name).toBe("Player 1\u2060 3");
    expect(await table.ask("p1", "say", { text: "x".repeat(301) })).toEqual(refusal("bad-chat"));
    for (let n = 1; n <= 60; n++) await table.ask("p1", "say", { text: `line\r\n${n}` });
    expect(table.view("p1").chat.map(({ text }) => text)).toEqual(
      Array.from({ length: 50 }, (_, n) => `line ${n + 11}`),
    );
  });
});

describe("as many sit as the rules have cards for", () => {
  const rules = { preset: "mau-mau", packs: 1 };

  test("whether they join, sit, are a bot or come back", async () => {
    const table = await tableOf({ people: 7, settings: { rules } });
    expect(await table.ask("p7", "sit")).toEqual(refusal("seats-full"));
    expect(await table.ask("p1", "add-bot", { level: "easy" })).toEqual(refusal("seats-full"));
    await table.setPresent("p6", false);
    await table.clock.advance(awayMs);
    await table.submit({ type: "join", name: "New", key: "new" });
    await table.setPresent("p6", true);
    expect(await table.ask("p1", "start")).toEqual(OK);
    expect(table.view().seats).toEqual(["p1", "p2", "p3", "p4", "p5", "p8"]);
  });

  test("also when the rules changed while they were away", async () => {
    const table = await tableOf({ people: 7 });
    await table.setPresent("p2", false);
    await table.clock.advance(awayMs);
    await table.ask("p1", "configure", { settings: { rules } });
    await table.setPresent("p2", true);
    expect(await table.ask("p1", "start")).toEqual(OK);
  });
});

describe("names", () => {
  test.each(["\u2800", "\u2800 \u2800", "\u0301\u0301", "\u{1D159}", "\uFFFC", "\uFFF9"])(
    "%j shows nothing",
    async (name) => {
      const table = await tableOf({ people: 1 });
      expect(await table.submit({ type: "join", name, key: "new" })).toEqual(refusal("bad-name"));
    },
  );

  test.each([
    ["Anna", "\u0410nna"],
    ["anna", "\u0391NNA"],
    ["Joost", "J\u03BF\u043Est"],
    ["Anna", "Ａｎｎａ"],
    ["Anna", "𝖠𝗇𝗇𝖺"],
    ["Lotta Ellen", "Lotta EIIen"],
    ["Anna", "Anna\u2800"],
    ["Zoë", "Zo\u0451"],
  ])("%s passes for %s", (a, b) => expect(sameName(a, b)).toBe(true));

  test.each([
    ["Säde", "Sade"],
    ["Анна", "Anna"],
    ["민준", "민주"],
  ])("%s differs from %s", (a, b) => expect(sameName(a, b)).toBe(false));
});

test("someone is told that they didn't get a seat, but not if they took the request back", async () => {
  const table = await tableOf({ people: 3 });
  const newsAfter = async (answer) => {
    await table.ask("p3", "claim", { name: "Player 2" });
    const before = table.view("p3");
    await answer();
    return newsBetween(before, table.view("p3")).map(({ type }) => type);
  };
  expect(await newsAfter(() => table.ask("p3", "claim", { name: null }))).toEqual([]);
  expect(await newsAfter(() => table.ask("p2", "answer-claim", { player: "p3", grant: false }))).toEqual(["unclaimed"]);
});

describe("a clock that is set back an hour", () => {
  test.each([
    ["the table's timer", () => {}],
    ["a restart", (table) => table.runner.resume()],
  ])("is noticed by %s, and play goes on", async (_, notice) => {
    let behind = 0;
    const inner = handClock();
    const clock = {
      now: () => inner.now() + 7_200_000 - behind,
      at: (time, run) => inner.at(time - 7_200_000 + behind, run),
    };
    const since = clock.now();
    const table = await dealtTable({
      bots: ["normal"],
      settings: { turnSeconds: 5 },
      clock,
      reachableSince: () => since,
    });
    await table.setPresent("p2", false);
    behind = 3_600_000;
    notice(table);
    await inner.advance(5000);
    expect(table.view().deadline - clock.now()).toBeLessThanOrEqual(5000);
    await inner.advance(awayMs);
    expect(table.player("p2").away).toBe(true);
    expect(table.view().round.moves).toBeGreaterThan(3);
  });
});

describe("absence", () => {
  test("a bot plays the seat after the stated time, and hands it back", async () => {
    const table = await dealtTable();
    await table.move("p1", "draw");
    await table.setPresent("p2", false);
    await table.clock.advance(awayMs - 1);
    expect(table.view().round.moves).toBe(1);
    await table.clock.advance(10_000);
    expect(table.onTurn()).toBe("p1");
    await table.setPresent("p2", true);
    await table.playUntil(() => table.onTurn() === "p2");
    const { seq } = table.view();
    await table.clock.advance(10 * awayMs);
    expect(table.view()).toMatchObject({ seq, status: "playing" });
  });

  test("with everyone gone the table waits, even for a watcher, and the first one back gives the others time", async () => {
    const table = await dealtTable({ bots: ["normal"], settings: { turnSeconds: 60 } });
    await table.setPresent("p1", false);
    await table.setPresent("p2", false);
    await table.clock.advance(3_600_000);
    expect(table.view()).toMatchObject({ waiting: true, deadline: null, round: { moves: 0 } });

    await table.setPresent("p2", true);
    expect(table.view().deadline).toBe(table.clock.now() + 60_000);
    await table.clock.advance(awayMs - 1);
    expect(table.view().round.moves).toBe(0);
    await table.setPresent("p2", false);
    await table.submit({ type: "join", name: "Watcher", key: "watcher" });
    await table.clock.advance(3_600_000);
    expect(table.view()).toMatchObject({ waiting: true, round: { moves: 0 } });
  });

  test("the host role passes on while the creator is away, and for good if they leave", async () => {
    const table = await tableOf({ people: 3 });
    await table.setPresent("p1", false);
    await table.clock.advance(awayMs - 1);
    expect(table.view().host).toBe("p1");
    await table.clock.advance(1);
    expect(table.view().host).toBe("p2");
    await table.setPresent("p1", true);
    expect(table.view().host).toBe("p1");
    await table.ask("p2", "stand");
    await table.ask("p1", "leave");
    expect(table.view().host).toBe("p3");
  });

  test("a watcher is host only until one of the round's players is back", async () => {
    const table = await dealtTable();
    await table.submit({ type: "join", name: "Watcher", key: "key 3" });
    await table.ask("p3", "sit");
    for (const player of ["p1", "p2"]) await table.setPresent(player, false);
    await table.clock.advance(awayMs);
    expect(table.view().host).toBe("p3");
    await table.setPresent("p2", true);
    expect(table.view().host).toBe("p2");
    await table.setPresent("p2", false);
    await table.clock.advance(awayMs - 1);
    expect(table.view().host).toBe("p2");
  });
});

describe("who is away", () => {
  async function goAway(table, ...players) {
    for (const player of players) await table.setPresent(player, false);
    await table.clock.advance(awayMs);
  }

  test("gives way to a newcomer and sits the deal out, but keeps their wins and is in again on returning", async () => {
    const table = await dealtTable({ people: 10, settings: { firstTo: 9 } });
    await table.playUntil();
    const wins = table.view().players.map((player) => player.wins);
    await goAway(table, ...table.view().seating.slice(1));
    await table.submit({ type: "join", name: "New", key: "new" });
    await table.ask("p1", "start");
    expect(table.view().seats).toEqual(["p1", "p11"]);
    expect(table.view().players.map((player) => player.wins)).toEqual([...wins, 0]);

    await table.ask("p11", "stand");
    for (const player of ["p2", "p10"]) await table.setPresent(player, true);
    await table.playUntil();
    await table.ask("p1", "start");
    expect(table.view().seats).toEqual(["p1", "p2", "p10"]);
  });

  test("is dealt in if it takes them to make a game", async () => {
    const table = await tableOf({ people: 3 });
    await goAway(table, "p2", "p3");
    await table.ask("p1", "start");
    expect(table.view().seats).toEqual(["p1", "p2"]);
  });

  test("isn't made to miss a call by the bot that plays for them", async () => {
    const forgetful = async (view) => ({ ...legalMoves(view)[0], call: false });
    const rules = { ...ALL_WILD, handSize: 2 };
    const table = await dealtTable({ settings: { rules }, think: forgetful });
    await goAway(table, "p1");
    expect(table.view().round).toMatchObject({ sizes: [1, 2], exposed: null });
  });
});

describe("who is idle", () => {
  const wait = 2 * awayMs;

  test("on their turn can be given a bot after the wait, and any request brings them back", async () => {
    const table = await dealtTable({ people: 3 });
    const mark = (player) => table.ask("p3", "mark-idle", { player });
    await table.clock.advance(wait - 1);
    expect(await mark("p1")).toEqual(refusal("not-idle"));
    await table.clock.advance(1);
    expect([await mark("p2"), await mark("p1")]).toEqual([refusal("not-idle"), OK]);
    await table.ask("p1", "nonce", { commitment: table.view().nextCommitment, nonce: "ab" });
    await table.clock.advance(5000);
    expect(table.view()).toMatchObject({ host: "p3", players: [{ present: false, idle: true }, {}, {}] });
    expect(table.view().round.moves).toBeGreaterThan(0);
    expect(await table.ask("p1", "add-bot", { level: "easy" })).toEqual(OK);
    expect(table.player("p1")).toMatchObject({ present: true, idle: false, away: false });
  });

  test("under a clock can be given a bot once it has run out on them twice", async () => {
    const table = await dealtTable({ settings: { rules: { ...ALL_WILD, afterDraw: "may-play" }, turnSeconds: 10 } });
    for (const timeouts of [1, 2]) {
      expect(await table.ask("p2", "mark-idle", { player: "p1" })).toEqual(refusal("not-idle"));
      await table.clock.advance(10_000);
      expect(table.player("p1").timeouts).toBe(timeouts);
      await table.move("p2", table.likelyMove());
    }
    expect(await table.ask("p2", "mark-idle", { player: "p1" })).toEqual(OK);
  });

  test("as host is not saved by what visitors do, or by a phone that reconnects", async () => {
    const table = await tableOf();
    for (const [index, key] of ["a", "b"].entries()) {
      await table.clock.advance(wait / 2 - 1);
      await table.submit({ type: "join", name: key, key });
      await table.ask(`p${3 + index}`, "leave");
      for (const present of [false, true]) await table.setPresent("p1", present);
    }
    await table.clock.advance(2);
    expect(await table.ask("p2", "mark-idle", { player: "p1" })).toEqual(OK);
  });

  test("as host gets the whole wait from when the first guest comes", async () => {
    const table = await tableOf({ people: 1 });
    await table.clock.advance(10 * wait);
    await table.submit({ type: "join", name: "First", key: "first" });
    expect(await table.ask("p2", "mark-idle", { player: "p1" })).toEqual(refusal("not-idle"));
  });

  test("as host loses the role to whoever asks, but not while they are doing something", async () => {
    const table = await tableOf({ people: 3 });
    await table.clock.advance(wait - 1);
    await table.ask("p1", "editing", { editing: true });
    await table.clock.advance(wait - 1);
    await table.ask("p2", "say", { text: "Well?" });
    expect(await table.ask("p3", "mark-idle", { player: "p1" })).toEqual(refusal("not-idle"));
    await table.clock.advance(1);
    await table.ask("p3", "mark-idle", { player: "p1" });
    expect(table.view()).toMatchObject({ host: "p3", editing: false });
    await table.ask("p3", "start");
    expect(table.view().seats).toEqual(["p2", "p3"]);
  });
});

describe("keeping people out", () => {
  test("a removed device stays out until let in, and then has its name again without a number", async () => {
    const table = await dealtTable();
    const rejoin = () => table.submit({ type: "join", name: "Player 2", key: "key 2" });
    await table.ask("p1", "remove", { player: "p2" });
    expect(await rejoin()).toEqual(refusal("kept-out"));
    await table.ask("p1", "let-in", { player: "p2" });
    await rejoin();
    expect(table.player("p3").name).toBe("Player 2");
  });

  test("a locked table takes nobody new, but a seat's code works, and the lock goes with the last person", async () => {
    const table = await tableOf({ people: 1 });
    const join = () => table.submit({ type: "join", name: "New", key: "new" });
    await table.ask("p1", "lock", { locked: true });
    expect(await join()).toEqual(refusal("table-locked"));
    await table.submit({ type: "offer-transfer", player: "p1", codeHash: "code" });
    expect(await table.submit({ type: "redeem-transfer", codeHash: "code", key: "tablet" })).toEqual(OK);
    await table.ask("p1", "leave");
    expect([await join(), table.view().host]).toEqual([OK, "p2"]);
  });
});

test("a taken name gets its number within the length limit", async () => {
  const table = await tableOf({ people: 1 });
  for (const key of ["a", "b"]) await table.submit({ type: "join", name: "Anna-Liisa Korhonen-Ahos", key });
  expect(table.player("p3").name).toBe("Anna-Liisa Korhonen-Ah 2");
});

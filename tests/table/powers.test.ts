import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../src/table/settings.ts";
import { playerWithKey } from "../../src/table/state.ts";
import { dealtTable } from "./harness.ts";

const OK = { ok: true };
const { awayMs, transferMs } = DEFAULT_LIMITS;
const ownersOf = (table, ...keys) => keys.map((key) => playerWithKey(table.runner.state, key)?.id);
const askWith = (table, key, type, fields) =>
  table.submit({ type: "request", player: ownersOf(table, key)[0], key, request: { type, ...fields } });
const grant = (table, by, fields) => table.ask(by, "answer-claim", { player: "p4", grant: true, ...fields });

/** Three people in a round, and p4, who watches with the key "new". */
async function claimedTable(name, absent = []) {
  const table = await dealtTable({ people: 3 });
  await table.submit({ type: "join", name: "Again", key: "new" });
  for (const player of absent) await table.setPresent(player, false);
  await table.clock.advance(awayMs);
  expect(await table.ask("p4", "claim", { name })).toEqual(OK);
  return table;
}

describe("a stand-in", () => {
  test("can't remove the maker", async () => {
    const table = await claimedTable("Player 1", ["p1"]);
    expect(await table.ask("p2", "remove", { player: "p1" })).toMatchObject({
      code: "maker-stays",
    });
    expect(await table.ask("p2", "remove", { player: "p3" })).toEqual(OK);
  });

  const rejoin = (table, key) => table.submit({ type: "join", name: "Back", key });

  test("gives a seat wholly, but its first device can take it back, however far it is passed on", async () => {
    const table = await claimedTable("Player 1", ["p1"]);
    await grant(table, "p2");
    expect(ownersOf(table, "key 1", "new")).toEqual([undefined, "p1"]);
    for (let n = 1; n <= 9; n++) {
      await table.submit({ type: "join", name: "Player 1", key: `friend ${n}`, as: "claimant" });
      await table.setPresent("p1", false);
      await table.clock.advance(awayMs);
      await table.ask("p2", "answer-claim", { player: `p${4 + n}`, grant: true });
    }
    await askWith(table, "friend 9", "lock", { locked: true });
    await table.submit({ type: "offer-transfer", player: "p1", key: "friend 9", codeHash: "code" });

    expect(await rejoin(table, "key 1")).toEqual(OK);
    expect(ownersOf(table, "key 1", "friend 9")).toEqual(["p1", undefined]);
    expect(table.view("p2").chat.at(-1)).toMatchObject({ type: "reclaimed", name: "Player 1" });
    expect(await rejoin(table, "new")).toMatchObject({ code: "table-locked" });
    expect(await table.submit({ type: "redeem-transfer", codeHash: "code", key: "x" })).toMatchObject({ ok: false });
  });

  test.each([
    ["the maker's yes ends that", false, ["p1"], [undefined, "p3"]],
    ["the maker's and the new holder's yes end that", true, ["p1", "p3"], [undefined, "p3"]],
    ["the new holder's yes alone doesn't end that", true, ["p3"], ["p3", undefined]],
  ])("gives a seat that can be taken back, and %s", async (_, present, sayYes, owners) => {
    const table = await claimedTable("Player 3", ["p1", "p3"]);
    await grant(table, "p2");
    await table.setPresent("p1", true);
    await table.ask("p1", "lock", { locked: true });
    await table.setPresent("p3", present);
    await table.clock.advance(awayMs);
    await table.submit({ type: "join", name: "Player 3", key: "latest", as: "claimant" });
    for (const by of sayYes) expect(await grant(table, by, { player: "p5" })).toEqual(OK);
    await rejoin(table, "key 3");
    expect(ownersOf(table, "key 3", "latest")).toEqual(owners);
  });

  test("gives a seat that is given up by leaving, and nobody waits for it", async () => {
    const table = await claimedTable("Player 3", ["p1", "p3"]);
    await grant(table, "p2");
    await askWith(table, "new", "leave");
    expect([table.player("p3").left, table.view().seating]).toEqual([true, ["p1", "p2"]]);
    await rejoin(table, "key 3");
    expect(ownersOf(table, "key 3")).toEqual(["p5"]);
  });

  test("can't be rid of the maker, or give other seats for good, through the maker's seat", async () => {
    const table = await claimedTable("Player 1", ["p1", "p3"]);
    await grant(table, "p2");
    await table.submit({ type: "join", name: "Player 3", key: "friend", as: "claimant" });
    await askWith(table, "new", "answer-claim", { player: "p5", grant: true });
    await askWith(table, "new", "lock", { locked: true });
    await askWith(table, "new", "leave");
    for (const key of ["key 1", "key 3"]) await rejoin(table, key);
    expect(ownersOf(table, "key 1", "key 3", "friend")).toEqual(["p6", "p3", undefined]);
    expect(table.view("p6")).toMatchObject({ creator: "p6", host: "p6" });
  });
});

describe("at a locked table", () => {
  async function knock(name, absent) {
    const table = await dealtTable({ people: 3 });
    await table.ask("p1", "say", { text: "Private" });
    await table.ask("p1", "lock", { locked: true });
    await table.setPresent(absent, false);
    await table.clock.advance(awayMs);
    return [table, await table.submit({ type: "join", name, key: "new", as: "claimant" })];
  }

  test.each([
    ["a player", "player 3", "p3", "p1"],
    ["the maker", "Player 1", "p1", "p2"],
  ])("%s can ask for their seat, and sees nothing until they have it", async (_, name, seat, host) => {
    const [table] = await knock(name, seat);
    expect(table.view("p4")).toMatchObject({ round: null, chat: [], seating: [], players: [{ id: "p4" }] });
    expect(await table.ask("p4", "sit")).toMatchObject({ ok: false });
    expect(table.view(host).players.at(-1)).toMatchObject({ outside: true, claims: seat });
    await grant(table, host, { seat });
    expect(ownersOf(table, "new")).toEqual([seat]);
  });

  test("nobody else gets a token, and a no ends it", async () => {
    expect((await knock("Nobody", "p3"))[1]).toMatchObject({ code: "no-such-player" });
    const [table] = await knock("Player 3", "p3");
    await grant(table, "p1", { grant: false });
    expect([ownersOf(table, "new"), table.view("p1").players.length]).toEqual([[undefined], 3]);
  });
});

describe("a claim", () => {
  test("is by name, not from within the round, and the maker's yes ends the old token", async () => {
    const table = await claimedTable(" PLAYER 2 ", ["p2"]);
    expect(await table.ask("p1", "claim", { name: "Player 2" })).toMatchObject({ code: "already-playing" });
    expect(await table.ask("p4", "claim", { name: "Nobody" })).toMatchObject({ code: "no-such-player" });
    for (const by of ["p3", "p4"]) expect(await grant(table, by)).toEqual({ ok: false, code: "not-host" });
    expect([await grant(table, "p1", { seat: "p2" }), await grant(table, "p1", { seat: "p2" })]).toEqual([OK, OK]);
    expect([ownersOf(table, "new", "key 2"), table.player("p4")]).toEqual([["p2", undefined], undefined]);
  });

  test.each([
    ["Player 2", "Player 1"],
    ["Player 2", null, "Player 1"],
    ["Player 1", "Player 2", "Player 1"],
  ])("is granted for the seat that was shown, not after a switch: %s, %s", async (first, ...later) => {
    const table = await claimedTable(first, ["p2"]);
    for (const name of later) await table.ask("p4", "claim", { name });
    for (const seat of ["p2", undefined])
      expect(await grant(table, "p1", { seat })).toMatchObject({ code: "claim-changed" });
    await grant(table, "p1", { grant: false });
    await table.ask("p4", "claim", { name: "Player 2" });
    await grant(table, "p1");
    expect(ownersOf(table, "new")).toEqual(["p2"]);
  });

  test("by the host takes another player's yes", async () => {
    const table = await claimedTable("Player 1", ["p1", "p2", "p3"]);
    expect(await grant(table, "p4")).toMatchObject({ code: "own-claim" });
    await table.submit({ type: "join", name: "Friend", key: "friend" });
    expect(await grant(table, "p5")).toMatchObject({ code: "not-host" });
    await table.ask("p5", "sit");
    await grant(table, "p5");
    expect(ownersOf(table, "new", "key 1")).toEqual(["p1", undefined]);
  });

  test.each([
    ["says yes", (table) => grant(table, "p2"), ["p2", undefined]],
    [
      "says no",
      (table) => grant(table, "p2", { grant: false }).then(() => table.setPresent("p2", false)),
      ["p4", "p2"],
    ],
    ["reloads", (table) => table.setPresent("p2", false).then(() => table.setPresent("p2", true)), ["p4", "p2"]],
    ["closes the page", (table) => table.setPresent("p2", false), ["p2", undefined]],
  ])("that the host approves waits for a holder who is there, and who then %s", async (_, answer, owners) => {
    const table = await claimedTable("Player 2");
    expect([await grant(table, "p1"), ownersOf(table, "new")]).toEqual([OK, ["p4"]]);
    await answer(table);
    await table.clock.advance(awayMs);
    expect(ownersOf(table, "new", "key 2")).toEqual(owners);
  });
});

test("a transfer code works once, and not after it expires", async () => {
  const table = await dealtTable();
  const redeem = async (codeHash, key) => (await table.submit({ type: "redeem-transfer", codeHash, key })).code;
  await table.submit({ type: "offer-transfer", player: "p2", codeHash: "first" });
  const codes = [await redeem("wrong", "thief"), await redeem("first", "tablet"), await redeem("first", "late")];
  expect([codes, ownersOf(table, "tablet")]).toEqual([["bad-code", undefined, "bad-code"], ["p2"]]);
  await table.submit({ type: "offer-transfer", player: "p2", codeHash: "second" });
  await table.clock.advance(transferMs);
  expect(await redeem("second", "late")).toBe("bad-code");
});

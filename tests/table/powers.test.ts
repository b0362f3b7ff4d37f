import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { may, POWERS, ROLES } from "../../src/table/powers.ts";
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

test("the docs show the table of powers", () => {
  const [section] = /## Who may do what[^#]*#requests[^#]*/.exec(readFileSync("docs/online.md", "utf8"));
  const [heading, , ...rows] = section.match(/^\|.*/gm).map((row) =>
    row
      .split("|")
      .map((cell) => cell.trim())
      .slice(2, -1),
  );
  expect(heading.slice(0, -1)).toEqual(ROLES);
  expect(rows).toEqual(
    Object.entries(POWERS).map(([power, { requests }]) => [
      ...ROLES.map((role) => (may(role, power) ? "yes" : "no")),
      requests.map((type) => `\`${type}\``).join(" "),
    ]),
  );
});

describe("a stand-in", () => {
  test("can't remove the maker", async () => {
    const table = await claimedTable("Player 1", ["p1"]);
    expect(await table.ask("p2", "remove", { player: "p1" })).toMatchObject({
      code: "maker-stays",
    });
    expect(await table.ask("p2", "remove", { player: "p3" })).toEqual(OK);
  });

  test("only lends a seat: nothing that the borrower does locks its first token out", async () => {
    const table = await claimedTable("Player 1", ["p1"]);
    await grant(table, "p2");
    expect(table.view().chat).toMatchObject([{ type: "reclaimed", name: "Player 1" }]);
    for (let device = 0; device < 9; device++) {
      const key = device === 0 ? "new" : `tab ${device - 1}`;
      await table.submit({ type: "offer-transfer", player: "p1", key, codeHash: "code" });
      await table.submit({ type: "redeem-transfer", codeHash: "code", key: `tab ${device}` });
    }
    await table.submit({ type: "join", name: "Friend", key: "friend" });
    await table.ask("p5", "claim", { name: "Player 1" });
    await askWith(table, "tab 8", "answer-claim", { player: "p5", grant: true });
    expect(ownersOf(table, "key 1", "friend")).toEqual(["p1", "p1"]);
    await table.playUntil();
    expect(await askWith(table, "friend", "claim", { name: "Player 2" })).toMatchObject({ code: "seat-lent" });
    await askWith(table, "friend", "remove", { player: "p1" });
    expect(ownersOf(table, "key 1", "friend")).toEqual(["p1", undefined]);
  });

  test.each([
    [false, undefined],
    [true, "p1"],
  ])("makes a loan that the first token can end (keep: %s)", async (keep, owner) => {
    const table = await claimedTable("Player 1", ["p1"]);
    await grant(table, "p2");
    expect(table.player("p1").lentTo).toEqual(["new"]);
    await askWith(table, "key 1", "end-loan", { keep });
    expect([ownersOf(table, "new"), table.player("p1").lentTo]).toEqual([[owner], []]);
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
    expect(ownersOf(table, "new", "key 1")).toEqual(["p1", "p1"]);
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

import { describe, expect, test } from "vitest";
import { verifyRecord } from "../../src/engine/records/verify.ts";
import { nextStarter, resolveRules } from "../../src/index.ts";
import { dealtTable, tableOf, tableWhere } from "./harness.ts";

const OK = { ok: true };
const refusal = (code) => expect.objectContaining({ ok: false, code });

describe("dealing", () => {
  test("only the host deals, once, and only to seats that can be dealt", async () => {
    const table = await tableOf({ people: 1, settings: { rules: { packs: 1, handSize: 15 } } });
    expect(await table.ask("p1", "start")).toEqual(refusal("cannot-deal"));
    await table.ask("p1", "configure", { settings: { rules: "classic" } });
    for (const name of ["B", "C", "D"]) await table.submit({ type: "join", name, key: name });
    await table.ask("p1", "configure", { settings: { rules: { packs: 1, handSize: 15 } } });
    expect((await table.ask("p1", "start")).detail).toMatch(/leaves no stock/);
    await table.ask("p4", "stand");
    expect(await table.ask("p2", "start")).toEqual(refusal("not-host"));
    expect(await Promise.all([table.ask("p1", "start"), table.ask("p1", "start")])).toEqual([
      OK,
      refusal("round-in-progress"),
    ]);
    expect(table.view()).toMatchObject({ roundNumber: 1, seats: ["p1", "p2", "p3"] });
  });

  test("the seed is the committed secret and the nonces given, and stays secret until the end", async () => {
    const table = await tableOf({ bots: ["greedy"] });
    const commitment = table.view().nextCommitment;
    const nonce = "ab".repeat(16);
    expect(await table.ask("p2", "nonce", { commitment: "old", nonce })).toEqual(refusal("wrong-commitment"));
    expect(await table.ask("p2", "nonce", { commitment, nonce })).toEqual(OK);
    expect(await table.ask("p2", "nonce", { commitment, nonce })).toEqual(OK);
    expect(await table.ask("p2", "nonce", { commitment, nonce: "cd".repeat(16) })).toEqual(refusal("nonce-given"));
    expect(JSON.stringify(table.view("p1"))).not.toContain(nonce);

    await table.ask("p1", "start");
    const { hand } = table.view("p2").round;
    expect(table.view().nextCommitment).not.toBe(commitment);
    expect(JSON.stringify([table.view(), table.view("p1"), table.view("p2")])).not.toMatch(/secret|key \d/);
    await table.playUntil();
    const { record } = table.view();
    expect(record.proof.nonces).toEqual(["", nonce, ""]);
    expect(verifyRecord(record, { commitment, seat: 1, nonce, hand })).toMatchObject({ ok: true, proof: true });
  });

  test("a match ends at the set number of wins, the starter follows the rules, and a rematch starts from nil", async () => {
    const table = await dealtTable({ people: 3, settings: { rules: "yksi-kortti", firstTo: 2 } });
    const wins = [0, 0, 0];
    for (;;) {
      await table.playUntil();
      const { deal, places } = table.view().record;
      wins[places.indexOf(1)]++;
      expect(table.view().players.map((player) => player.wins)).toEqual(wins);
      if (wins.includes(2)) break;
      expect(table.view().champions).toEqual([]);
      await table.ask("p1", "start");
      expect(table.round().turn).toBe(nextStarter(resolveRules("yksi-kortti"), deal.starter, places));
      expect(table.view().round).toMatchObject({ attack: null, named: null, direction: 1 });
    }
    expect(table.view().champions).toEqual([`p${wins.indexOf(2) + 1}`]);
    await table.ask("p1", "start");
    expect(table.view().players.map((player) => player.wins)).toEqual([0, 0, 0]);
  });

  test("a host who doesn't deal can't hold up guests who are ready", async () => {
    const table = await dealtTable({ people: 3 });
    await table.playUntil();
    await table.ask("p2", "ready");
    await table.clock.advance(60_000);
    expect(table.view().status).toBe("over");
    await table.ask("p3", "ready");
    await table.clock.advance(15_000);
    expect(table.view()).toMatchObject({ status: "playing", roundNumber: 2, dealsAt: null });
  });

  test("a guest can be unready again, a change makes them so, and there is no deal while the host edits", async () => {
    const table = await dealtTable();
    await table.playUntil();
    for (const stop of [
      ["p2", "unready"],
      ["p1", "configure", { settings: { rules: "pesten" } }],
      ["p1", "editing", { editing: true }],
    ]) {
      await table.ask("p2", "ready");
      await table.clock.advance(14_000);
      await table.ask(...stop);
      await table.clock.advance(20_000);
      expect(table.view().status).toBe("over");
    }
    await table.setPresent("p1", false);
    expect(table.view().dealsAt).toBe(table.clock.now() + 15_000);
  });

  test("the rules are fixed during a round, but the clock and the pace are not", async () => {
    const table = await dealtTable();
    const configure = (settings) => table.ask("p1", "configure", { settings });
    expect(await configure({ rules: "pesten" })).toEqual(refusal("round-in-progress"));
    expect((await configure({ rules: { atacks: {} } })).detail).toMatch(/did you mean "attacks"/);
    expect((await configure({ callSeconds: 6 })).detail).toMatch(/callSeconds .* 1 to 5/);
    await table.clock.advance(60_000);
    expect(await configure({ turnSeconds: 20, paceMs: 0 })).toEqual(OK);
    expect(table.view().deadline).toBe(table.clock.now() + 20_000);
  });
});

describe("moves", () => {
  test("a repeated id is accepted and not applied again, also in the next round", async () => {
    const table = await dealtTable();
    const sent = { id: "once", seq: table.view().seq };
    expect(await Promise.all([table.move("p1", "draw", sent), table.move("p1", "draw", sent)])).toEqual([OK, OK]);
    expect(await table.move("p2", "draw", { id: "once" })).toEqual(OK);
    expect(table.view().round.sizes).toEqual([8, 8]);
    await table.playUntil();
    await table.ask("p1", "start");
    expect(await table.move("p1", "draw", sent)).toEqual(OK);
    expect(table.view().round.moves).toBe(0);
  });

  test("a turn move is stale after another turn move, but not after chat or a newcomer", async () => {
    const table = await dealtTable();
    const { seq } = table.view();
    await table.ask("p2", "say", { text: "hello" });
    await table.setPresent("p2", false);
    expect(table.view().seq).toBe(seq);
    await table.submit({ type: "join", name: "Late", key: "late" });
    expect(await table.move("p1", "draw", { seq })).toEqual(OK);
    expect(await table.move("p2", "draw", { seq })).toEqual(refusal("stale"));
    expect(await table.move("p2", "draw", { seq: seq + 99 })).toEqual(refusal("stale"));
    expect(await table.move("p2", "catch", { seq })).toEqual(refusal("nothing-to-catch"));
    expect(await table.move("p2", "catch", { seq: seq - 1 })).toEqual(refusal("stale"));
    expect(await table.move("p2", "5Z")).toEqual(refusal("bad-move"));
    expect(await table.move("p3", "draw")).toEqual(refusal("not-seated"));
  });

  test("when the clock runs out the seat draws and passes, even with a card to play", async () => {
    const options = { settings: { rules: "pesten", turnSeconds: 10 } };
    const table = await tableWhere(
      options,
      ({ round }) => round().legal.length > 1 && round().view(null).step === "open" && !round().view(null).attack,
    );
    const seat = table.round().turn;
    await table.clock.advance(9_999);
    expect(table.round().turn).toBe(seat);
    await table.clock.advance(1);
    expect(table.runner.state.game.moves.slice(-2)).toEqual([`${seat}: draw`, `${seat}: pass`]);
  });

  test("when the clock runs out on a seat that must play, it plays", async () => {
    const table = await tableWhere(
      { settings: { rules: { voluntaryDraw: false }, turnSeconds: 10 } },
      ({ round }) => round().check("draw") === "must-play",
    );
    await table.clock.advance(10_000);
    expect(table.round().events[0].type).toBe("play");
  });

  test("a bot takes its pace, and a failed one is replaced", async () => {
    const errors = [];
    const think = () => Promise.reject(new Error("The worker died."));
    const table = await dealtTable({
      people: 1,
      bots: ["expert"],
      settings: { paceMs: 700 },
      think,
      onError: (error) => errors.push(error),
    });
    await table.move("p1", "draw");
    await table.clock.advance(699);
    expect(table.view().round.moves).toBe(1);
    await table.clock.advance(1);
    expect(table.view().round.moves).toBe(2);
    expect(errors[0].message).toBe("The worker died.");
  });

  test("a bot's thought outlasts changes that leave the round alone, so they can't hold up its turn", async () => {
    const thoughts = [];
    const think = () => new Promise((resolve) => thoughts.push(resolve));
    const table = await dealtTable({ people: 1, bots: ["expert"], think });
    await table.move("p1", "draw");
    await table.clock.advance(5000);
    await table.submit({ type: "join", name: "Watcher", key: "key 3" });
    await table.ask("p3", "rename", { name: "Fidget" });
    expect(thoughts).toHaveLength(1);
    thoughts[0]({ type: "draw" });
    await table.clock.advance(0);
    expect(table.view().round.moves).toBe(2);
  });

  test("a bot's move that arrives after its player has come back and moved is dropped", async () => {
    const thoughts = [];
    const table = await dealtTable({ think: () => new Promise((resolve) => thoughts.push(resolve)) });
    await table.setPresent("p1", false);
    await table.clock.advance(40_000);
    await table.setPresent("p1", true);
    await table.move("p1", "draw");
    expect(thoughts).toHaveLength(1);
    thoughts[0]({ type: "draw" });
    await table.clock.advance(60_000);
    expect(table.view().round.moves).toBe(1);
  });
});

describe("the call", () => {
  const exposed = ({ round }) => round().exposed !== null;

  test("the window protects a seat for its length, and then a catch costs the penalty once", async () => {
    const table = await tableWhere({ settings: { rules: "korean", callSeconds: 3 } }, exposed);
    const seat = table.round().exposed;
    const other = `p${2 - seat}`;
    await table.clock.advance(2_999);
    expect(await table.move(other, "catch")).toEqual(refusal("too-soon"));
    await table.clock.advance(1);
    expect(await table.move(other, "catch")).toEqual(OK);
    expect(await table.move(other, "catch")).toEqual(refusal("nothing-to-catch"));
    expect(table.view().round.sizes[seat]).toBe(2);
  });

  test("in a race, a call made with the card is dropped and there is no window", async () => {
    const leavesOne = (table) => table.likelyMove() !== "draw" && table.round().hand(table.round().turn).length === 2;
    const table = await tableWhere({ settings: { rules: "korean", callStyle: "race" } }, leavesOne);
    const seat = table.round().turn;
    await table.move(table.onTurn(), `${table.likelyMove()}!`);
    expect(table.round().exposed).toBe(seat);
    expect(await table.move(`p${2 - seat}`, "catch")).toEqual(OK);
  });

  test("in a race, a bot calls after a pause in which it can be caught", async () => {
    const options = { people: 1, bots: ["greedy"], settings: { rules: "korean", callStyle: "race" } };
    const table = await tableWhere(options, ({ round }) => round().exposed === 1);
    await table.clock.advance(500);
    expect(table.round().exposed).toBe(1);
    await table.clock.advance(1_200);
    expect(table.runner.state.game.moves.at(-1)).toBe("1: call");
  });

  test("a bot on turn waits out the window, and catches a person who forgets", async () => {
    const options = { people: 1, bots: ["greedy"], settings: { rules: "korean", paceMs: 0 } };
    const table = await tableWhere(options, ({ round }) => round().exposed === 0 && round().turn === 1);
    await table.clock.advance(1_500);
    expect(table.round().exposed).toBe(0);
    const before = table.runner.state.game.moves.length;
    await table.clock.advance(1_500);
    expect(table.runner.state.game.moves.at(before)).toBe("1: catch");
  });
});

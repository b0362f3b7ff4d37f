import { expect, onTestFinished, test } from "vitest";
import { chooseMove, verifyRecord } from "../../src/index.ts";
import { hostTable, joinTable, TableError } from "../../src/online.ts";
import { ALL_WILD, startSite } from "../server/harness.ts";
import { onecard } from "../support/cli.ts";

function closedLater(table) {
  onTestFinished(table.close);
  return table;
}

async function playRound(table, number) {
  for await (const state of table) {
    if (state.roundNumber < number) continue;
    if (state.status === "over") return state;
    if (state.round.legal.length === 0) continue;
    expect(await table.play(chooseMove(state.round, { level: "greedy", seed: "" }))).toEqual({ ok: true });
  }
  return null;
}

test("two programs play at a table, and the commands read its rounds from its link", async () => {
  const site = await startSite();
  const host = closedLater(await hostTable(site.url, { name: "Mina", rules: { ...ALL_WILD, callPenalty: 0 } }));
  const guest = closedLater(await joinTable(host.link, { name: "Joost" }));
  expect(await guest.start()).toMatchObject({ ok: false, code: "not-host" });
  expect(await onecard(["review", host.link])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/No round has ended/),
  });
  await guest.say("hoi");

  let state;
  for (const number of [1, 2]) {
    await host.start();
    [state] = await Promise.all([playRound(host, number), playRound(guest, number)]);
  }
  expect(state).toMatchObject({ names: ["Mina", "Joost"], seated: true, chat: [{ name: "Joost", text: "hoi" }] });
  expect(verifyRecord(state.record)).toMatchObject({ ok: true, proof: true });

  const [review, verify, replay] = await Promise.all([
    onecard(["review", host.link, "--playouts", "20", "--json"]),
    onecard(["verify", host.link]),
    onecard(["replay", host.link, "--json"]),
  ]);
  expect(JSON.parse(review.stdout).chances).toHaveLength(state.record.moves.length + 1);
  expect(verify.stdout).toContain("Round 2: Verified.");
  expect(JSON.parse(replay.stdout).position.seed).toBe(state.record.deal.seed);

  // Closing ends the loop, and the token brings the player back.
  const waiting = playRound(guest, 3);
  guest.close();
  expect(await waiting).toBeNull();
  const back = closedLater(await joinTable(host.link, { token: guest.token }));
  expect(back.state().round.seat).toBe(1);
  expect(await back.leave()).toEqual({ ok: true });
  await expect(joinTable(host.link, { token: guest.token })).rejects.toMatchObject({ code: "unknown-player" });
}, 60_000);

test("a table that can't be joined is named", async () => {
  const site = await startSite();
  await expect(joinTable("hello", { name: "A" })).rejects.toBeInstanceOf(TableError);
  await expect(joinTable(`${site.url}/#/t/${"0".repeat(32)}`, { name: "A" })).rejects.toMatchObject({
    code: "no-such-table",
  });
  await expect(hostTable(site.url, { name: "A", rules: { preset: "nope" } })).rejects.toThrow(/nope/);
});

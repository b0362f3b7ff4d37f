// What a device concludes of a deal, with the real witness at a real table.
import { expect, test } from "vitest";
import { Witness } from "../../src/client/witness.ts";
import { seedOf } from "../../src/engine/records/record.ts";
import { assuranceOf, verifyRecord } from "../../src/engine/records/verify.ts";
import { ALL_WILD, tableOf } from "./harness.ts";

/** `tamper` stands for a server that changes a deal's nonces, which it knows by then. */
async function witnessedTable(options) {
  const table = await tableOf({ settings: { rules: ALL_WILD, firstTo: 9 }, ...options });
  const witnesses = new Map();
  const look = async () => {
    for (const [player, witness] of witnesses) witness.see(table.view(player));
    await table.clock.advance(0);
  };
  return {
    async connect(player) {
      witnesses.set(player, new Witness(new Map(), (request) => table.submit({ type: "request", player, request })));
      await look();
    },
    async playRound(tamper) {
      if (tamper) {
        const { seating, players, secret, nextCommitment: commitment } = table.runner.state;
        const nonces = tamper(seating.map((id) => players.find((player) => player.id === id).nonce));
        const deal = { players: nonces.length, seed: seedOf(secret, nonces), starter: 0 };
        const proof = { commitment, secret, nonces };
        table.journal.log.push({ type: "dealt", seats: seating, deal, proof, nextSecret: "x", at: table.clock.now() });
        await table.runner.catchUp();
      } else await table.ask("p1", "start");
      await look();
      await table.playUntil();
      const { record, roundNumber } = table.view("p1");
      return [...witnesses.values()].map((witness) => {
        const verdict = verifyRecord(record, witness.of(roundNumber));
        return { ...verdict, assurance: assuranceOf(verdict, witness.of(roundNumber)) };
      });
    },
  };
}

test("with only bots beside you, the deal is vouched for, unless a bot's seat has a nonce", async () => {
  const table = await witnessedTable({ people: 1, bots: ["greedy"] });
  await table.connect("p1");
  expect(await table.playRound()).toMatchObject([{ assurance: "full" }]);
  expect(await table.playRound(([own]) => [own, "picked"])).toMatchObject([{ ok: false, type: "bot-nonce" }]);
});

test("in a first round only the last to come can vouch for the deal, and from the second everyone", async () => {
  const table = await witnessedTable();
  for (const player of ["p1", "p2"]) await table.connect(player);
  expect(await table.playRound()).toMatchObject([{ assurance: "partial", unpledged: [1] }, { assurance: "full" }]);
  expect(await table.playRound()).toMatchObject([{ assurance: "full" }, { assurance: "full" }]);
});

test.each([
  ["replaced", "picked"],
  ["left out", ""],
])("another player's nonce that is %s weakens the verdict, and fails theirs", async (_, nonce) => {
  const table = await witnessedTable();
  for (const player of ["p1", "p2"]) await table.connect(player);
  await table.playRound();
  expect(await table.playRound(([own]) => [own, nonce])).toMatchObject([
    { assurance: "partial", unpledged: [1] },
    { ok: false, type: "other-nonce" },
  ]);
});

test("a nonce for a player who gave none weakens the verdict", async () => {
  const table = await witnessedTable();
  await table.connect("p1");
  expect(await table.playRound()).toMatchObject([{ assurance: "full" }]);
  expect(await table.playRound(([own]) => [own, "picked"])).toMatchObject([{ assurance: "partial" }]);
});

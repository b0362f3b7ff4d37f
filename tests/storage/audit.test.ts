// The chaos run's checks are only worth something if each of them can fail.
import { expect, test } from "vitest";
import { auditTable } from "../../chaos/audit.ts";
import { newEvidence, noteMessage } from "../../chaos/evidence.ts";
import { openStore } from "../../src/server/storage/store.ts";
import { tableView } from "../../src/table/online/view.ts";
import { scratchFolder } from "../support/cli.ts";
import { newTable, recordsIn } from "./tables.ts";

const store = await openStore({ data: scratchFolder() });
const table = await newTable(store);
const states = [];
table.runner.subscribe((state) => states.push(state));
await table.ask({ type: "start" });
await table.finishRound();
const records = await recordsIn(store, table.id);
await store.close();
const [dealt] = states;

/** What Mina, in seat 0, notes of an honest round. `leak` is added to her first message. */
function evidenceOf(leak = null) {
  const evidence = newEvidence("Mina", "ab".repeat(32));
  for (const state of states) {
    const view = tableView(state, state.host);
    const data = [view, state === dealt && leak];
    noteMessage(evidence, JSON.stringify(data), data, view);
  }
  evidence.sent = records[0].moves.flatMap((written, index) =>
    written.startsWith("0: ") ? [{ round: 1, index, move: written.slice(3), acknowledged: true }] : [],
  );
  return evidence;
}

function broken(evidence, given = records, witnessed = {}) {
  const findings = [...auditTable(given, [{ evidence, witnessed: () => witnessed }])];
  return [...new Set(findings.map(([promise]) => promise))];
}

test("an honest round breaks no promise", () => {
  expect(broken(evidenceOf())).toEqual([]);
});

test("an acknowledged move that the record lacks is lost", () => {
  const evidence = evidenceOf();
  evidence.sent.push({ ...evidence.sent[0], move: "another" });
  expect(broken(evidence)).toEqual(["lost"]);
});

test("a move that the player didn't make then was applied twice", () => {
  const evidence = evidenceOf();
  evidence.sent.pop();
  expect(broken(evidence)).toEqual(["twice"]);
});

test("a round without a record is stuck", () => {
  expect(broken(evidenceOf(), [])).toContain("stuck");
});

test.for([
  ["another's card", { extra: dealt.game.round.hand(1).slice(0, 1) }],
  ["the stock", dealt.game.round.position().stock],
  ["the secret", dealt.game.deal.seed],
  ["a token", "ab".repeat(32)],
])("%s in any message is found", ([, leak]) => {
  expect(broken(evidenceOf(leak))).toEqual(["hidden"]);
});

test("another's pick is found, even if it is a card that all have seen", () => {
  const evidence = evidenceOf();
  const view = tableView(states.at(-1), dealt.host);
  const history = view.round.history.with(-1, { type: "give", seat: 1, card: view.round.top });
  noteMessage(evidence, "", null, { ...view, round: { ...view.round, history } });
  expect(broken(evidence)).toEqual(["hidden"]);
});

test("a record that differs from what was seen doesn't verify", () => {
  expect(broken(evidenceOf(), records, { commitment: "0".repeat(64) })).toEqual(["unverified"]);
});

test("a view that goes back is stale", () => {
  const evidence = evidenceOf();
  noteMessage(evidence, "", null, tableView(dealt, dealt.host));
  expect(broken(evidence)).toEqual(["stale"]);
});

import { randomBytes } from "node:crypto";
import { formatMove } from "../../src/engine/notation.ts";
import { apply } from "../../src/table/online/apply.ts";
import { ONLINE_LOGIC, openTable } from "../../src/table/online/decide.ts";
import { randomSecret } from "../../src/table/random.ts";
import { TableRunner } from "../../src/table/runner.ts";
import { DEFAULT_LIMITS } from "../../src/table/settings.ts";
import { playerAt, statusOf } from "../../src/table/state.ts";
import { chooseMove } from "../../src/bots/choose.ts";
import { BOTS_HERE } from "../support/think.ts";

export const NOW = 1_800_000_000_000;

/** Runs a stored table on a clock that stands still. */
export async function runTable(store, id, now = NOW) {
  const clock = { now: () => now, at: () => () => {} };
  const journal = store.journal(id);
  const runner = new TableRunner(await journal.load(), { logic: ONLINE_LOGIC, journal, ...BOTS_HERE, clock });
  async function submit(command) {
    const outcome = await runner.submit(command);
    if (!outcome.ok) throw new Error(`Refused: ${outcome.code}`);
  }
  const ask = (request, player = runner.state.host) => submit({ type: "request", player, request });
  async function move() {
    const { game, seq } = runner.state;
    const chosen = chooseMove(game.round.view(game.round.turn), { level: "greedy", seed: String(seq) });
    await ask(
      { type: "move", move: formatMove(chosen), seq, id: String(seq) },
      playerAt(runner.state, game.round.turn).id,
    );
  }
  async function finishRound() {
    while (statusOf(runner.state) === "playing") await move();
  }
  return { id, journal, runner, submit, ask, move, finishRound };
}

/** A new table with two people in its lobby. */
export async function newTable(store, { now = NOW, settings = {} } = {}) {
  const id = randomBytes(16).toString("hex");
  const opening = { settings, host: { name: "Mina", key: "one" } };
  await store.create(id, openTable(opening, { now, limits: DEFAULT_LIMITS, newSecret: randomSecret }).entries);
  const table = await runTable(store, id, now);
  await table.submit({ type: "join", name: "Joost", key: "two" });
  return table;
}

export async function recordsIn(store, id) {
  return (await store.records(id, { limit: 1000 })).map(({ record }) => JSON.parse(record));
}

/** A batch of the host's chat lines. */
export function chatBatch(before, texts, dueAt = null) {
  const entries = texts.map((text) => ({ type: "chat", player: before.host, body: { type: "say", text }, at: NOW }));
  return { entries, before, after: entries.reduce(apply, before), dueAt };
}

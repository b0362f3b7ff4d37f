import { chooseMove } from "../../src/bots/choose.ts";
import { RANKS } from "../../src/engine/cards.ts";
import { formatMove } from "../../src/engine/notation.ts";
import { replayLog } from "../../src/table/online/apply.ts";
import { ONLINE_LOGIC, openTable } from "../../src/table/online/decide.ts";
import { TableRunner } from "../../src/table/runner.ts";
import { DEFAULT_LIMITS } from "../../src/table/settings.ts";
import { tableView } from "../../src/table/online/view.ts";
import { BOTS_HERE } from "../support/think.ts";

/** Every card fits and nobody attacks, so whoever starts wins. */
export const ALL_WILD = {
  preset: "blank",
  effects: Object.fromEntries(RANKS.map((rank) => [rank, "suit"])),
  openingCard: "inert",
  handSize: 4,
  callPenalty: 1,
};

const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A clock that moves only when told to. */
export function handClock() {
  let now = 1_000_000;
  const timers = new Set();
  return {
    now: () => now,
    at(time, callback) {
      const timer = { time, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async advance(ms) {
      const until = now + ms;
      for (;;) {
        await settle();
        const [next] = [...timers].filter(({ time }) => time <= until).sort((a, b) => a.time - b.time);
        if (!next) break;
        timers.delete(next);
        now = Math.max(now, next.time);
        next.callback();
      }
      now = until;
    },
  };
}

export function countingSecrets(prefix) {
  let count = 0;
  return () => `${prefix}-secret-${count++}`;
}

/** A log in memory, stored as JSON, whose next append can be made to fail before or after it is written. */
export function memoryJournal(entries) {
  const journal = {
    log: structuredClone(entries),
    failure: null,
    async append({ entries, before }) {
      const { failure } = journal;
      journal.failure = null;
      if (failure === "before") throw new Error("The disk is full.");
      if (journal.log.length !== before.entries) return false;
      journal.log.push(...JSON.parse(JSON.stringify(entries)));
      if (failure === "after") throw new Error("The line dropped.");
      return true;
    },
    readAfter: async (count) => journal.log.slice(count),
  };
  return journal;
}

/** An online table whose people are p1 (the host), p2 and so on, followed by its bots. */
export async function tableOf({ people = 2, bots = [], settings = {}, seed = "a", ...options } = {}) {
  const clock = handClock();
  const newSecret = countingSecrets(seed);
  const opening = { settings, host: { name: "Player 1", key: "key 1" } };
  const { entries, state, detail } = openTable(opening, { now: clock.now(), limits: DEFAULT_LIMITS, newSecret });
  if (detail) throw new Error(detail);
  const journal = memoryJournal(entries);
  const runnerOptions = { logic: ONLINE_LOGIC, journal, clock, newSecret, ...BOTS_HERE, ...options };
  const runner = new TableRunner(state, runnerOptions);
  let moves = 0;

  const table = {
    clock,
    journal,
    runner,
    /** Another process on the same log. */
    node: () => new TableRunner(replayLog(journal.log), { ...runnerOptions, shared: true }),
    view: (player = null) => tableView(runner.state, player),
    round: () => runner.state.game.round,
    onTurn: () => runner.state.game.seats[table.round().turn],
    player: (id) => table.view(runner.state.host).players.find((player) => player.id === id),
    submit: (command) => runner.submit(command),
    ask: (player, type, fields = {}) => runner.submit({ type: "request", player, request: { type, ...fields } }),
    move: (player, move, fields = {}) =>
      table.ask(player, "move", { move, seq: runner.state.seq, id: `move ${moves++}`, ...fields }),
    setPresent: (player, present) => runner.submit({ type: "presence", player, present }),
    /** The move that a greedy bot would make for the seat on turn, without its call. */
    likelyMove: () =>
      formatMove(chooseMove(table.round().view(table.round().turn), { level: "greedy", seed: `${moves}` })).replace(
        "!",
        "",
      ),
    /** Plays for the people, and waits for the bots, until the condition holds or the round ends. */
    async playUntil(done = () => false) {
      while (!done() && !table.round().over) {
        const { bot, left } = table.player(table.onTurn());
        if (bot || left) await clock.advance(100);
        else await table.move(table.onTurn(), table.likelyMove());
      }
    },
  };
  for (let n = 2; n <= people; n++) await table.submit({ type: "join", name: `Player ${n}`, key: `key ${n}` });
  for (const level of bots) await table.ask("p1", "add-bot", { level });
  return table;
}

export async function dealtTable(options) {
  const table = await tableOf(options);
  await table.ask("p1", "start");
  return table;
}

/** Deals afresh until a round reaches the condition. */
export async function tableWhere(options, condition) {
  for (let seed = 0; seed < 50; seed++) {
    const table = await dealtTable({ ...options, seed });
    await table.playUntil(() => condition(table));
    if (!table.round().over) return table;
  }
  throw new Error("No round reached the condition.");
}

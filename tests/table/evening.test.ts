// An evening of arrivals and departures at a public server: its real admissions and tables, on a fake clock.
import { expect, test } from "vitest";
import { Rng } from "../../src/bots/rng.ts";
import { formatMove } from "../../src/engine/notation.ts";
import { Admissions } from "../../src/host/admissions.ts";
import { throwIfRefused } from "../../src/host/errors.ts";
import { withDefaults } from "../../src/host/limits.ts";
import { listingOf } from "../../src/host/listing.ts";
import { hashOf } from "../../src/host/secrets.ts";
import { replayLog } from "../../src/table/online/apply.ts";
import { ONLINE_LOGIC } from "../../src/table/online/decide.ts";
import { TableRunner } from "../../src/table/runner.ts";
import { isInPlay, playerWithKey, seatOf } from "../../src/table/state.ts";
import { BOTS_HERE } from "../support/think.ts";
import { handClock, memoryJournal } from "./harness.ts";

const SECOND = 1000;
const MINUTES = Number(process.env.EVENING_MINUTES ?? 30);
const RULES = [
  "classic",
  "pesten",
  { preset: "prsi", packs: 1 },
  { preset: "mau-mau", scoring: "holder-pays", dropOut: true },
];

/** How each kind of visitor comes, and how they go. Hosts list a table of their own, and never start it. */
const KINDS = {
  player: { stays: 600, plays: true, goes: "leave" },
  hopper: { stays: 40, plays: true, goes: "leave", triesAgain: true },
  vanisher: { stays: 90, plays: true, goes: "disconnect" },
  sleeper: { stays: 300, goes: "disconnect" },
  "idle host": { stays: 400, hosts: true, goes: "disconnect" },
  "fiddling host": { stays: 200, hosts: true, plays: true, edits: true, goes: "leave" },
  "host who goes": { stays: 45, hosts: true, goes: "disconnect" },
};

function siteOn(clock) {
  const runners = new Map();
  const context = { clock, limits: withDefaults(), openTables: "public" };
  const admit = (table) => async (command, token) => {
    if (command) throwIfRefused(await runners.get(table).submit(command));
    return { table, player: playerWithKey(runners.get(table).state, hashOf(token)).id };
  };
  const tables = {
    create(id, entries) {
      const options = {
        logic: ONLINE_LOGIC,
        journal: memoryJournal(entries),
        clock,
        openTables: "public",
        ...BOTS_HERE,
      };
      runners
        .set(id, new TableRunner(replayLog(entries), options))
        .get(id)
        .wake();
    },
    reach: (id, work) => work({ admit: admit(id) }),
  };
  const listed = () => [...runners].flatMap(([id, { state }]) => listingOf(id, state, "public") ?? []);
  return { runners, admissions: new Admissions(context, tables, { listed, storedBytes: () => 0 }) };
}

/** Each stranger's wait for cards, in seconds, and how they got them. */
async function evening(seed, secondsBetweenArrivals) {
  const [rng, clock] = [new Rng(seed), handClock()];
  const { runners, admissions } = siteOn(clock);
  const pick = (list) => list[rng.below(list.length)];
  const [visitors, waits] = [new Set(), []];

  async function arrive(kind, avoid = []) {
    const [comer, settings] = [{ name: "Guest" }, { rules: pick(RULES) }];
    const known = runners.size;
    const { table, player } = await (kind.hosts
      ? admissions.create(comer, settings, true)
      : admissions.joinAny(comer, settings, avoid, () => {}));
    expect(avoid).not.toContain(table);
    const runner = runners.get(table);
    const how = runners.size > known ? "new table" : isInPlay(runner.state, player) ? "bot's hand" : "next deal";
    visitors.add({ ...kind, table, runner, player, how, came: clock.now(), waiting: !kind.hosts });
  }

  async function act(visitor) {
    const { runner, player, came } = visitor;
    const { state } = runner;
    const ask = (type, fields) => runner.submit({ type: "request", player, request: { type, ...fields } });
    if (visitor.waiting && isInPlay(state, player))
      waits.push({ how: visitor.how, seconds: (clock.now() - came) / SECOND });
    visitor.waiting &&= !isInPlay(state, player);
    if (clock.now() - came > visitor.stays * SECOND) {
      if (visitor.waiting) waits.push({ how: "never", seconds: Infinity });
      visitors.delete(visitor);
      await (visitor.goes === "leave" ? ask("leave") : runner.submit({ type: "presence", player, present: false }));
      if (visitor.triesAgain) await arrive(KINDS.player, [visitor.table]);
    } else if (visitor.edits && !isInPlay(state, player) && rng.below(5) === 0) {
      await ask("editing", { editing: true });
      await ask("configure", { settings: { firstTo: 1 + rng.below(5) } });
    } else if (visitor.plays && isInPlay(state, player) && state.game.round.turn === seatOf(state, player)) {
      const { legal } = state.game.round.view(state.game.round.turn, Infinity);
      const move = formatMove(legal.find(({ type }) => type === "play") ?? legal[0]);
      if (rng.below(3) === 0) await ask("move", { move, seq: state.seq, id: `${clock.now()}` });
    }
  }

  for (let second = 0; second < MINUTES * 60; second++) {
    if (rng.below(secondsBetweenArrivals) === 0)
      await arrive(rng.below(2) === 0 ? KINDS.player : pick(Object.values(KINDS)));
    for (const visitor of [...visitors]) await act(visitor);
    await clock.advance(SECOND);
  }
  return waits;
}

test(
  "on a quiet evening and on a busy one, every stranger holds cards within 30 s",
  { timeout: MINUTES * 2000 },
  async ({ annotate }) => {
    const waits = [...(await evening("quiet", 90)), ...(await evening("busy", 15))];
    const ways = ["bot's hand", "new table", "next deal"].map((way) => waits.filter(({ how }) => how === way));
    const longest = Math.max(...waits.map(({ seconds }) => seconds));
    await annotate(`${waits.length} strangers (${ways.map((some) => some.length).join(", ")}), at most ${longest} s`);
    expect(longest).toBeLessThanOrEqual(30);
    for (const some of ways) expect(some.length).toBeGreaterThan(0);
  },
);

// Stored tables, of people acting at random. The release wrote that of format 1, and `seen` is what it showed them.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { apply, replayLog } from "../../src/table/online/apply.ts";
import { decide } from "../../src/table/online/decide.ts";
import { TABLE_FORMAT } from "../../src/table/entries.ts";
import { DEFAULT_LIMITS } from "../../src/table/settings.ts";
import { fromSnapshot, toSnapshot } from "../../src/table/snapshot.ts";
import { tableView } from "../../src/table/online/view.ts";

const fixture = (format) => JSON.parse(readFileSync(`tests/fixtures/tables/format-${format}.json`, "utf8"));

function summaryOf(state) {
  const { host, champions, seating, seats, players } = tableView(state, null, Infinity);
  const people = players.map(({ id, wins, ready, left }) => `${id}:${wins}${ready ? "r" : ""}${left ? "l" : ""}`);
  return [host, champions, seating, seats, people].join(" | ");
}

describe("a table of format 1", () => {
  const { log, snapshot, seen } = fixture(1);

  // Among them are a champion who had left, one who was behind, and guests who stayed ready through a change of rules.
  test("replays to the hosts, champions, seats and wins that its players saw", () => {
    let state = replayLog(log.slice(0, 2));
    for (const [entries, summary] of seen) {
      state = log.slice(state.entries, entries).reduce(apply, state);
      expect(summaryOf(state)).toBe(summary);
    }
  });

  test("is the same from its snapshot, and goes on in the current format after an entry that says so", () => {
    const [replayed, loaded] = [replayLog(log), fromSnapshot(snapshot)];
    expect(toSnapshot(loaded)).toMatchObject({ ...snapshot, format: TABLE_FORMAT });
    for (const { id } of loaded.players) expect(tableView(loaded, id)).toEqual(tableView(replayed, id));

    const join = (state, key) =>
      decide(state, { type: "join", name: "New", key }, { now: 0, limits: DEFAULT_LIMITS }).facts;
    const facts = join(loaded, "first");
    expect(facts[0]).toEqual({ type: "upgraded", format: TABLE_FORMAT });
    const next = facts.reduce((state, fact) => apply(state, { ...fact, at: 0 }), loaded);
    expect(join(fromSnapshot(toSnapshot(next)), "second").map(({ type }) => type)).toEqual(["joined"]);
  });
});

test.each([...fixture(2), fixture("2-loans")])(
  "table %# of format 2 opens from its log and from its snapshot",
  ({ log, snapshot }) => {
    const { format, players, ...stored } = snapshot;
    expect(format).toBe(2);
    const withKeys = players.map(({ keys, lentKeys, ...player }) => ({ ...player, keys: [...keys, ...lentKeys] }));
    expect(toSnapshot(fromSnapshot(snapshot))).toMatchObject({ ...stored, players: withKeys });
    // How long the host has been quiet is worked out afresh.
    const whole = (state) => JSON.parse(JSON.stringify({ ...toSnapshot(state), hostQuietSince: 0 }));
    expect(whole(replayLog(log))).toEqual(whole(fromSnapshot(snapshot)));
  },
);

test("every device of a lent seat plays on, until one of its holder's does anything", () => {
  const state = fromSnapshot(fixture("2-loans").snapshot);
  const after = (key) =>
    decide(
      state,
      { type: "request", player: "p1", key, request: { type: "back" } },
      { now: 0, limits: DEFAULT_LIMITS },
    ).facts.reduce((next, fact) => apply(next, { ...fact, at: 0 }), state).players[0].keys;
  expect(after("borrower's tablet")).toEqual(["key 1", "own tablet", "borrower", "borrower's tablet"]);
  expect(after("own tablet")).toEqual(["key 1", "own tablet"]);
});

test.each(fixture(3))("table %# of format 3 opens from its log and from its snapshot", ({ log, snapshot }) => {
  for (const state of [replayLog(log), fromSnapshot(snapshot)]) expect(toSnapshot(state)).toMatchObject(snapshot);
});

test("a target that counted nothing in format 2 counts no wins, even if the host sends the rules again", () => {
  const [{ log }] = fixture(2);
  const { settings } = log[0];
  const idle = {
    ruleSet: { preset: "classic", target: 50 },
    rules: { ...settings.rules, scoring: "wins", target: 50 },
  };
  const opened = replayLog([{ ...log[0], settings: { ...settings, ...idle } }]).settings;
  expect([opened.ruleSet, opened.rules.target]).toEqual([{ preset: "classic" }, 100]);
});

test("a later format is refused, not misread", () => {
  const [{ log, snapshot }] = fixture(2);
  expect(() => replayLog([{ ...log[0], format: 99 }])).toThrow("newer version");
  expect(() => replayLog([...log, { type: "upgraded", format: 99, at: 0 }])).toThrow("newer version");
  expect(() => fromSnapshot({ ...snapshot, format: 99 })).toThrow("newer version");
});

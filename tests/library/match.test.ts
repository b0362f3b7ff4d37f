import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  chooseMove,
  loadWords,
  Match,
  parseMatch,
  parseRound,
  recordOf,
  Round,
  verifyRecord,
} from "../../src/index.ts";

const players = ["Ada", "Bo", "Cy"];
const sample = (name) => readFileSync(new URL(`../fixtures/library/${name}`, import.meta.url), "utf8");

/** Bots play until the condition holds. They never call. */
function playUntil(start, holds) {
  let match = start;
  while (!holds(match)) {
    const move = match.turn && chooseMove(match.view(match.turn, Infinity), { level: "greedy", seed: "" });
    match = move ? match.play({ ...move, call: false }, match.turn, 5000) : match.next();
  }
  return match;
}

describe("a match", () => {
  test("of 101 goes on without who drops out, and is the same after a save", async () => {
    const start = Match.start("hundred-one", { players, seed: "a" });
    const two = playUntil(start, ({ seats }) => seats.length === 2);
    const [out] = players.filter((name) => !two.stillIn.includes(name));
    expect([two.totals[out] > 101, two.view(out).hand]).toEqual([true, []]);
    expect(() => two.play("draw", out)).toThrow(expect.objectContaining({ code: "not-seated" }));

    const [end, resumed] = [two, parseMatch(JSON.stringify(two))].map((match) => playUntil(match, ({ over }) => over));
    expect([resumed.totals, resumed.round.history]).toEqual([end.totals, end.round.history]);
    expect(end.champions).toEqual(players.filter((name) => end.totals[name] <= 101));
    expect(resumed.rounds.every((round) => verifyRecord(recordOf(round)).ok)).toBe(true);
    expect((await loadWords("en")).score(end)).toMatch(/^Ada: .*dropped out.* wins the match\.$/);
    expect(() => end.next()).toThrow(/is over/);
  });

  test("on wins ends at firstTo, and the rules pick each starter", () => {
    const end = playUntil(Match.start({ starter: "winner" }, { players, seed: "b", firstTo: 2 }), ({ over }) => over);
    const starters = end.rounds.slice(1).map(({ history }) => history[0].starter);
    expect(starters).toEqual(end.rounds.slice(0, -1).map(({ places }) => places.indexOf(1)));
    expect(end.totals[end.champions[0]]).toBe(2);
  });

  test("allows no catch within the call window, also after a save", async () => {
    const exposed = playUntil(
      Match.start("korean", { players, seed: "c", callSeconds: 8 }),
      ({ catchableAt }) => catchableAt,
    );
    const match = parseMatch(JSON.stringify(exposed));
    const catcher = players.find((_, seat) => seat !== match.round.exposed);
    const words = await loadWords("nl");
    const attempt = (now) => {
      try {
        return match.play("catch", catcher, now).round.events[0].type;
      } catch (error) {
        return words.error(error);
      }
    };
    expect([attempt(12_999), attempt(13_000)]).toEqual([expect.stringMatching(/^Te (vroeg|snel)/), "catch"]);
  });

  test.each([
    [{ players: ["Ada", "Ada"] }, /no two the same/],
    [{ players: 3 }, /list of names/],
    [{ players: ["Ada"] }, /2 to 10 players/],
    [{ players, firstTo: 0 }, /firstTo/],
  ])("refuses %j", (options, cause) => {
    expect(() => Match.start("classic", options)).toThrow(cause);
  });
});

describe("a save", () => {
  test("of an arranged round keeps its history", () => {
    const round = Round.at("classic", { hands: ["2S 6D", "AS 9H"], discard: "5S", stock: "4C 5C" }).play("2S");
    const resumed = parseRound(JSON.stringify(round));
    expect([resumed.history, resumed.position()]).toEqual([round.history, round.position()]);
  });

  test("of format 1 opens", () => {
    expect(parseRound(sample("round-1.json")).hand(0)).toMatchInlineSnapshot(`
      [
        "AS",
        "6D",
        "KD",
        "KC",
      ]
    `);
    expect(parseMatch(sample("match-1.json")).totals).toMatchInlineSnapshot(`
      {
        "Ada": 41,
        "Bo": 6,
        "Cy": 10,
      }
    `);
  });

  test.each([
    [(text) => text.slice(0, 200), /cut off/],
    [(text) => text.replace(/"format": ?1/, '"format": 2'), /newer version/],
    [(text) => text.replace('"seed"', '"sead"'), /its seed is missing/],
    [(text) => text.replace(/"seed": ?"/, '"seed": "other'), /may not make the move/],
    [() => sample("round-1.json"), /not a whole saved match/],
  ])("that is damaged says how (%#)", (damage, cause) => {
    expect(() => parseMatch(damage(sample("match-1.json")))).toThrow(cause);
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  checkMove,
  chooseMove,
  formatRecord,
  formatView,
  hint,
  InputError,
  LANGUAGES,
  legalMoves,
  loadWords,
  parseRecord,
  parseView,
  recordOf,
  Round,
  roundsOf,
  suitInForce,
} from "../../src/index.ts";
import { ALL_WILD, startSite } from "../server/harness.ts";
import { anyGame, randomPlay } from "../support/games.ts";

const BOT = { level: "normal", seed: "x" };
const ON_VIEWS = {
  chooseMove: (view) => chooseMove(view, BOT),
  hint: (view) => hint(view, { seed: "x", playouts: 50 }),
  legalMoves,
  checkMove: (view) => checkMove(view, "pass"),
  suitInForce,
  formatView: (view) => formatView(view).legal,
  parseView: (view) => parseView(view).hand,
};

describe("a function on views", () => {
  test("gives the same for a view from HTTP, a socket, the client or formatView", async () => {
    const site = await startSite();
    const [host] = await site.people(2, { rules: ALL_WILD });
    const lobby = await host.view();
    await host.post("start");
    const { round } = (await site.connect(host)).view();
    const wire = (await site.socket(host)).first.view;
    const kinds = [await host.view(), wire, wire.round, { round }, formatView(round)];
    expect(chooseMove(round, BOT).type).toBe("play");
    for (const ask of Object.values(ON_VIEWS)) {
      expect(kinds.map(ask)).toEqual(kinds.map(() => ask(round)));
      expect(() => ask(lobby)).toThrow(/no round yet/);
    }
  });

  const round = Round.deal("classic", { players: 2, seed: "views" });
  test.each([
    [undefined, /an object, not nothing/],
    [{}, /its sizes is nothing/],
    [{ round: null }, /no round yet/],
    [round, /give round\.view\(seat\)/],
    [round.position(), /its sizes/],
    [{ ...round.view(0), hand: [5] }, /its hand/],
    [{ ...round.view(0), turn: 7 }, /its turn is 7/],
  ])("refuses what is no view: %#", (view, cause) => {
    for (const [name, ask] of Object.entries(ON_VIEWS)) {
      // That one needs only a top card.
      if (name === "suitInForce" && view?.top) continue;
      expect(() => ask(view)).toThrow(InputError);
      expect(() => ask(view)).toThrow(cause);
    }
  });
});

describe("a round's record", () => {
  test("replays to the same events, under any rules", () => {
    fc.assert(
      fc.property(anyGame, (game) => {
        const round = [...randomPlay(game, 400)].at(-1).after;
        fc.pre(round.over);
        const record = parseRecord(formatRecord(round));
        expect(record).toEqual(recordOf(round));
        expect(roundsOf(record).at(-1).history).toEqual(round.history);
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  test("is refused for a round that is not whole, and for what is no record", () => {
    expect(() => recordOf(Round.deal("classic", { players: 2, seed: "a" }))).toThrow(/not over/);
    expect(() => formatRecord(Round.at("classic", { hands: ["5H", "6H"], discard: "5S" }).play("5H"))).toThrow(
      /position/,
    );
    expect(() => formatRecord({})).toThrow(InputError);
  });
});

describe("words", () => {
  const start = Round.at("classic", { hands: ["2S 6D 9H", "5H 9H"], discard: "5S", stock: "4C 5C 6C" });
  const view = start.play("2S").view(1);

  test("tell events, refusals and hints", async () => {
    const words = await loadWords();
    expect(words.events(view, ["Mina", "Joost"])).toEqual([expect.stringMatching(/^Mina plays .*2♠.*\.$/)]);
    expect(words.refusal(view, "5H")).toMatch(/5♥ can’t answer/);
    expect(words.refusal(view, "draw")).toBeNull();
    expect(words.hint(view, hint(view, { seed: "h" }))).toMatch(
      /^Take 2\. None of your cards answers this attack\. Chance of winning: about \d+%\.$/,
    );
    expect([words.cards(view.hand), words.cards([])]).toEqual(["5♥ 9♥", ""]);
  });

  test("differ by language, and name one that isn't there", async () => {
    const all = await Promise.all(LANGUAGES.map(loadWords));
    expect(new Set(all.map((words) => words.refusal(view, "5H"))).size).toBe(LANGUAGES.length);
    await expect(loadWords("xx")).rejects.toThrow(/language must be one of/);
  });
});

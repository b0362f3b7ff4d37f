import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyse } from "../../src/bots/expert/analyse.ts";
import { Belief } from "../../src/bots/expert/belief.ts";
import { readHistory } from "../../src/bots/expert/public-history.ts";
import { hint, reasonFor } from "../../src/bots/hints/hint.ts";
import { Rng } from "../../src/bots/rng.ts";
import { isOneRank } from "../../src/engine/cards.ts";
import { handOf } from "../../src/engine/core/actions.ts";
import { situationOf } from "../../src/engine/situation.ts";
import { chooseMove, formatMove, PACK, parseMove, Round, sortCards } from "../../src/index.ts";
import { anyGame, randomPlay } from "../support/games.ts";
import { underAttack, viewAt } from "./positions.ts";

function sampleDeals(view, count) {
  const belief = new Belief(view, readHistory(view), new Rng("belief"));
  return Array.from({ length: count }, () => {
    const core = belief.newCore();
    belief.sample(core, []);
    const stock = core.stock.slice(0, core.stockEnd).map((card) => PACK[card]);
    return { hands: view.sizes.map((_, seat) => handOf(core, seat)), stock };
  });
}

describe("what the expert believes", () => {
  test("it recalls each position that an opponent moved in, and deals out exactly the hidden cards", () => {
    fc.assert(
      fc.property(anyGame, (game) => {
        const steps = [...randomPlay(game, 60)].slice(0, -1);
        const round = steps.at(-1)?.after;
        fc.pre(round !== undefined);
        const view = round.view(round.turn);
        const seat = (round.turn + 1) % round.players;
        const facts = ({ direction, named, attack, step }, top, sizes) => [
          direction,
          named,
          attack?.damage,
          attack?.last,
          step,
          top,
          sizes,
        ];
        const real = steps.filter((made) => made.seat === seat && ["play", "draw", "pass"].includes(made.move.type));
        const recalled = readHistory(view).moves[seat];
        const handsChanged = view.history.some(
          ({ type, cards }) => type === "exchange" || (type === "play" && !isOneRank(cards)),
        );
        const telling = handsChanged ? real.slice(real.length - recalled.length) : real;
        expect(recalled.map(({ core }) => facts(situationOf(core), PACK[core.top], core.sizes))).toEqual(
          telling.map(({ before }) => facts(before.view(null), before.top, before.view(null).sizes)),
        );

        const { hands, stock } = sampleDeals(view, 5).at(-1);
        const position = round.position();
        expect(hands.map((hand) => hand.length)).toEqual(view.sizes);
        expect(hands[round.turn]).toEqual(view.hand);
        expect(sortCards([...hands.flat(), ...stock])).toEqual(
          sortCards([...position.hands, position.stock].join(" ").split(" ").filter(Boolean)),
        );
      }),
      { seed: 7, numRuns: 100 },
    );
  }, 60_000);

  test("a seat that drew on spades holds few of them", () => {
    const spades = (view) =>
      sampleDeals(view, 400).flatMap(({ hands }) => hands[1].filter((card) => card.endsWith("S"))).length / 400;
    expect(spades(viewAt("QD JD 2H", "6S", { others: ["4H 6H 8H 9H 10H"] }))).toBeGreaterThan(1);
    expect(spades(viewAt("6S QD JD 2H", "5S", { moves: ["6S", "draw"] }))).toBeLessThan(0.6);
  });

  test("after a reshuffle, cards that were never played must be in a hand", () => {
    let round = Round.deal("classic", { players: 2, seed: "reshuffle" });
    // Three plays make a pile, and then both seats draw until it is shuffled.
    while (round.view(0).shuffles === 0)
      round = round.play(round.view(0).discard.length < 6 ? round.legal[0] : round.legal.at(-1));
    const view = round.view(round.turn);
    const played = view.history.flatMap((event) =>
      event.type === "play" ? event.cards : event.type === "deal" ? [event.top] : [],
    );
    expect(view.stockSize).toBeGreaterThan(0);
    for (const { stock } of sampleDeals(view, 20)) expect(played).toEqual(expect.arrayContaining(stock));
  });
});

describe("analyse", () => {
  const view = viewAt("2S 6S QD JD", "5S", { others: ["4H"] });

  test("puts the expert's move first, and spends no more than its budget", () => {
    const candidates = analyse(view, { seed: "a", playouts: 500 });
    expect(candidates[0].move).toEqual(chooseMove(view, { level: "expert", seed: "a", playouts: 500 }));
    expect(candidates.map(({ move }) => formatMove(move)).sort()).toEqual(["2S", "6S", "draw"]);
    expect(candidates.reduce((sum, { playouts }) => sum + playouts, 0)).toBe(500);
  });

  test("gives listed moves equal budgets on the same deals", () => {
    const [first, same, worse] = analyse(view, {
      seed: "a",
      playouts: 900,
      moves: ["2S", "2S", "draw"].map(parseMove),
    });
    expect([first.playouts, same.playouts, worse.playouts]).toEqual([300, 300, 300]);
    expect(same).toMatchObject({ chance: first.chance, loss: 0, lossError: 0 });
    expect(worse.loss).toBeCloseTo(first.chance - worse.chance);
    expect(worse.loss).toBeGreaterThan(2 * worse.lossError);
  });

  test("refuses an illegal move", () => {
    expect(() => analyse(view, { seed: "a", moves: [parseMove("QD")] })).toThrow(/"QD" is refused: no-match/);
  });
});

describe("hints", () => {
  test("a sure win is shown as one", () => {
    const { move, chance, reason } = hint(viewAt("KS KH 5H", "5S"), { seed: "h" });
    expect([formatMove(move), chance, reason]).toEqual(["KS", 1, { code: "runs-out", count: 3 }]);
  });

  const three = { others: ["4H", "6H 8H 9H"] };
  test.each([
    ["5H", "5S", {}, "5H", { code: "goes-out" }],
    ["QH JH", "5S", {}, "draw", { code: "nothing-fits" }],
    ["QH JH", "2S", underAttack(2), "draw", { code: "cannot-answer", damage: 2 }],
    ["AS JH", "2S", underAttack(2), "AS", { code: "passes-attack", target: 1, damage: 7 }],
    [
      "3S JH",
      "2S",
      { ...underAttack(2), ...three, rules: { effects: { 3: "mirror" } } },
      "3S",
      { code: "passes-attack", target: 2, damage: 2 },
    ],
    ["3S JH", "2S", underAttack(2), "3S", { code: "blocks-attack", damage: 2 }],
    ["XB JH", "5S", {}, "draw", { code: "saves-card", card: "XB" }],
    ["2S JH", "5S", three, "2S", { code: "attacks-threat", target: 1, count: 1 }],
    ["2S JH", "5S", {}, "2S", { code: "attacks", target: 1, damage: 2 }],
    ["KS 6S 10H", "5S", {}, "KS", { code: "plays-again", card: "6S" }],
    ["JS 10H", "5S", three, "JS", { code: "avoids-threat", target: 1, count: 1 }],
    ["5H 5D JH", "5S", { rules: "yksi-kortti" }, "5H 5D", { code: "sheds-set", count: 2 }],
    ["JS 10H", "5S", { rules: "pesten" }, "JS>H", { code: "sheds-bad-last", card: "JS" }],
    ["6S 8S 5H QD", "5S", { moves: ["6S", "draw"] }, "8S", { code: "lacks-suit", target: 1, suit: "S" }],
    ["5H 10H JH 6S", "5S", {}, "5H", { code: "long-suit", suit: "H", count: 2 }],
    ["5H XB QD", "5S", {}, "5H", { code: "keeps-card", card: "XB" }],
    ["5H QD", "5S", {}, "5H", { code: "only-play" }],
    ["5H 6S", "5S", {}, "5H", { code: "best-chance" }],
  ])("holding %s on %s", (hand, top, more, move, reason) => {
    expect(reasonFor(viewAt(hand, top, more), parseMove(move))).toEqual(reason);
  });
});

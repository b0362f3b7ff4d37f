import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyse } from "../../src/bots/expert/analyse.ts";
import { readHistory } from "../../src/bots/expert/public-history.ts";
import { sightOf } from "../../src/bots/perception/sight.ts";
import { sampleDeals } from "../../src/bots/sample-deals.ts";
import { situationOf } from "../../src/engine/situation.ts";
import { chooseMove, formatMove, PACK, parseCards, parseMove, RANKS, Round, sortCards } from "../../src/index.ts";
import { anyGame, randomPlay } from "../support/games.ts";
import { viewAt } from "./positions.ts";

function dealsFor(view, count) {
  const cards = ({ hands, stock }) => ({ hands: hands.map(parseCards), stock: parseCards(stock) });
  return sampleDeals(view, { seed: "belief", count }).map(cards);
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
        const facts = ({ direction, demand, attack, step, waits }, top, sizes) => [
          direction,
          demand,
          waits,
          attack?.damage,
          attack?.last,
          step,
          top,
          sizes,
        ];
        const isRemembered = ({ before, move }) =>
          ["play", "draw", "pass"].includes(move.type) && before.view(null).step !== "name";
        const real = steps.filter((made) => made.seat === seat && isRemembered(made));
        const recalled = readHistory(view).moves[seat];
        const handsChanged = view.history.some(({ type }) => type === "exchange");
        const telling = real.slice(handsChanged ? real.length - recalled.length : -16);
        expect(recalled.map(({ core }) => facts(situationOf(core), PACK[core.top], core.sizes))).toEqual(
          telling.map(({ before }) =>
            facts(before.view(null), before.view(null).topAs ?? before.top, before.view(null).sizes),
          ),
        );

        const { hands, stock } = dealsFor(view, 1)[0];
        const position = round.position();
        expect(hands.map((hand) => hand.length)).toEqual(view.sizes);
        expect(hands[round.turn]).toEqual(view.hand);
        expect(sortCards([...hands.flat(), ...stock])).toEqual(
          sortCards([...position.hands, position.stock].join(" ").split(" ").filter(Boolean)),
        );
      }),
      { seed: 7, numRuns: 70 },
    );
  }, 60_000);

  test("a sampled deal is a round that the seat can't tell from the real one", () => {
    fc.assert(
      fc.property(anyGame, fc.nat(9), fc.boolean(), (game, anySeat, weighted) => {
        const { before: round } = [...randomPlay(game, 40)].at(-1);
        const view = round.view(anySeat % round.players);
        const [deal] = sampleDeals(view, { seed: "any seat", weighted });
        expect({ ...Round.at(round.rules, deal).view(view.seat), history: view.history }).toEqual(view);
      }),
      { seed: 8, numRuns: 50 },
    );
  }, 60_000);

  test.each([
    ["it gave", "pass-card", ["10S", "give 4H", "give 6H", "give XB", "draw", "draw"], ["XB"]],
    ["it handed over", "rotate", ["10S", "draw", "draw"], ["QD", "XB"]],
    ["it was shown", "show", ["10S", "draw", "draw"], ["4H", "8H"]],
  ])("every deal has the cards that %s where they are", (_, effect, moves, cards) => {
    const view = viewAt("10S QD XB", "5S", { rules: { effects: { 10: effect } }, others: ["4H 8H", "6H 9H"], moves });
    for (const { hands } of dealsFor(view, 30)) expect(hands[1]).toEqual(expect.arrayContaining(cards));
  });

  test("a seat that drew on spades holds few of them", () => {
    const spades = (view) =>
      dealsFor(view, 400).flatMap(({ hands }) => hands[1].filter((card) => card.endsWith("S"))).length / 400;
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
    for (const { stock } of dealsFor(view, 20)) expect(played).toEqual(expect.arrayContaining(stock));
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

  test("does less where moves are thousands, and still answers", () => {
    const rules = {
      sets: true,
      packs: 2,
      effects: Object.fromEntries(RANKS.map((rank) => [rank, "suit"])),
      suitCardWild: true,
      attacks: { 2: 0, A: 0 },
    };
    const eights = (pattern) => [...PACK, ...PACK].filter((card) => pattern.test(card)).join(" ");
    const crowded = Round.at(rules, {
      hands: [eights(/^[2-7]/), eights(/^[89JQ]/)],
      discard: "KS",
      stock: "KH KD",
    }).view(0);
    expect(crowded.legal.length).toBeGreaterThan(10_000);
    expect(sightOf(crowded).listCandidates([])).toBeLessThan(200);
    const made = analyse(crowded, { seed: "a" }).reduce((sum, { playouts }) => sum + playouts, 0);
    expect(made).toBeGreaterThan(0);
    expect(made).toBeLessThan(100);
  });

  test("refuses an illegal move", () => {
    expect(() => analyse(view, { seed: "a", moves: [parseMove("QD")] })).toThrow(/"QD" is refused: no-match/);
  });
});

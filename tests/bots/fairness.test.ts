import fc from "fast-check";
import { expect, test } from "vitest";
import { POLICIES } from "../../src/bots/instant.ts";
import { Rng } from "../../src/bots/rng.ts";
import { KnownCards } from "../../src/bots/perception/known-cards.ts";
import { Stakes } from "../../src/bots/perception/stakes.ts";
import { Sight } from "../../src/bots/perception/sight.ts";
import { unpackMove } from "../../src/engine/core/convert.ts";
import { compiledOf } from "../../src/engine/rules/compile.ts";
import { coreFromPosition } from "../../src/engine/read-position.ts";
import { chooseMove, formatMove, LEVELS, PACK, parseCards, Round, shuffle } from "../../src/index.ts";
import { referee } from "../../src/lab/referee.ts";
import { anyGame, randomPlay } from "../support/games.ts";

const SETTINGS = { seed: 4, numRuns: 60 };
const midGame = fc
  .tuple(anyGame, fc.integer({ min: 1, max: 60 }))
  .map(([game, moves]) => [...randomPlay(game, moves)].at(-1).before);

/** The same position with another seed, and the cards that the seat on turn can't see dealt afresh. */
function redealt(position, seed) {
  const others = position.hands.filter((_, seat) => seat !== position.turn);
  const hidden = shuffle(parseCards([...others, position.stock].join(" ")), seed);
  const replace = (cards) => hidden.splice(0, parseCards(cards).length).join(" ");
  const hands = position.hands.map((hand, seat) => (seat === position.turn ? hand : replace(hand)));
  const inOrder = position.hands.map(
    (_, turns) => (position.turn + position.direction * turns + hands.length) % hands.length,
  );
  const pickers = inOrder.filter((seat) => hands[seat] !== "").slice(-parseCards(position.given).length);
  const given = position.given && pickers.map((seat) => parseCards(hands[seat])[0]).join(" ");
  return { ...position, hands, given, stock: replace(position.stock), seed };
}

test("the referee suggests the same move whatever the hidden cards and the deal's seed", () => {
  fc.assert(
    fc.property(midGame, fc.constantFrom(...LEVELS, "expert", "expert"), (round, level) => {
      const ask = (position) =>
        referee({ rules: round.rules, position, suggest: { level, seed: "bot", playouts: 32 } });
      expect(ask(redealt(round.position(), "other")).suggestion).toBe(ask(round.position()).suggestion);
    }),
    SETTINGS,
  );
}, 60_000);

test("so it does after moves that the expert draws conclusions from", () => {
  const moves = ["6S", "draw", "8S", "draw"];
  const ask = (hand, stock, seed) =>
    referee({
      position: { hands: ["6S 8S 8H 8D 10S 2C", hand], discard: "5S", stock, seed },
      moves,
      suggest: { level: "expert", seed: "bot" },
    }).suggestion;
  expect(ask("XR AS 3S", "KS QS 4H 5H 6H", "one")).toBe(ask("4D 5D 9C", "JC 10C AH XB 7D", "two"));
});

test("a policy in a simulation, on the whole round, moves as it does from a view", () => {
  fc.assert(
    fc.property(midGame, (round) => {
      const core = coreFromPosition(compiledOf(round.rules), redealt(round.position(), "other"), () => new Rng(""));
      const known = new KnownCards(round.players);
      known.catchUp(round.history);
      const sight = new Sight(core, known, Stakes.of(round.rules, round.players));
      for (const [level, policy] of Object.entries(POLICIES)) {
        const fromView = chooseMove(round.view(round.turn), { level, seed: "bot" });
        expect(formatMove(unpackMove(core, policy(sight, new Rng("bot"))))).toBe(formatMove(fromView));
      }
    }),
    SETTINGS,
  );
}, 60_000);

test("a card that a seat is said to know is where it thinks, and follows from its own view", () => {
  let counted = 0;
  fc.assert(
    fc.property(midGame, (round) => {
      const fromAll = new KnownCards(round.players);
      fromAll.catchUp(round.history);
      const fromView = KnownCards.fromView(round.view(round.turn));
      for (let holder = 0; holder < round.players; holder++) {
        if (holder === round.turn) continue;
        const cards = fromAll.of(round.turn, holder).toList();
        expect(fromView.of(round.turn, holder).toList()).toEqual(cards);
        const hand = round.hand(holder);
        for (const card of cards) expect(hand.splice(hand.indexOf(PACK[card]), 1)).toEqual([PACK[card]]);
        counted += cards.length;
      }
    }),
    { ...SETTINGS, numRuns: 150 },
  );
  expect(counted).toBeGreaterThan(100);
}, 60_000);

test("a move doesn't depend on what was asked before", () => {
  const views = ["a", "b", "c"].map((seed) => Round.deal("yksi-kortti", { players: 3, seed }).view(0));
  const ask = (view) => chooseMove(JSON.parse(JSON.stringify(view)), { level: "expert", seed: "bot", playouts: 100 });
  expect(views.toReversed().map(ask).reverse()).toEqual(views.map(ask));
});

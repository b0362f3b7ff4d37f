import fc from "fast-check";
import { expect, test } from "vitest";
import { hint } from "../../src/bots/hints/hint.ts";
import { reasonFor } from "../../src/bots/hints/reason-for.ts";
import { Rng } from "../../src/bots/rng.ts";
import { suitInForce } from "../../src/engine/view.ts";
import { worthOf } from "../../src/engine/rules/rules.ts";
import { formatMove, parseMove, suitOf } from "../../src/index.ts";
import { anyGame, randomPlay } from "../support/games.ts";
import { underAttack, viewAt } from "./positions.ts";

test("a sure win is shown as one", () => {
  const { move, chance, reason } = hint(viewAt("KS KH 5H", "5S"), { seed: "h" });
  expect([formatMove(move), chance, reason]).toEqual(["KS", 1, { code: "runs-out", count: 3 }]);
});

test("a search too small to compare two moves doesn't say that there was no choice", () => {
  const { reason } = hint(viewAt("5H 6S QD", "5S"), { seed: "h", playouts: 1 });
  expect(["only-play", "nothing-fits"]).not.toContain(reason.code);
});

const three = { others: ["4H", "6H 8H 9H"] };
const ten = (effect, more) => ({ rules: { effects: { 10: effect } }, ...more });
const giving = ten("pass-card", { step: "give" });
const held = { rules: "prsi", step: "held" };
const show = ten("show", { others: ["4H 5S"], moves: ["10S", "5S"] });
const mirror = { ...underAttack(2), ...three, rules: { effects: { 3: "mirror" } } };
test.each([
  ["5H", "5S", {}, "5H", "draw", { code: "goes-out" }],
  ["QH JH", "5S", {}, "draw", null, { code: "nothing-fits" }],
  ["QH JH", "2S", underAttack(2), "draw", null, { code: "cannot-answer", damage: 2 }],
  ["AS JH", "2S", underAttack(2), "AS", "draw", { code: "passes-attack", target: 1, damage: 7 }],
  ["3S JH", "2S", mirror, "3S", "draw", { code: "passes-attack", target: 2, damage: 2 }],
  ["3S JH", "2S", underAttack(2), "3S", "draw", { code: "blocks-attack", damage: 2 }],
  ["3S XB JH", "2S", underAttack(2), "3S", "XB", { code: "keeps-card", card: "XB" }],
  ["XB JH", "5S", {}, "draw", "XB", { code: "saves-card", card: "XB" }],
  ["2S JH", "5S", three, "2S", "draw", { code: "attacks-threat", target: 1, count: 1 }],
  ["2S JH", "5S", {}, "2S", "draw", { code: "attacks", target: 1, damage: 2 }],
  ["KS 6S 10H", "5S", {}, "KS", "6S", { code: "plays-again", card: "6S" }],
  ["JS 10H", "5S", three, "JS", "draw", { code: "avoids-threat", target: 1, count: 1 }],
  ["5H 5D JH", "5S", { rules: "yksi-kortti" }, "5H 5D", "5D", { code: "sheds-set", count: 2 }],
  ["JS 10H", "5S", { rules: "pesten" }, "JS>H", "draw", { code: "sheds-bad-last", card: "JS" }],
  ["6S 8S 6H 5H QD", "5S", { moves: ["6S", "draw"] }, "8S", "6H", { code: "lacks-suit", target: 1, suit: "S" }],
  ["5H 10H JH 6S", "5S", {}, "5H", "6S", { code: "long-suit", suit: "H", count: 2 }],
  ["5H XB QD", "5S", {}, "5H", "XB", { code: "keeps-card", card: "XB" }],
  ["5H QD", "5S", {}, "5H", "draw", { code: "only-play" }],
  ["9H 8S", "AS", held, "pass", null, { code: "cannot-pass-skip" }],
  ["AH 8S", "AS", held, "AH", "pass", { code: "passes-skip", target: 1 }],
  ["AS 8S", "9S", { rules: "prsi" }, "AS", "8S", { code: "skips", target: 1 }],
  ["10S 4D 6D", "5S", ten("rotate", { others: ["4H"] }), "10S", "draw", { code: "swaps-hand", count: 1 }],
  ["10S 4D", "5S", ten("others-draw"), "10S", "draw", { code: "forces-draw", target: 1 }],
  ["10S 4D", "5S", ten("show"), "10S", "draw", { code: "sees-hand", target: 1 }],
  ["10S 5D 5H 6S", "9S", show, "5D", "5H", { code: "known-stuck", target: 1 }],
  ["10S 4S 6S 4D", "5S", ten("shed"), "10S 4S 6S", "4S", { code: "sheds-set", count: 3 }],
  ["8D 4S", "5S", { rules: "crazy-eights" }, "8D>S", "4S", { code: "sheds-points", card: "8D", count: 50 }],
  [
    "JS 4H",
    "10S",
    { ...giving, rules: { ...giving.rules, preset: "pesten" } },
    "give JS",
    "give 4H",
    { code: "gives-bad-last", card: "JS" },
  ],
  ["6S 4H 5H", "10S", giving, "give 6S", "give 4H", { code: "gives-lone-card", card: "6S" }],
  ["2H 4H", "10S", giving, "give 4H", "give 2H", { code: "gives-plain-card", card: "4H" }],
  ["4H", "10S", giving, "give 4H", null, { code: "only-card" }],
  // Both moves keep the joker, and both shed two cards.
  ["5H 6S XB", "5S", {}, "5H", "6S", { code: "best-chance", count: 7 }],
  ["7S 7H 9D 4C", "5S", { rules: "yksi-kortti" }, "7S 7H>D", "7S 7H>C", { code: "best-chance", count: 7 }],
])("holding %s on %s", (hand, top, more, move, other, reason) => {
  const alternative = other === null ? null : { move: parseMove(other), loss: 0.07 };
  expect(reasonFor(viewAt(hand, top, more), parseMove(move), alternative)).toEqual(reason);
});

const sizeOf = (round, seat) => round.hand(seat).length;
const attackOn = (round, seat) => (round.turn === seat ? (round.view(null).attack?.damage ?? 0) : 0);
const holds = ({ target }, { after }) => after.turn === target && after.view(null).step === "held";
const copiesIn = (cards, card) => cards.filter((other) => other === card).length;
/** A copy that luck brings back doesn't count. */
const keeps = ({ card }, { before, after, seat, move }) =>
  move.type === "draw" ||
  (after.hand(seat).includes(card) && copiesIn(before.hand(seat), card) > copiesIn(move.cards ?? [move.card], card));
const spends = ({ card }, { move }) => (move.cards ?? [move.card]).includes(card);
const leaves = ({ suit }, { after }) => suitInForce(after.view(null)) === suit;

function runsOut(round, seat) {
  if (round.view(null).out.includes(seat)) return true;
  const plays = round.turn === seat && !round.over ? round.legal.filter(({ type }) => type === "play") : [];
  return plays
    .map((play) => round.play(play))
    .some((next) => sizeOf(next, seat) < sizeOf(round, seat) && runsOut(next, seat));
}

/** What each reason says of a move, tried on the real round: `seat` has made `move`, and `before` has become `after`. */
const CLAIMS = {
  "goes-out": (_, { after, seat }) => after.view(null).out.includes(seat),
  // What a lucky draw would allow is not known to the seat.
  "runs-out": (_, { after, seat, move }) => move.type !== "draw" && runsOut(after, seat),
  "saves-card": keeps,
  "keeps-card": keeps,
  "blocks-attack": (_, { move, after }) => move.type === "play" && after.view(null).attack === null,
  attacks: ({ target, damage }, { after }) => attackOn(after, target) === damage,
  "passes-attack": ({ target, damage }, { after }) => attackOn(after, target) === damage,
  "attacks-threat": ({ target, count }, { after }) => attackOn(after, target) > 0 && sizeOf(after, target) === count,
  "plays-again": ({ card }, { after, seat, move }) =>
    move.type !== "draw" && after.turn === seat && after.legal.some(({ cards }) => cards?.[0] === card),
  "avoids-threat": ({ target }, { after, move }) => move.type === "play" && after.turn !== target,
  skips: holds,
  "passes-skip": holds,
  "swaps-hand": ({ count }, { after, seat }) => sizeOf(after, seat) === count,
  "forces-draw": ({ target }, { news }) => news.some(({ type, seat }) => type === "draw" && seat === target),
  "sees-hand": ({ target }, { news }) => news.some(({ type, seat }) => type === "show" && seat === target),
  "known-stuck": ({ target }, { after }) => after.turn === target && after.legal.every(({ type }) => type !== "play"),
  "sheds-set": ({ count }, { move }) => move.cards?.length === count,
  "sheds-bad-last": spends,
  "gives-bad-last": spends,
  "gives-lone-card": spends,
  "gives-plain-card": spends,
  "sheds-points": (reason, made) => {
    const worths = made.before.hand(made.seat).map((held) => worthOf(made.before.rules, held));
    return spends(reason, made) && Math.max(...worths) === reason.count;
  },
  "lacks-suit": leaves,
  "long-suit": (reason, made) =>
    leaves(reason, made) &&
    made.after.hand(made.seat).filter((card) => suitOf(card) === reason.suit).length >= reason.count,
  "only-play": (_, { before, move }) =>
    move.type === "play" && before.legal.every(({ cards }) => cards === undefined || cards[0] === move.cards[0]),
};

test("a reason is true of the better move and false of the other, under any rules", () => {
  const met = new Set();
  fc.assert(
    fc.property(anyGame, (game) => {
      const rng = new Rng(game.deal.seed);
      for (const { before } of randomPlay(game, 50)) {
        const { legal, turn: seat } = before;
        const moves = [0, 1].map(() => legal[rng.below(legal.length)]);
        if (moves[0] === moves[1]) continue;
        const reason = reasonFor(before.view(seat), moves[0], { move: moves[1], loss: 0 });
        met.add(reason.code);
        if (reason.code === "best-chance") continue;
        const truths = moves.map((move) => {
          const after = before.play(move);
          return CLAIMS[reason.code](reason, { before, after, move, seat, news: after.events });
        });
        const told = `${moves.map(formatMove).join(", not ")}: ${JSON.stringify(reason)}`;
        expect(truths, told).toEqual([true, false]);
      }
    }),
    { seed: 5, numRuns: 100, endOnFailure: true },
  );
  expect(met.size).toBeGreaterThan(15);
}, 60_000);

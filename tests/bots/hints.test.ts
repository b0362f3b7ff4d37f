import fc from "fast-check";
import { expect, test } from "vitest";
import { hint, reasonFor } from "../../src/bots/hints/hint.ts";
import { worthOf } from "../../src/engine/rules/rules.ts";
import { formatMove, parseMove, suitOf } from "../../src/index.ts";
import { anyGame, randomPlay } from "../support/games.ts";
import { underAttack, viewAt } from "./positions.ts";

test("a sure win is shown as one", () => {
  const { move, chance, reason } = hint(viewAt("KS KH 5H", "5S"), { seed: "h" });
  expect([formatMove(move), chance, reason]).toEqual(["KS", 1, { code: "runs-out", count: 3 }]);
});

const three = { others: ["4H", "6H 8H 9H"] };
const ten = (effect, more) => ({ rules: { effects: { 10: effect } }, ...more });
const giving = ten("pass-card", { step: "give" });
const held = { rules: "prsi", step: "held" };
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
  ["9H 8S", "AS", held, "pass", { code: "cannot-pass-skip" }],
  ["AH 8S", "AS", held, "AH", { code: "passes-skip", target: 1 }],
  ["AS 8S", "9S", { rules: "prsi" }, "AS", { code: "skips", target: 1 }],
  ["10S 4D 6D", "5S", ten("rotate", { others: ["4H"] }), "10S", { code: "swaps-hand", count: 1 }],
  ["10S 4D", "5S", ten("others-draw"), "10S", { code: "forces-draw", target: 1 }],
  ["10S 4D", "5S", ten("show"), "10S", { code: "sees-hand", target: 1 }],
  [
    "10S 5D 6S",
    "9S",
    ten("show", { others: ["4H 5S"], moves: ["10S", "5S"] }),
    "5D",
    { code: "known-stuck", target: 1 },
  ],
  ["10S 4S 6S 4D", "5S", ten("shed"), "10S 4S 6S", { code: "sheds-suit", count: 3 }],
  ["8D 4S", "5S", { rules: "crazy-eights" }, "8D>S", { code: "sheds-points", card: "8D", count: 50 }],
  [
    "JS 4H",
    "10S",
    { ...giving, rules: { ...giving.rules, preset: "pesten" } },
    "give JS",
    { code: "gives-bad-last", card: "JS" },
  ],
  ["6S 4H 5H", "10S", giving, "give 6S", { code: "gives-lone-card", card: "6S" }],
  ["2H 4H", "10S", giving, "give 4H", { code: "gives-plain-card", card: "4H" }],
  ["4H", "10S", giving, "give 4H", { code: "only-card" }],
  [
    "4H 5H 6S",
    "XB",
    { rules: { effects: { X: "victim-suit" } }, step: "name" },
    ">H",
    { code: "plays-again", card: "4H" },
  ],
])("holding %s on %s", (hand, top, more, move, reason) => {
  expect(reasonFor(viewAt(hand, top, more), parseMove(move))).toEqual(reason);
});

/** What a reason says will happen, tried on the real round. `seat` has made `move`, and `before` has become `after`. */
const CLAIMS = {
  "goes-out": (_, { after, seat }) => after.hand(seat).length === 0,
  "nothing-fits": (_, { before }) => before.legal.length === 1,
  "cannot-answer": (_, { before }) => before.legal.length === 1,
  "cannot-pass-skip": (_, { before }) => before.legal.length === 1 && before.view(null).step === "held",
  "only-card": (_, { before }) => before.legal.length === 1,
  "saves-card": ({ card }, { before }) => before.legal.some(({ cards }) => cards?.[0] === card),
  "keeps-card": ({ card }, { after, seat }) => after.hand(seat).includes(card),
  "blocks-attack": (_, { after }) => after.view(null).attack === null,
  attacks: ({ target, damage }, { after }) => after.turn === target && after.view(null).attack.damage === damage,
  "passes-attack": ({ target, damage }, { after }) =>
    after.turn === target && after.view(null).attack.damage === damage,
  "attacks-threat": ({ target, count }, { after }) => after.turn === target && after.hand(target).length === count,
  "plays-again": ({ card }, { after, seat }) =>
    after.turn === seat && [null, "cannot-finish"].includes(after.check(card)),
  "avoids-threat": ({ target }, { after }) => after.turn !== target,
  skips: ({ target }, { after }) => after.turn === target && after.view(null).step === "held",
  "passes-skip": ({ target }, { after }) => after.turn === target && after.view(null).step === "held",
  "swaps-hand": ({ count }, { after, seat }) => after.hand(seat).length === count,
  "forces-draw": ({ target }, { before, after }) => after.hand(target).length > before.hand(target).length,
  "sees-hand": ({ target }, { after }) => after.events.some(({ type, seat }) => type === "show" && seat === target),
  "known-stuck": ({ target }, { after }) => after.turn === target && after.legal.length === 1,
  "long-suit": ({ suit, count }, { after, seat }) =>
    after.hand(seat).filter((card) => suitOf(card) === suit).length >= count,
  "sheds-points": ({ card, count }, { before, seat }) =>
    worthOf(before.rules, card) === count && before.hand(seat).every((held) => worthOf(before.rules, held) <= count),
};

test("what a reason says is true, under any rules", () => {
  const met = new Set();
  fc.assert(
    fc.property(anyGame, (game) => {
      for (const made of randomPlay(game, 60)) {
        const { before, after, move, seat } = made;
        if (move.type === "call" || move.type === "catch" || move.call) continue;
        const reason = reasonFor(before.view(seat), move);
        met.add(reason.code);
        if (after.over && reason.code !== "goes-out") continue;
        expect(CLAIMS[reason.code]?.(reason, made) ?? true, `${formatMove(move)}: ${JSON.stringify(reason)}`).toBe(
          true,
        );
      }
    }),
    { seed: 5, numRuns: 120, endOnFailure: true },
  );
  expect(met.size).toBeGreaterThan(22);
}, 60_000);

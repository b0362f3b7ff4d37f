import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseMove, LEVELS, PACK, Round } from "../../src/index.ts";
import { anyGame } from "../support/games.ts";

test("every level plays any rule set legally, and only easy and normal are ever left exposed", () => {
  fc.assert(
    fc.property(anyGame, fc.nat(LEVELS.length), ({ rules, deal }, shift) => {
      let round = Round.deal(rules, deal);
      for (let moves = 0; !round.over && moves < 40; moves++) {
        const level = LEVELS[(round.turn + shift) % (LEVELS.length + 1)] ?? "expert";
        round = round.play(chooseMove(round.view(round.turn), { level, seed: `${moves}`, playouts: 32 }));
        if (level !== "easy" && level !== "normal") expect(round.exposed).toBeNull();
      }
    }),
    { seed: 2, numRuns: 25 },
  );
}, 120_000);

const ofRanks = (pattern) => [...PACK, ...PACK].filter((card) => pattern.test(card)).join(" ");

test.each([
  ["no stock and nothing to shuffle", {}, { hands: ["5H 6S", "9D"], discard: "5S", stock: "" }],
  ["cards of a second pack", {}, { hands: ["5H 5H 6S", "6S 9D 9D"], discard: "5S 5S", stock: "4C 4C" }],
  ["jokers that the rules leave out", { jokers: false }, { hands: ["XB 6S", "XR 9D"], discard: "5S", stock: "4C" }],
  [
    "every card of two packs",
    { packs: 1 },
    { hands: [ofRanks(/^[5-9]/), ofRanks(/^[^2-9]/)], discard: ofRanks(/^2/), stock: ofRanks(/^[34]/) },
  ],
  [
    "thousands of sets",
    { sets: true, packs: 2 },
    { hands: [ofRanks(/^[5-7K]/), ofRanks(/^[89]/)], discard: "4S", stock: "4C" },
  ],
  ["a seat already out", { playOn: true }, { hands: ["5H 6S", "", "9D 4S"], discard: "5S", stock: "4C", out: [1] }],
  [
    "a card just drawn",
    { preset: "pesten" },
    { hands: ["5H 6S", "9D"], discard: "5S", stock: "4C", step: "drew", drawn: "6S" },
  ],
])(
  "every level plays on from a position with %s",
  (_, rules, position) => {
    for (const level of LEVELS) {
      let round = Round.at(rules, position);
      for (let moves = 0; !round.over && moves < 8; moves++) {
        const move = chooseMove(round.view(round.turn), { level, seed: "odd", playouts: 60 });
        expect(round.check(move)).toBeNull();
        round = round.play(move);
      }
    }
  },
  60_000,
);

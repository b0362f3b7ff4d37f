import fc from "fast-check";
import { Rng } from "../../src/bots/rng.ts";
import { formatSeatMove } from "../../src/engine/notation.ts";
import { SIMPLE_OPTIONS } from "../../src/engine/rules/options.ts";
import { commitmentOf, seedOf } from "../../src/engine/records/record.ts";
import { dealSize, EFFECTS } from "../../src/engine/rules/rules.ts";
import { PACK, PRESET_NAMES, rankOf, RANKS, resolveRules, Round } from "../../src/index.ts";

const rankOrCard = fc.oneof(fc.constantFrom(...RANKS, "X"), fc.constantFrom(...PACK));

function anyValue({ choices, range }) {
  const choice = fc.constantFrom(...choices);
  if (!range) return choice;
  const [min, max] = range;
  return fc.oneof(choice, fc.integer({ min, max: Math.min(max, min + 8) }), fc.integer({ min, max }));
}

function withoutConflicts(written) {
  const attackers = Object.keys(written.attacks).map((name) => (PACK.includes(name) ? rankOf(name) : name));
  const effects = Object.entries(written.effects).filter(([rank]) => !attackers.includes(rank));
  const clashes = written.bankruptAt > 0 && written.bankruptAt <= written.handSize;
  return {
    ...written,
    preset: null,
    effects: Object.fromEntries(effects),
    bankruptAt: clashes ? 16 : written.bankruptAt,
  };
}

/** Any valid rule set: every option, in any combination. */
export const anyRules = fc.oneof(
  { weight: 1, arbitrary: fc.constantFrom(...PRESET_NAMES).map((preset) => ({ preset })) },
  {
    weight: 6,
    arbitrary: fc
      .record({
        ...Object.fromEntries(Object.entries(SIMPLE_OPTIONS).map(([name, spec]) => [name, anyValue(spec)])),
        attacks: fc.dictionary(rankOrCard, fc.integer({ min: 0, max: 20 }), { maxKeys: 7 }),
        effects: fc.dictionary(fc.constantFrom(...RANKS), fc.constantFrom(...EFFECTS), { maxKeys: 9 }),
        answers: fc.dictionary(rankOrCard, fc.oneof(fc.constant("any"), fc.array(rankOrCard, { maxLength: 6 }))),
        specialFinishCards: fc.oneof(fc.constant("special"), fc.array(rankOrCard, { maxLength: 8 })),
      })
      .map(withoutConflicts),
  },
);

/** Resolved rules and a deal that they allow. */
export const anyGame = fc
  .tuple(anyRules, fc.integer({ min: 2, max: 10 }), fc.nat(), fc.nat(9))
  .map(([rules, players, seed, starter]) => ({
    rules: resolveRules(rules),
    deal: { players, seed: `seed ${seed}`, starter: starter % players },
  }))
  .filter(({ rules, deal }) => dealSize(rules, deal.players).stockSize > 0);

/** A random move, mostly a play, with calls and catches made and forgotten. */
export function randomMove(round, rng) {
  if (round.exposed !== null && rng.below(2) === 0) {
    const seat = rng.below(round.players);
    const move = { type: seat === round.exposed ? "call" : "catch" };
    if (round.check(move, seat) === null) return { seat, move };
  }
  const { legal, turn: seat } = round;
  const plays = legal.filter((move) => move.type === "play");
  const options = plays.length > 0 && rng.below(8) > 0 ? plays : legal;
  const move = options[rng.below(options.length)];
  return { seat, move: move.type === "play" && rng.below(3) === 0 ? { ...move, call: true } : move };
}

/** Plays at random, and yields each move with the rounds before and after it. */
export function* randomPlay({ rules, deal }, limit = Infinity) {
  const rng = new Rng(deal.seed);
  let before = Round.deal(rules, deal);
  for (let count = 0; !before.over && count < limit; count++) {
    const { seat, move } = randomMove(before, rng);
    const after = before.play(move, seat);
    yield { before, seat, move, after };
    before = after;
  }
}

/** The record of an online round played at random. */
export function randomRecord({ rules = "korean", players = 3, secret = "5ec7e7" } = {}) {
  const nonces = Array.from({ length: players }, (_, seat) => (seat === 1 ? "" : `${seat}`.repeat(32)));
  const deal = { players, seed: seedOf(secret, nonces), starter: 0 };
  const steps = [...randomPlay({ rules, deal })];
  return {
    format: 1,
    rules: resolveRules(rules),
    deal,
    names: nonces.map((_, seat) => `Player ${seat + 1}`),
    moves: steps.map(({ seat, move }) => formatSeatMove(seat, move)),
    places: steps.at(-1).after.places,
    proof: { commitment: commitmentOf(secret), secret, nonces },
  };
}

import fc from "fast-check";
import { Rng } from "../../src/bots/rng.ts";
import { formatSeatMove } from "../../src/engine/notation.ts";
import { isCard } from "../../src/engine/cards.ts";
import { entryFor } from "../../src/engine/mechanisms/mechanism.ts";
import { OPTION_SPECS } from "../../src/engine/descriptions/registry.ts";
import { EFFECTS } from "../../src/engine/mechanisms/registry.ts";
import { hasOwnParts, writePart } from "../../src/engine/parts/card-parts.ts";
import { CONDITION_SETTINGS } from "../../src/engine/parts/part.ts";
import { PART_NAMES, PART_SPECS } from "../../src/engine/parts/registry.ts";
import { commitmentOf, seedOf } from "../../src/engine/records/record.ts";
import { conflictsOf, mergeRules } from "../../src/engine/rules/resolve.ts";
import { dealSize } from "../../src/engine/rules/rules.ts";
import { damageOf, PACK, PRESET_NAMES, RANKS, resolveRules, Round, shuffle } from "../../src/index.ts";

const rankOrCard = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...RANKS, "X") },
  { weight: 1, arbitrary: fc.constantFrom(...PACK) },
);

function anyScalar({ choices, range }) {
  const [min, max] = range ?? [];
  const numbers = range ? [fc.integer({ min, max: Math.min(max, min + 8) }), fc.integer({ min, max })] : [];
  return fc.oneof(...(choices.length > 0 ? [fc.constantFrom(...choices)] : []), ...numbers);
}

/** Any few parts, each with some of the settings that it declares, and now and then a condition. */
function anyParts(inOption) {
  const anySettings = (specs, weight) =>
    Object.entries(specs).map(([name, spec]) => [
      name,
      fc.oneof({ weight, arbitrary: fc.constant(spec.default) }, { weight: 2, arbitrary: anyValue(spec.values) }),
    ]);
  const parts = PART_NAMES.filter((name) => !inOption || !(PART_SPECS[name].branches || PART_SPECS[name].ofFit)).map(
    (name) =>
      fc
        .record(
          Object.fromEntries([...anySettings(PART_SPECS[name].settings, 1), ...anySettings(CONDITION_SETTINGS, 9)]),
        )
        .map((settings) => writePart({ part: name, ...settings })),
  );
  return fc.array(
    fc.oneof({ weight: 1, arbitrary: fc.constantFrom(...EFFECTS) }, { weight: 6, arbitrary: fc.oneof(...parts) }),
    { minLength: 1, maxLength: 3 },
  );
}

/** Any value that an option declares, so a new mechanism is tried without a line here. */
function anyValue(spec) {
  if (spec.type === "map")
    return fc.dictionary(rankOrCard, anyValue(spec.entry), { maxKeys: 8, noNullPrototype: true });
  if (spec.orParts) return fc.oneof(anyScalar(spec), anyParts(false));
  if (spec.type === "parts") return fc.tuple(anyParts(true), anyParts(true));
  if (spec.type === "scalar" && !spec.byPlayers) return anyScalar(spec);
  if (spec.type === "scalar") {
    const table = fc.record(
      { 2: anyScalar(spec), 4: anyScalar(spec), 7: anyScalar(spec) },
      { requiredKeys: ["2"], noNullPrototype: true },
    );
    return fc.oneof(anyScalar(spec), anyScalar(spec), table);
  }
  if (spec.type === "several") return fc.oneof(fc.constant(spec.word), fc.subarray([2, 3, 4, 5], { minLength: 1 }));
  if (spec.leastRanks)
    return fc.oneof(fc.constant(spec.word), fc.shuffledSubarray([...RANKS], { minLength: spec.leastRanks }));
  const list = fc.array(spec.words ? fc.oneof(rankOrCard, fc.constantFrom(...spec.words)) : rankOrCard, {
    maxLength: 6,
  });
  return spec.word ? fc.oneof(fc.constant(spec.word), list) : list;
}

/** Mends the conflicts of cards by their damage, or else by dropping a part, and any other by its options. */
function withoutConflicts(written) {
  const rules = mergeRules(written);
  const conflicts = conflictsOf(rules);
  if (conflicts.length === 0) return rules;
  const mended = { ...rules, attacks: { ...rules.attacks }, effects: { ...rules.effects } };
  for (const { cards, options } of conflicts) {
    if (!cards)
      mended[
        options.find((name) => JSON.stringify(rules[name]) !== JSON.stringify(OPTION_SPECS[name].default)) ?? "effects"
      ] = undefined;
    for (const card of cards ?? []) {
      if (hasOwnParts(rules, card)) mended.effects[card] = entryFor(rules.effects, card).slice(1);
      else mended.attacks[card] = damageOf(rules, card) > 0 ? 0 : 3;
    }
  }
  return withoutConflicts({ ...mended, effects: mended.effects ?? {} });
}

const anyOptions = fc.record(
  Object.fromEntries(Object.entries(OPTION_SPECS).map(([name, { values }]) => [name, anyValue(values)])),
);

/** Any valid rule set: every option, in any combination. */
export const anyRules = fc.oneof(
  { weight: 1, arbitrary: fc.constantFrom(...PRESET_NAMES).map((preset) => ({ preset })) },
  {
    weight: 6,
    arbitrary: fc
      .tuple(fc.constantFrom(null, ...PRESET_NAMES), anyOptions)
      .map(([preset, options]) => withoutConflicts({ preset, ...options })),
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

/** The same play with the cards between first and last in any order. */
export function reordered(cards, rng) {
  return cards.length < 4 ? cards : [cards[0], ...shuffle(cards.slice(1, -1), `${rng.next()}`), cards.at(-1)];
}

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
  const listed = options[rng.below(options.length)];
  const mixed = listed.type === "play" ? { ...listed, cards: reordered(listed.cards, rng) } : listed;
  const move = round.check(mixed) === null ? mixed : listed;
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

/** Every card that plain data names, outside any rules in it. */
export function cardsNamedIn(data) {
  const json = JSON.stringify(data, (key, value) => (key === "rules" || key === "ruleSet" ? undefined : value));
  return json.split(/\W+/).filter(isCard);
}

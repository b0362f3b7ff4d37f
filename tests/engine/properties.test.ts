import fc from "fast-check";
import { expect, test } from "vitest";
import { Rng } from "../../src/bots/rng.ts";
import { cardMovements } from "../../src/engine/events.ts";
import { cardsOfPacks } from "../../src/engine/mechanisms/pack.ts";
import { legalMoves } from "../../src/engine/view.ts";
import {
  checkMove,
  effectOf,
  formatMove,
  formatView,
  PACK,
  parseCards,
  parseView,
  rankOf,
  REFUSALS,
  RefusedMove,
  Round,
  shuffle,
  sortCards,
  suitOf,
  SUITS,
} from "../../src/index.ts";
import { anyGame, cardsNamedIn, randomPlay, reordered } from "../support/games.ts";
import { Model } from "./model.ts";

const forGames = (numRuns, check) =>
  fc.assert(fc.property(anyGame, check), { seed: 20_261_225, numRuns, endOnFailure: true });

/** Legal and illegal moves alike: single cards, sets of a rank in any order, strays, and the moves without cards. */
function candidates(round, rng) {
  const hand = round.hand(round.turn);
  const pick = (cards) => cards[rng.below(cards.length)] ?? "AS";
  const someOfRank = (card) =>
    shuffle(
      hand.filter((other) => rankOf(other) === rankOf(card)),
      `${rng.next()}`,
    ).slice(rng.below(2));
  const someOfSuit = (card) => [
    card,
    ...hand.filter((other) => other !== card && suitOf(other) === suitOf(card)).slice(rng.below(2)),
  ];
  const laid = [
    ...hand.slice(0, 8).map((card) => [card]),
    [pick(hand)],
    someOfRank(pick(hand)),
    someOfRank(pick(hand)),
    [pick(hand), pick(hand)],
    ...round.legal
      .filter(({ cards }) => cards?.length > 1)
      .slice(-1)
      .map(({ cards }) => reordered(cards, rng)),
    someOfSuit(pick(hand)),
    [pick(PACK)],
  ];
  const plays = laid
    .filter((cards) => cards.length > 0)
    .map((cards) => ({ type: "play", cards, ...(rng.below(4) === 0 && { suit: pick(SUITS) }) }));
  const choices = [
    { type: "name", suit: pick(SUITS) },
    { type: "give", card: pick(rng.below(4) === 0 ? PACK : hand) },
  ];
  const moves = [...plays, ...choices, ...["draw", "pass", "call", "catch"].map((type) => ({ type }))];
  return moves.map((move) => ({ move, seat: rng.below(8) === 0 ? rng.below(round.players) : round.turn }));
}

/** A move as `legal` would list it: the cards between sorted, and a suit card's suit spelt out. */
function asListed(rules, move) {
  if (move.type !== "play") return formatMove(move);
  const [first, ...rest] = move.cards;
  const cards = [first, ...sortCards(rest.slice(0, -1)), ...rest.slice(-1)];
  const suit = effectOf(rules, cards.at(-1)) === "suit" ? (move.suit ?? suitOf(cards.at(-1)) ?? "S") : move.suit;
  return formatMove({ type: "play", cards, suit });
}

test("the engine agrees with a literal model on every position and every refusal", () => {
  const seen = new Set();
  forGames(150, (game) => {
    const model = new Model(game.rules, game.deal);
    const rng = new Rng(game.deal.seed);
    const compare = (round) => {
      expect(round.position()).toMatchObject(model.position());
      const tried = candidates(round, rng);
      const refusals = tried.map(({ move, seat }) => round.check(move, seat));
      expect(refusals).toEqual(tried.map(({ move, seat }) => model.refusal(seat, move)));
      refusals.forEach((refusal) => seen.add(refusal));
    };
    compare(Round.deal(game.rules, game.deal));
    for (const { seat, move, after } of randomPlay(game, 150)) {
      model.move(seat, move);
      compare(after);
      expect(after.events.filter(({ type }) => type === "show")).toEqual(model.shown.splice(0));
    }
  });
  expect([...seen].sort()).toEqual([...REFUSALS, null].sort());
});

test("every round ends, with no card lost or made", () => {
  const cardsIn = ({ hands, discard, stock }) => sortCards(parseCards([...hands, discard, stock].join(" "))).join();
  forGames(100, (game) => {
    const steps = [...randomPlay(game)];
    const { packs } = steps[0].before.view(null);
    const all = sortCards(cardsOfPacks(game.rules, packs)).join();
    for (const { after } of [...steps.slice(0, 40), ...steps.slice(-10)]) expect(cardsIn(after.position())).toBe(all);
    const end = steps.at(-1).after;
    expect(end.position().moves).toBeLessThanOrEqual(3000);
    expect(end.places).toContain(1);
    expect(end.events.at(-1)).toMatchObject({ type: "end", places: end.places });
  });
});

test("every listed move is accepted, each is listed once, and no unlisted one is accepted", () => {
  forGames(120, (game) => {
    const rng = new Rng(game.deal.seed);
    for (const { before: round } of randomPlay(game, 60)) {
      const listed = round.legal.map(formatMove);
      expect(new Set(listed).size).toBe(listed.length);
      expect(listed.filter((move) => round.check(move) !== null)).toEqual([]);
      const turnMoves = candidates(round, rng).filter(({ move }) => !["call", "catch"].includes(move.type));
      const wrong = turnMoves.filter(
        ({ move }) => (round.check(move) === null) !== listed.includes(asListed(game.rules, move)),
      );
      expect(wrong).toEqual([]);
    }
  });
});

test("neither a refusal nor a move changes the round it was made in", () => {
  forGames(40, (game) => {
    const rng = new Rng(game.deal.seed);
    for (const { before: round } of randomPlay(game, 25)) {
      const snapshot = JSON.stringify([round.position(), round.history]);
      for (const { move, seat } of candidates(round, rng)) {
        const code = round.check(move, seat);
        if (code === null) round.play(move, seat);
        else expect(() => round.play(move, seat)).toThrow(expect.objectContaining({ code, name: RefusedMove.name }));
      }
      expect(JSON.stringify([round.position(), round.history])).toBe(snapshot);
    }
  });
});

test("a view is the same whatever the hidden cards and the seed are", () => {
  forGames(100, (game) => {
    for (const { before: round, seat: mover } of randomPlay(game, 30)) {
      const position = round.position();
      const seat = position.moves % 5 === 0 ? null : (mover + (position.moves % 2)) % round.players;
      const others = position.hands.filter((_, owner) => owner !== seat);
      const hidden = shuffle(parseCards([...others, position.stock].join(" ")), "another world", position.moves);
      const hands = position.hands.map((hand, owner) =>
        owner === seat ? hand : hidden.splice(0, parseCards(hand).length).join(" "),
      );
      const drawn = position.drawn && seat !== position.turn ? parseCards(hands[position.turn])[0] : position.drawn;
      const pickers = round.history.filter(({ type }) => type === "give").slice(-parseCards(position.given).length);
      const given = parseCards(position.given)
        .map((card, index) => (pickers[index].seat === seat ? card : parseCards(hands[pickers[index].seat])[0]))
        .join(" ");
      const elsewhere = Round.at(game.rules, {
        ...position,
        hands,
        drawn,
        given,
        stock: hidden.join(" "),
        seed: "other",
      });
      expect(elsewhere.view(seat)).toEqual({ ...round.view(seat), history: [] });
    }
  });
});

test("a history names no card that its seat has not held or seen laid", () => {
  forGames(100, (game) => {
    const steps = [...randomPlay(game, 40)];
    for (const seat of [null, 0, 1]) {
      const rounds = [steps[0].before, ...steps.map(({ after }) => after)];
      const own = rounds.flatMap((round) => (seat === null ? [] : round.hand(seat)));
      const last = rounds.at(-1);
      const shown = last.history
        .flatMap(cardMovements)
        .flatMap(({ from, to, cards }) => (to === "discard" || to === from || to === seat ? cards : []));
      const known = new Set([rounds[0].top, ...own, ...shown]);
      expect(cardsNamedIn(last.view(seat).history).filter((card) => !known.has(card))).toEqual([]);
    }
  });
});

test("a view alone tells what is legal and why not, also after a trip through JSON", () => {
  forGames(50, (game) => {
    const rng = new Rng(game.deal.seed);
    for (const { before: round } of randomPlay(game, 25)) {
      const view = parseView(JSON.parse(JSON.stringify(formatView(round.view(round.turn)))));
      expect(view).toEqual(round.view(round.turn));
      expect(legalMoves(view)).toEqual(round.legal);
      for (const { move, seat } of candidates(round, rng))
        expect(checkMove(round.view(seat), move)).toBe(round.check(move, seat));
    }
  });
});

test("a position read back plays on as the round it came from", () => {
  forGames(60, (game) => {
    for (const { before, seat, move, after } of randomPlay(game, 50)) {
      const copy = Round.at(game.rules, before.position()).play(move, seat);
      expect(copy.position()).toEqual(after.position());
      expect(copy.events).toEqual(after.events);
    }
  });
});

import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Rng } from "../../src/bots/rng.ts";
import { isListed } from "../../src/engine/cards.ts";
import { choiceOf, nextCards, withChoice } from "../../src/engine/choices.ts";
import { BIG_HAND } from "../../src/engine/core/compiled.ts";
import { MOST_LEGAL } from "../../src/engine/core/convert.ts";
import { cardMovements } from "../../src/engine/events.ts";
import { cardsOfPacks } from "../../src/engine/mechanisms/pack.ts";
import { playThrough } from "../../src/engine/records/record.ts";
import { legalMoves } from "../../src/engine/view.ts";
import {
  checkMove,
  formatMove,
  formatView,
  PACK,
  parseCards,
  parseView,
  rankOf,
  RANKS,
  REFUSALS,
  RefusedMove,
  resolveRules,
  Round,
  shuffle,
  sortCards,
  suitOf,
  SUITS,
} from "../../src/index.ts";
import { anyGame, cardsNamedIn, randomPlay, reordered } from "../support/games.ts";
import { Model } from "./model.ts";

// A longer hunt: ONECARD_SEED=7 ONECARD_TIMES=20 npx vitest run tests/engine/properties.test.ts --testTimeout=0
const SEED = Number(process.env.ONECARD_SEED ?? 20_261_225);
const TIMES = Number(process.env.ONECARD_TIMES ?? 1);

// Making up rules takes longer than playing them, so the tests share one sample.
const GAMES = fc.sample(anyGame, { seed: SEED, numRuns: 120 * TIMES });
// Random rules seldom forbid the very card that a seat has left.
GAMES.unshift({
  rules: resolveRules({ specialFinish: "forbidden", specialFinishCards: RANKS.slice(1), handSize: 2 }),
  deal: { players: 4, seed: "last cards", starter: 0 },
});

function forGames(count, check) {
  for (const game of GAMES.slice(0, count * TIMES)) {
    try {
      check(game);
    } catch (error) {
      throw new Error(`Failed under ${JSON.stringify(game)}`, { cause: error });
    }
  }
}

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
  /** Neighbours in rank or suit, whether or not the rules make a run of them. */
  const chain = (cards) => {
    const last = cards.at(-1);
    const isNear = (card) =>
      rankOf(card) === rankOf(last) ||
      (suitOf(card) === suitOf(last) && [1, 12].includes(Math.abs(PACK.indexOf(card) - PACK.indexOf(last))));
    const next = hand.filter((card) => !cards.includes(card) && isNear(card));
    return next.length === 0 || rng.below(6) === 0 ? cards : chain([...cards, pick(next)]);
  };
  const anyChoice = () => pick([pick(PACK), pick(RANKS), `@${rng.below(round.players)}`, pick(["#1", "#2"])]);
  const { legal } = round;
  const laid = [
    ...hand.slice(0, 8).map((card) => [card]),
    [pick(hand)],
    someOfRank(pick(hand)),
    someOfRank(pick(hand)),
    [pick(hand), pick(hand)],
    ...legal
      .filter(({ cards }) => cards?.length > 1)
      .slice(-1)
      .map(({ cards }) => reordered(cards, rng)),
    someOfSuit(pick(hand)),
    chain([pick(hand)]),
    [pick(PACK)],
  ];
  const plays = laid
    .filter((cards) => cards.length > 0)
    .map((cards) => ({ type: "play", cards, ...(rng.below(4) === 0 && { suit: pick(SUITS) }) }));
  const chosen = legal.filter((move) => move.choices);
  if (chosen.length > 0) {
    const play = pick(chosen);
    plays.push(play, { ...play, choices: [...play.choices.slice(0, -1), anyChoice()] });
  }
  const choices = [
    { type: "choose", choice: anyChoice() },
    { type: "name", suit: pick(SUITS) },
    { type: "give", card: pick(rng.below(4) === 0 ? PACK : hand) },
  ];
  const moves = [...plays, ...choices, ...["draw", "pass", "call", "catch"].map((type) => ({ type }))];
  return moves.map((move) => ({ move, seat: rng.below(8) === 0 ? rng.below(round.players) : round.turn }));
}

const isWhollyListed = (round) =>
  round.legal.length < MOST_LEGAL / 10 && !(round.rules.runs && round.hand(round.turn).length > BIG_HAND);

/** How `legal` might list a legal move: with all its choices spelt out, and the cards between as they are or sorted. */
function asListed(round, move) {
  if (move.type !== "play") return [formatMove(move)];
  const { cards, choices, suit } = round.play(move).events[0];
  const between = [cards[0], ...sortCards(cards.slice(1, -1)), ...cards.slice(1).slice(-1)];
  // A joker may name no suit, though it is listed only with one.
  return [cards, between].flatMap((laid) =>
    (suit ? [suit] : [undefined, ...SUITS]).map((named) =>
      formatMove({ type: "play", cards: laid, choices, suit: named }),
    ),
  );
}

test("the engine agrees with a literal model on every position and every refusal", () => {
  const seen = new Set();
  forGames(120, (game) => {
    const model = new Model(game.rules, game.deal);
    const rng = new Rng(game.deal.seed);
    const compare = (round) => {
      const { demand, ...position } = round.position();
      const spelt = (list) => PACK.filter((card) => isListed(list, card));
      const got = {
        ...position,
        demand: demand && { ...demand, cards: spelt(demand.cards), also: spelt(demand.also) },
      };
      const wanted = model.position();
      // `expect` takes longer than the game does, so it only judges and tells what may differ.
      if (!Object.keys(wanted).every((field) => isDeepStrictEqual(got[field], wanted[field])))
        expect(got).toMatchObject(wanted);
      const tried = candidates(round, rng);
      const refusals = tried.map(({ move, seat }) => round.check(move, seat));
      const modelled = tried.map(({ move, seat }) => model.refusal(seat, move));
      const told = (codes) => codes.map((code, at) => `${formatMove(tried[at].move)}: ${code}`);
      if (!isDeepStrictEqual(refusals, modelled))
        expect(told(refusals), `after ${round.moves.slice(-3)}`).toEqual(told(modelled));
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
  forGames(70, (game) => {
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
  forGames(80, (game) => {
    const rng = new Rng(game.deal.seed);
    for (const { before: round } of randomPlay(game, 60)) {
      const listed = round.legal.map(formatMove);
      expect(new Set(listed).size).toBe(listed.length);
      expect(listed.filter((move) => round.check(move) !== null)).toEqual([]);
      const turnMoves = candidates(round, rng).filter(({ move }) => !["call", "catch"].includes(move.type));
      const accepted = turnMoves.map(({ move }) => move).filter((move) => round.check(move) === null);
      const isListedMove = (move) => asListed(round, move).some((written) => listed.includes(written));
      if (isWhollyListed(round)) expect(accepted.filter((move) => !isListedMove(move))).toEqual([]);
    }
  });
});

test("cards and choices picked one by one make the legal moves, and no others", () => {
  forGames(60, (game) => {
    for (const { before: round, move } of randomPlay(game, 40)) {
      if (move.type !== "play") continue;
      const view = round.view(round.turn, Infinity);
      const plays = view.legal.filter(({ type }) => type === "play");
      expect(new Set(nextCards(view))).toEqual(new Set(plays.map(({ cards }) => cards[0])));
      move.cards.forEach((card, at) => expect(nextCards(view, move.cards.slice(0, at))).toContain(card));
      if (!isWhollyListed(round)) continue;
      const seconds = plays.filter(({ cards }) => cards[0] === move.cards[0]).flatMap(({ cards }) => cards.slice(1));
      expect(seconds).toEqual(expect.arrayContaining(nextCards(view, move.cards.slice(0, 1))));

      const completions = (play) => {
        const choice = choiceOf(view, play);
        const chosen = choice?.options.flatMap((option) => completions(withChoice(play, choice, option))) ?? [];
        return choice === null || choice.optional ? [formatMove(play), ...chosen] : chosen;
      };
      const [card] = move.cards;
      const singles = plays.filter(({ cards }) => cards.length === 1 && cards[0] === card).map(formatMove);
      if (singles.length > 0) expect(completions({ type: "play", cards: [card] }).sort()).toEqual(singles.sort());
    }
  });
});

test("a round's moves, as it writes them, play it again; and an attack reaches the seat that its event names", () => {
  forGames(60, (game) => {
    const steps = [...randomPlay(game, 60)];
    const last = steps.at(-1).after;
    expect(playThrough({ ...game, moves: last.moves }).position()).toEqual(last.position());
    for (const { after } of steps.filter((step) => !step.after.over)) {
      const { turn, giving } = after.position();
      const sent = after.events.findLast(({ type }) => ["attack", "mirror", "deflect"].includes(type));
      if (sent && !after.events.some(({ type }) => type === "out")) expect(giving?.turn ?? turn).toBe(sent.target);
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
      const pickers = position.giving?.gifts;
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

/** A card that is named or demanded tells nothing of where it is. */
const withoutNames = (history) =>
  history
    .filter(({ type }) => type !== "demand" && type !== "chose")
    .map((event) => ({ ...event, choices: null, as: null }));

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
      expect(cardsNamedIn(withoutNames(last.view(seat).history)).filter((card) => !known.has(card))).toEqual([]);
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
      const viewOf = (seat) => (seat === round.turn ? view : round.view(seat, Infinity));
      const tried = candidates(round, rng);
      expect(tried.map(({ move, seat }) => checkMove(viewOf(seat), move))).toEqual(
        tried.map(({ move, seat }) => round.check(move, seat)),
      );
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

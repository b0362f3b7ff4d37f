// The sheet never lies: a reader of its English sentences expects exactly what the referee then does.
import fc from "fast-check";
import { expect, test } from "vitest";
import { colourOf, colourOfSuit, isJoker, rankOf, suitOf, SUITS } from "../../src/engine/cards.ts";
import { dealSize } from "../../src/engine/rules/rules.ts";
import { describeRules, PRESET_NAMES, resolveRules, Round } from "../../src/index.ts";
import { referee } from "../../src/lab/referee.ts";
import { anyGame, randomPlay } from "../support/games.ts";
import { readSheet } from "./sheet-reader.ts";

const CHOSEN = [
  ...PRESET_NAMES.filter((name) => name !== "makao" && name !== "hundred-one"),
  { answers: { 2: [2, 3], A: [2] }, defence: "matching", jokerColour: "both" },
  { preset: "korean", packs: 1, effects: { 3: "mirror" }, fullCircle: true },
].map((rules) => ({ rules: resolveRules(rules), deal: { players: 3, seed: "sheet", starter: 0 } }));

/** The reader knows the effects, but no lists of parts, runs or laid openings. */
function readable({ rules, deal }) {
  const effects = Object.entries(rules.effects).map(([card, effect]) => [
    card,
    Array.isArray(effect) ? "none" : effect,
  ]);
  const openingCard = rules.openingCard === "starter-lays" ? "inert" : rules.openingCard;
  return { rules: resolveRules({ ...rules, effects: Object.fromEntries(effects), runs: false, openingCard }), deal };
}

const games = await Promise.all(
  [...CHOSEN, ...fc.sample(anyGame, { seed: 12, numRuns: 40 }).map(readable)].map(async (game) => ({
    ...game,
    said: readSheet(await describeRules(game.rules)),
  })),
);

const powerOf = (said, card) => ({ damage: 0, ...said.powers[card] });
const forPlayers = (rows, players) => rows.findLast(([from]) => from <= players)[1];

function packOf(said, players) {
  const one = [
    ...said.ranks.flatMap((rank) => SUITS.map((suit) => rank + suit)),
    ...["XB", "XR"].slice(0, said.jokersPerPack),
  ];
  return [
    ...Array(forPlayers(said.packs, players)).fill(one).flat(),
    ...["XB", "XR", "XB", "XR"].slice(0, said.jokers),
  ];
}

function fits(said, card, top, named) {
  const suit = named ?? suitOf(top);
  if (rankOf(card) === rankOf(top)) return true;
  if (isJoker(card)) return !said.bound.includes(card) || colourOfSuit(suit) === colourOf(card);
  if (powerOf(said, card).wild) return true;
  return suit === null ? !said.bound.includes(top) || colourOf(top) === colourOf(card) : suitOf(card) === suit;
}

function mayPlay(said, card, top, named) {
  return fits(said, card, top, named) && !said.barred[top]?.includes(card);
}

function mayAnswer(said, card, top, named, last) {
  const { damage, defends, loose } = powerOf(said, card);
  const limit = said.answers[top];
  if (limit && !limit.atMost) {
    if (limit.cards.length === 0 && !limit.suited) return limit.twin && card === top;
    return limit.cards.includes(card) || Boolean(limit.suited?.includes(card) && suitOf(card) === suitOf(top));
  }
  if ((limit && !limit.cards.includes(card)) || said.barred[top]?.includes(card) || !(damage > 0 || defends))
    return false;
  if (damage > 0 && damage < last && (said.weaker === "forbidden" || (said.weaker === "listed" && !limit)))
    return false;
  return Boolean(defends ? loose : said.anyCounter) || fits(said, card, top, named);
}

test("the deal is as the sheet says, for any number of players", () => {
  for (const { rules, said } of games) {
    for (let players = 2; players <= 10; players++) {
      if (dealSize(rules, players).stockSize < 1) continue;
      const { hands, discard, stock } = Round.deal(rules, { players, seed: "" }).position();
      expect([...hands, discard, stock].join(" ").split(" ").sort()).toEqual(packOf(said, players).sort());
      expect(hands[0].split(" ").length).toBe(forPlayers(said.hands, players));
    }
  }
});

test("what goes on what, and what answers what, is as the sheet says", () => {
  for (const { rules, said } of games) {
    const most = [2, 3, 4, 5, 6, 7, 8, 9, 10]
      .map((players) => packOf(said, players))
      .sort((a, b) => b.length - a.length)[0];
    const cards = [...new Set(most)];
    const damages = [...new Set(cards.map((card) => powerOf(said, card).damage))].filter(Boolean);
    for (const top of cards) {
      const { damage, defends, names } = powerOf(said, top);
      const hand = cards.filter((card) => card !== top || most.indexOf(top) < most.lastIndexOf(top));
      const hands = [hand.join(" "), cards.find((card) => card !== top)];
      const lasts =
        damage > 0
          ? [damage]
          : defends === "mirror" || said.answers[top]
            ? [damages[0], damages.at(-1)].filter(Boolean)
            : [];
      for (const named of names ? SUITS.slice(0, 2) : [null]) {
        for (const last of [0, ...lasts]) {
          const position = { hands, discard: top, named, attack: last ? { damage: last, last } : null };
          const legal = referee({ rules, position }).legal.map((move) => move.split(/[ >]/)[0]);
          const expected = hand.filter((card) =>
            last ? mayAnswer(said, card, top, named, last) : mayPlay(said, card, top, named),
          );
          const allowed = hand.filter((card) => legal.includes(card));
          if (String(allowed) !== String(expected))
            expect({ rules, position, cards: allowed }).toEqual({ rules, position, cards: expected });
          if (!last) for (const card of hand) if (powerOf(said, card).everywhere) expect(allowed).toContain(card);
        }
      }
    }
  }
});

const eventsOf = (round, type) => round.events.filter((event) => event.type === type);
const seatsIn = ({ sizes, out, bankrupt }) => sizes.length - out.length - bankrupt.length;

function checkOpening(said, round) {
  const view = round.view(null);
  const { damage, names } = powerOf(said, view.top);
  const acts = said.opens && !said.idleOpeners.includes(view.top);
  expect(view.attack?.damage ?? 0).toBe(acts ? Math.min(damage, said.cap) : 0);
  expect(view.step === "name").toBe(Boolean(acts && names && said.dealerNames));
  if (said.opensPlain && view.top in said.powers)
    expect(
      round
        .position()
        .stock.split(" ")
        .every((card) => card in said.powers),
    ).toBe(true);
  if (acts)
    expect(["othersDraw", "shows", "gives", "rotates"].some((does) => does in powerOf(said, view.top))).toBe(false);
}

function checkDraw(said, { before, seat, after }) {
  const [was, now] = [before.view(seat, Infinity), after.view(seat, Infinity)];
  const [{ cards }] = eventsOf(after, "draw");
  if (was.attack === null) expect(said.mustPlay && was.legal.length > 1).toBeFalsy();
  if (said.oneStock) expect(eventsOf(after, "reshuffle")).toEqual([]);
  if (said.endsWithStock && was.stockSize === 0) expect(after.over).toBe(true);
  if (cards.length === 0 || (said.endsWithStock && after.over)) return;
  const bankrupt = was.hand.length + cards.length >= said.bankruptAt;
  expect(now.bankrupt.includes(seat)).toBe(bankrupt);
  if (bankrupt) return expect(after.over).toBe(Boolean(said.bankruptEnds) || seatsIn(now) === 1);
  const step = now.turn === seat ? now.step : undefined;
  if (was.attack) return expect(step).toBe(powerOf(said, was.top).victimNames ? "name" : said.afterAttack);
  expect(step).toBe(said.drawn && "drew");
  expect(cards.slice(0, -1).filter((card) => !said.drawsOn || mayPlay(said, card, was.top, was.named))).toEqual([]);
  expect(cards.length).toBeLessThanOrEqual(said.drawLimit ?? Infinity);
  const mustPlay = said.drawn === "must" && now.legal.some(({ type }) => type === "play");
  if (step) expect(after.check("pass") === null).toBe(!mustPlay);
}

function checkPlay(said, { before, seat, move, after }) {
  const [was, now] = [before.view(seat, Infinity), after.view(seat, Infinity)];
  const isSet = move.cards.every((card) => rankOf(card) === rankOf(move.cards[0]));
  const acting = isSet ? move.cards : move.cards.slice(-1);
  const power = powerOf(said, acting.at(-1));
  if (move.cards.length > 1) expect(isSet ? said.sets : powerOf(said, move.cards[0]).sheds).toBe(true);
  if (move.cards.length > 1 && isSet) {
    expect(said.setSizes?.includes(move.cards.length)).not.toBe(false);
    expect(
      (said.identicalSets && new Set(move.cards).size > 1) || (said.plainSets && now.top in said.powers),
    ).toBeFalsy();
  }
  expect(said.fullCircle && was.attack?.starter === seat).toBeFalsy();

  const added = acting.reduce((sum, card) => sum + powerOf(said, card).damage, 0);
  if (acting.length > 1 && added > 0) expect(said.attacksAdd).toBe(true);
  const pending = power.defends === "block" ? 0 : Math.min(said.cap, (was.attack?.damage ?? 0) + added);
  expect(now.attack?.damage ?? 0).toBe(pending);
  if (said.fullCircle && was.attack && now.attack)
    expect(now.attack.starter === seat).toBe(Boolean(said.mirrorStarts && power.defends));
  const turned = (power.reverses && acting.length % 2 === 1) || (power.defends === "mirror" && was.attack !== null);
  expect(now.direction !== was.direction).toBe(Boolean(turned));
  expect(now.named !== null).toBe(Boolean(power.names && (move.suit || !isJoker(now.top))));
  const others = seatsIn(was) - 1;
  expect(eventsOf(after, "show").length).toBe({ next: 1, all: others }[power.shows] ?? 0);

  const drawn = (reason) => eventsOf(after, "draw").filter((event) => event.reason === reason);
  expect(drawn("effect").length).toBe(power.othersDraw ? others : 0);
  const left = was.hand.length - move.cards.length;
  const first = powerOf(said, move.cards[0]).damage;
  const weaker = said.weaker === "costs" && first > 0 && first < (was.attack?.last ?? 0);
  const special = left === 0 && said.finish?.cards.includes(now.top);
  expect(special && said.finish.forbidden).toBeFalsy();
  if (was.stockSize > 40) {
    const count = (reason) => drawn(reason)[0]?.count ?? 0;
    expect([count("weaker-counter"), count("false-call"), count("special-finish")]).toEqual([
      weaker ? 1 : 0,
      move.call && left > (said.callsAtTwo ? 2 : 1) ? (said.penalties["false-call"] ?? 0) : 0,
      special && !weaker ? said.penalties["special-finish"] : 0,
    ]);
  }

  if (now.out.includes(seat)) return expect(after.over).toBe(!said.playOn || seatsIn(now) === 1);
  if (after.over) return;
  const skipped = power.skips && !power.holds ? Math.min(said.skipsAdd ? acting.length : 1, others) : 0;
  expect(eventsOf(after, "skip").length).toBe(skipped);
  expect(eventsOf(after, "again").length > 0).toBe(
    Boolean(power.again || (turned && power.againWithTwo && others === 1)),
  );
  expect(now.step).toBe(power.holds ? "held" : power.gives ? "give" : "open");
  expect(eventsOf(after, "exchange").length).toBe(power.rotates ? 1 : 0);
}

function checkPoints(said, round) {
  if (said.scores === undefined) return expect(round.points).toBeNull();
  const sums = round.places.map((_, seat) => round.hand(seat).reduce((sum, card) => sum + said.worth(card), 0));
  const { bankrupt, wonWith, out } = round.view(null, Infinity);
  const worths = sums
    .map((sum, seat) => (bankrupt.includes(seat) ? Math.max(said.bankruptPoints, ...sums) : sum))
    .map((worth) => worth * (said.times[wonWith] ?? 1))
    .map((worth) => (said.round ? said.round(worth / 10) * 10 : worth));
  const pot = worths.reduce((sum, worth, seat) => sum + (round.places[seat] === 1 ? 0 : worth), 0);
  const points = said.scores === "holder" ? worths : round.places.map((place) => (place === 1 ? pot : 0));
  expect(round.points).toEqual(points.map((some, seat) => some + ((seat === out[0] && said.bonus[wonWith]) || 0)));
}

test("a round goes as the sheet says", () => {
  for (const { said, ...game } of games) {
    checkOpening(said, Round.deal(game.rules, game.deal));
    for (const step of randomPlay(game, 150)) {
      const { before, move, after } = step;
      if (move.type === "draw") checkDraw(said, step);
      if (move.type === "play") checkPlay(said, step);
      if (move.type === "catch" && before.view(null, Infinity).stockSize > 10)
        expect(eventsOf(after, "draw")[0].count).toBe(said.penalties.caught);
      if (after.over) checkPoints(said, after);
    }
  }
});

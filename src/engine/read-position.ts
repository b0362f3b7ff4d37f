// Reads a position as people write it, or refuses it with the cause.
import { cardId, cardOf, isCard, isSuit, type Card, type RankOrCard } from "./cards.ts";
import { pickerOf } from "./core/actions.ts";
import { NONE } from "./core/bits.ts";
import { Core, type Shuffler, type CompiledRules } from "./core/state.ts";
import { MAX_DAMAGE } from "./core/compiled.ts";
import { DURATIONS, suitDemand, type Demand } from "./demand.ts";
import { InputError, isObject, isWhole, quote } from "./errors.ts";
import { parseCard, parseCards, parseSuit, readRankOrCard } from "./notation.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "./rules/rules.ts";
import {
  loadSituation,
  STEPS,
  TURN_STEPS,
  type Attack,
  type Giving,
  type Situation,
  type Step,
  type Wait,
} from "./situation.ts";
import { checkSeat } from "./position.ts";

const COUNT_LIMIT = 1_000_000;

function refuse(message: string): never {
  throw new InputError("bad-position", message);
}

function readCards(field: string, value: unknown): Card[] {
  if (typeof value !== "string") refuse(`A position's ${field} must be a string of cards, not ${quote(value)}.`);
  return parseCards(value);
}

function readWhole(field: string, value: unknown, min: number, max: number): number {
  if (!isWhole(value, min, max))
    refuse(`A position's ${field} must be a whole number from ${min} to ${max}, not ${quote(value)}.`);
  return value;
}

function readSeats(field: string, value: unknown, players: number): number[] {
  if (!Array.isArray(value)) refuse(`A position's ${field} must be a list of seats, not ${quote(value)}.`);
  return value.map((seat) => checkSeat(seat, players, `seats in ${field}`));
}

function readAttack(value: unknown, players: number, turn: number, direction: number): Attack {
  if (!isObject(value))
    refuse(`A position's attack must be null or have damage, last and starter, not ${quote(value)}.`);
  const damage = readWhole("attack.damage", value.damage, 1, COUNT_LIMIT);
  return {
    damage,
    last: readWhole("attack.last", value.last ?? Math.min(damage, MAX_DAMAGE), 0, MAX_DAMAGE),
    starter: checkSeat(value.starter ?? (turn - direction + players) % players, players, "attack's starter"),
  };
}

function readList(field: string, value: unknown): RankOrCard[] {
  if (!Array.isArray(value)) refuse(`A position's ${field} must be a list of ranks and cards, not ${quote(value)}.`);
  const read = value.map(
    (item) =>
      readRankOrCard(String(item)) ?? refuse(`A position's ${field} has ${quote(item)}, which is no rank or card.`),
  );
  return [...new Set(read)];
}

/** All but what is named, or else the cards that meet it, has a default. */
function readDemand(value: unknown, players: number): Demand {
  if (!isObject(value)) refuse(`A position's demand must be null or have named or cards, not ${quote(value)}.`);
  const lasts = DURATIONS.find((known) => known === (value.lasts ?? "until-played"));
  if (lasts === undefined) refuse(`A position's demand lasts ${DURATIONS.join(", ")}, not ${quote(value.lasts)}.`);
  const seat = lasts === "until-played" ? null : checkSeat(value.seat, players, "seat with whose turn the demand ends");
  if (isSuit(value.named)) return { ...suitDemand(value.named, lasts), seat };
  const [named = null] = readList("demand.named", value.named == null ? [] : [value.named]);
  const cards = readList("demand.cards", value.cards ?? (named && [named]));
  const kind = named === null ? "cards" : isCard(named) ? "card" : "rank";
  const also = readList("demand.also", value.also ?? []);
  return { kind, named, cards, also, wild: value.wild !== false, fit: value.fit === true, lasts, seat };
}

function readWait(value: unknown): Wait {
  if (!isObject(value)) refuse(`A position's wait must be null or have turns, not ${quote(value)}.`);
  return { turns: readWhole("wait.turns", value.turns, 1, COUNT_LIMIT), spread: value.spread === true };
}

function readWaits(value: unknown, players: number): number[] {
  if (!Array.isArray(value) || value.length > players)
    refuse("A position's waits must be a list with a number for each seat.");
  return value.map((turns) => readWhole("waits", turns, 0, COUNT_LIMIT));
}

function readStep(value: unknown): Step {
  const step = (value ?? "open") as Step;
  if (!STEPS.includes(step)) refuse(`A position's step must be one of ${STEPS.join(", ")}, not ${quote(step)}.`);
  return step;
}

function readGiving(value: unknown, players: number): Giving {
  if (!isObject(value) || !Array.isArray(value.gifts) || !value.gifts.every(isObject) || value.gifts.length === 0)
    refuse("A position's giving must be null or have gifts, each with its seat and target, and the turn that follows.");
  const step = readStep(value.step);
  if (step === "drew" || TURN_STEPS[step].choice !== null) refuse(`The step ${step} can't follow the giving.`);
  return {
    gifts: value.gifts.map(({ seat, target }) => ({
      seat: checkSeat(seat, players, "giver"),
      target: checkSeat(target, players, "gift's target"),
    })),
    together: value.together === true,
    turn: checkSeat(value.turn, players, "turn after the giving"),
    step,
  };
}

function readSituation(input: Record<string, unknown>, players: number): Situation {
  const turn = checkSeat(input.turn ?? 0, players, "turn");
  const direction = input.direction ?? 1;
  if (direction !== 1 && direction !== -1) refuse(`A position's direction must be 1 or -1, not ${quote(direction)}.`);
  const step = readStep(input.step);
  const places = input.places ?? null;
  if (places !== null && !(Array.isArray(places) && places.length === players)) {
    refuse(`A position's places must be null or give a place for each of its ${players} seats.`);
  }
  return {
    turn,
    direction,
    step,
    named: input.named == null ? null : parseSuit(input.named as string),
    attack: input.attack == null ? null : readAttack(input.attack, players, turn, direction),
    demand: input.demand == null ? null : readDemand(input.demand, players),
    topAs: input.topAs == null ? null : parseCard(input.topAs as string),
    wait: input.wait == null ? null : readWait(input.wait),
    waits: readWaits(input.waits ?? [], players),
    resume: input.resume == null ? null : checkSeat(input.resume, players, "seat to resume after"),
    reversed: input.reversed === true,
    giving: input.giving == null ? null : readGiving(input.giving, players),
    wonWith: input.wonWith == null ? null : parseCard(input.wonWith as string),
    exposed: input.exposed == null ? null : checkSeat(input.exposed, players, "exposed seat"),
    out: readSeats("out", input.out ?? [], players),
    bankrupt: readSeats("bankrupt", input.bankrupt ?? [], players),
    idle: readWhole("idle", input.idle ?? 0, 0, COUNT_LIMIT),
    moves: readWhole("moves", input.moves ?? 0, 0, COUNT_LIMIT),
    shuffles: readWhole("shuffles", input.shuffles ?? 0, 0, COUNT_LIMIT),
    places: places?.map((place) => readWhole("places", place, 1, players)) ?? null,
    points: null,
  };
}

function checkCopies(cards: readonly Card[], { threePacks }: CompiledRules): void {
  const copies = new Map<Card, number>();
  for (const card of cards) {
    const count = (copies.get(card) ?? 0) + 1;
    if (count > 3) refuse(`The position holds ${card} four times, but even three packs have only three.`);
    if (count > 2 && !threePacks) refuse(`The position holds ${card} three times, but even two packs have only two.`);
    copies.set(card, count);
  }
}

function checkSeats(situation: Situation, hands: readonly Card[][], { callAt }: CompiledRules): void {
  const { out, bankrupt, turn, exposed, places, step, giving } = situation;
  const covering = step === "cover" || step === "cover-until" ? turn : null;
  const gone = [...out, ...bankrupt];
  if (new Set(gone).size < gone.length) refuse("A position lists a seat twice in out and bankrupt.");
  hands.forEach((hand, seat) => {
    if (gone.includes(seat) && hand.length > 0) refuse(`Seat ${seat} is out or bankrupt, so its hand must be empty.`);
    if (!gone.includes(seat) && hand.length === 0 && seat !== covering && places === null)
      refuse(`Seat ${seat} has no cards, so it must be listed in out or bankrupt.`);
  });
  if (places !== null) return;
  if (hands.length - gone.length < MIN_PLAYERS)
    refuse("Fewer than two seats are in, so the round is over and the position must give places.");
  if (gone.includes(turn)) refuse(`It can't be the turn of seat ${turn}, which is out or bankrupt.`);
  if (exposed !== null && !isWhole(hands[exposed]!.length, 1, callAt))
    refuse(`Seat ${exposed} can't be exposed, as it doesn't hold exactly one card${callAt > 1 ? " or two" : ""}.`);
  if (giving?.gifts.some(({ seat, target }) => seat === target || gone.includes(seat) || gone.includes(target)))
    refuse("Each gift of a position's giving must be between two seats that are in.");
  if (giving?.together && new Set(giving.gifts.map(({ seat }) => seat)).size < giving.gifts.length)
    refuse("Where gifts are picked together, no seat gives twice.");
}

function readDrawn(value: unknown, { step, attack, wait, turn, places }: Situation, hands: readonly Card[][]): number {
  if (places !== null) return NONE;
  // A choice may come between an attack or a wait and the turn of the seat that faces it.
  const isChoice = TURN_STEPS[step].choice !== null;
  if (step !== "open" && !isChoice && attack !== null) refuse(`In the step ${step} no attack can be pending.`);
  if (step !== "held" && !isChoice && wait !== null) refuse(`In the step ${step} no wait can be pending.`);
  if (step !== "drew") return NONE;
  const drawn = value == null ? null : parseCard(value as string);
  if (drawn === null || !hands[turn]!.includes(drawn))
    refuse(`In the step drew, drawn must be a card in the hand of seat ${turn}.`);
  return cardId(drawn);
}

function loadGiven(given: readonly Card[], core: Core): void {
  if (core.giving === null) return;
  const { gifts, together } = core.giving;
  core.picks = given.map(cardId);
  if (given.length >= (together ? gifts.length : 1))
    refuse("A position's given must have fewer cards than there are seats in.");
  if (gifts[given.length]!.seat !== core.turn)
    refuse(`It is seat ${gifts[given.length]!.seat}'s turn to pick a gift, not seat ${core.turn}'s.`);
  core.picks.forEach((card, index) => {
    const seat = pickerOf(core, index);
    if (core.copies(seat, card) === 0)
      refuse(`given has ${cardOf(card)} as the pick of seat ${seat}, which doesn't hold it.`);
  });
}

/** Checks a position and builds its core. It need not hold the whole pack. */
export function coreFromPosition(
  compiled: CompiledRules,
  input: unknown,
  shufflerFor: (seed: string) => Shuffler,
): Core {
  if (!isObject(input)) refuse(`A position must be an object with hands and discard, not ${quote(input)}.`);
  if (!Array.isArray(input.hands) || !isWhole(input.hands.length, MIN_PLAYERS, MAX_PLAYERS)) {
    refuse(`A position's hands must be a list of ${MIN_PLAYERS} to ${MAX_PLAYERS} strings of cards.`);
  }
  const hands = input.hands.map((hand) => readCards("hand", hand));
  const discard = readCards("discard", input.discard);
  const stock = readCards("stock", input.stock ?? "");
  const seed = input.seed ?? "";
  if (discard.length === 0) refuse("A position's discard pile needs at least one card.");
  if (typeof seed !== "string") refuse(`A position's seed must be a string, not ${quote(seed)}.`);
  const cards = [...hands.flat(), ...discard, ...stock];
  checkCopies(cards, compiled);
  const situation = readSituation(input, hands.length);
  checkSeats(situation, hands, compiled);

  const core = new Core(compiled, hands.length, shufflerFor(seed), cards.length);
  const given = situation.step === "give" ? readCards("given", input.given ?? "") : [];
  for (const card of discard) core.lay(cardId(card));
  loadSituation(core, situation, given.length);
  core.drawn = readDrawn(input.drawn, situation, hands);
  hands.forEach((hand, seat) => {
    for (const card of hand) core.give(seat, cardId(card));
  });
  for (const card of stock) core.stock[core.stockEnd++] = cardId(card);
  loadGiven(given, core);
  return core;
}

// The rules again, as slowly and literally as docs/rules.md states them, on plain lists of cards.
// It shares only the shuffle with the engine, so the two can be held against each other.
import { PACK, shuffle } from "../../src/index.ts";

const rank = (card) => card.slice(0, -1);
const isJoker = (card) => rank(card) === "X";
const isRed = (suitOrCard) => /[HDR]$/.test(suitOrCard);
const sorted = (cards) => cards.toSorted((a, b) => PACK.indexOf(a) - PACK.indexOf(b));
const lists = (list, card) => list.includes(card) || list.includes(rank(card));

const suitOf = (card) => (isJoker(card) ? null : card.at(-1));
const entry = (map, card) => map[card] ?? map[rank(card)];
const NOTHING_AT_THE_OPENING = ["others-draw", "show", "show-all", "pass-card", "rotate", "shed"];

function byPlayers(value, players) {
  if (typeof value !== "object") return value;
  return value[
    Math.max(
      ...Object.keys(value)
        .map(Number)
        .filter((key) => key <= players),
    )
  ];
}

function packsOf({ ranks, jokers }, count) {
  const pack = PACK.filter((card) => (isJoker(card) ? jokers === true : ranks === "all" || ranks.includes(rank(card))));
  const extra = typeof jokers === "number" ? ["XB", "XR", "XB", "XR"].slice(0, jokers) : [];
  return [...Array(count).fill(pack).flat(), ...extra];
}

export class Model {
  constructor(rules, { players, seed, starter }) {
    Object.assign(this, { rules, seed, turn: starter, direction: 1, named: null, attack: null, step: "open" });
    Object.assign(this, { drawn: null, exposed: null, out: [], bankrupt: [], given: [], shown: [] });
    Object.assign(this, { idle: 0, moves: 0, shuffles: 0, places: null, points: null });
    const [hand, packs] = [byPlayers(rules.handSize, players), byPlayers(rules.packs, players)];
    const size = hand === "auto" ? (players === 2 ? 7 : 5) : hand;
    const two = packs === 2 || (packs === "auto" && packsOf(rules, 1).length - size * players - 1 < 10);
    this.stock = shuffle(packsOf(rules, two ? 2 : 1), seed, 0);
    this.hands = Array.from({ length: players }, () => []);
    for (let i = 0; i < size * players; i++) this.hands[(starter + i) % players].push(this.stock.shift());
    const plain = rules.openingCard === "plain" ? this.stock.findIndex((card) => !this.special(card)) : 0;
    this.discard = this.stock.splice(Math.max(plain, 0), 1);
    const effect = this.effect(this.discard[0]);
    if (["acts", "dealer-names"].includes(rules.openingCard) && !NOTHING_AT_THE_OPENING.includes(effect)) {
      const dealer = (starter + players - 1) % players;
      this.act(dealer, this.discard);
      this.passTurn(dealer, this.discard);
      if (rules.openingCard === "dealer-names" && effect === "suit")
        Object.assign(this, { turn: dealer, step: "name", named: null });
    }
  }

  damage = (card) => entry(this.rules.attacks, card) ?? 0;
  effect = (card) => (entry(this.rules.effects, card) === "none" ? undefined : entry(this.rules.effects, card));
  barred = (card) => lists(entry(this.rules.barred, this.discard.at(-1)) ?? [], card);
  isShed = (cards) =>
    this.effect(cards[0]) === "shed" && !isJoker(cards[0]) && cards.some((card) => rank(card) !== rank(cards[0]));
  othersFrom = (seat) =>
    this.seatsIn()
      .reduce((seats) => [...seats, this.next(seats.at(-1))], [seat])
      .slice(1);
  special = (card) => isJoker(card) || this.damage(card) > 0 || this.effect(card) !== undefined;
  bound = (joker) => this.rules.jokerColour === "both" || (this.rules.jokerColour === "coloured" && joker === "XR");
  seatsIn = () => [...this.hands.keys()].filter((seat) => ![...this.out, ...this.bankrupt].includes(seat));

  finishesSpecially(card) {
    const cards = this.rules.specialFinishCards;
    return cards === "special" ? this.special(card) : lists(cards, card);
  }

  next(seat) {
    const next = (seat + this.direction + this.hands.length) % this.hands.length;
    return this.seatsIn().includes(next) ? next : this.next(next);
  }

  fits(card) {
    const top = this.discard.at(-1);
    const inForce = this.named ?? top.at(-1);
    if (rank(card) === rank(top)) return true;
    if (isJoker(card)) return !this.bound(card) || isRed(card) === isRed(inForce);
    if (this.effect(card) === "suit" && this.rules.suitCardWild) return true;
    if (isJoker(top) && this.named === null) return !this.bound(top) || isRed(card) === isRed(top);
    return card.at(-1) === inForce;
  }

  refusal(seat, move) {
    if (this.places) return "round-over";
    if (move.type === "call") return this.exposed === seat ? null : "nothing-to-call";
    if (move.type === "catch") {
      return this.exposed !== null && this.exposed !== seat && this.seatsIn().includes(seat)
        ? null
        : "nothing-to-catch";
    }
    if (seat !== this.turn) return "not-your-turn";
    if (this.step === "give" && move.type !== "give") return "must-give";
    if (this.step === "name") return move.type === "name" ? null : "must-name";
    if (move.type === "give")
      return this.step !== "give" ? "cannot-give" : this.hands[seat].includes(move.card) ? null : "not-in-hand";
    if (move.type === "name") return "cannot-name-suit";
    if (move.type === "play") return this.playRefusal(move);
    const canPlay = this.hands[seat].some((card) => this.playRefusal({ cards: [card] }) === null);
    if (move.type === "pass") {
      if (this.step === "open") return "cannot-pass";
      return this.step === "drew" && this.rules.afterDraw === "must-play" && canPlay ? "must-play" : null;
    }
    if (this.step !== "open") return "cannot-draw";
    return !this.rules.voluntaryDraw && !this.attack && canPlay ? "must-play" : null;
  }

  playRefusal({ cards, suit }) {
    const { rules, attack } = this;
    const hand = this.hands[this.turn];
    const [first] = cards;
    const count = (list, card) => list.filter((other) => other === card).length;
    if (cards.some((card) => count(cards, card) > count(hand, card))) return "not-in-hand";
    if (this.isShed(cards)) {
      if (sorted(cards).join() !== sorted(hand.filter((card) => suitOf(card) === suitOf(first))).join())
        return "whole-suit";
    } else {
      if (cards.length > 1 && !rules.sets) return "no-sets";
      if (cards.some((card) => rank(card) !== rank(first))) return "mixed-ranks";
      if (cards.some((card) => this.effect(card) !== this.effect(first))) return "mixed-effects";
    }
    if (suit && this.effect(cards.at(-1)) !== "suit") return "cannot-name-suit";
    if (this.step === "drew" && first !== this.drawn) return "only-drawn-card";
    if (this.step === "held" && this.effect(first) !== "skip") return "held";
    const defends = attack && ["shield", "mirror"].includes(this.effect(first));
    if (attack) {
      if (rules.fullCircle && attack.starter === this.turn) return "must-take";
      const top = this.discard.at(-1);
      const only = rules.answers[top] ?? rules.answers[rank(top)] ?? "any";
      if (!(defends || this.damage(first) > 0) || (only !== "any" && !lists(only, first))) return "must-answer";
    }
    if (this.barred(first)) return "barred";
    const needNotFit = defends ? rules.defence === "any" : attack && rules.counter === "any";
    if (!needNotFit && !this.fits(first)) return "no-match";
    if (attack && !defends && this.damage(first) < attack.last && rules.weakerCounter === "forbidden")
      return "too-weak";
    const empties = cards.length === hand.length && this.finishesSpecially(cards.at(-1));
    return empties && rules.specialFinish === "forbidden" ? "cannot-finish" : null;
  }

  take(seat, count) {
    const taken = [];
    while (taken.length < count && (this.stock.length > 0 || this.discard.length > 1)) {
      if (this.stock.length === 0)
        this.stock = shuffle(this.discard.splice(0, this.discard.length - 1), this.seed, ++this.shuffles);
      taken.push(this.stock.shift());
    }
    this.hands[seat].push(...taken);
    return taken;
  }

  act(seat, cards, suit) {
    const effect = this.effect(cards[0]);
    const damages = cards.map(this.damage).filter((damage) => damage > 0);
    this.named = effect === "suit" ? (suit ?? suitOf(cards.at(-1))) : null;
    if (damages.length > 0) {
      const total = damages.reduce((a, b) => a + b, this.attack?.damage ?? 0);
      const damage = Math.min(total, this.rules.attackCap || Infinity);
      this.attack = { damage, last: damages.at(-1), starter: this.attack?.starter ?? seat };
    }
    const others = this.othersFrom(seat).filter((other) => other !== seat);
    if (effect === "others-draw") for (const other of others) this.take(other, cards.length);
    const showing = { show: others.slice(0, 1), "show-all": others }[effect] ?? [];
    this.shown.push(...showing.map((other) => ({ type: "show", seat: other, cards: sorted(this.hands[other]) })));
    if (effect === "shield") this.attack = null;
    if (effect === "mirror" && this.attack) this.attack = { ...this.attack, starter: seat };
    if ((effect === "mirror" && this.attack) || (effect === "reverse" && cards.length % 2 === 1)) this.direction *= -1;
  }

  passTurn(seat, cards) {
    const effect = this.effect(cards[0]);
    const others = this.seatsIn().filter((other) => other !== seat).length;
    const bounces =
      effect === "reverse" && cards.length % 2 === 1 && others === 1 && this.rules.reverseWithTwo === "again";
    this.turn = this.seatsIn().includes(seat) && (effect === "again" || bounces) ? seat : this.next(seat);
    if (effect === "skip" && this.rules.skipAnswer) this.step = "held";
    else if (effect === "skip")
      for (let i = 0; i < Math.min(cards.length, others); i++) this.turn = this.next(this.turn);
  }

  play(seat, { cards, suit, call }) {
    const { rules } = this;
    const hand = this.hands[seat];
    const weaker = this.attack && this.damage(cards[0]) > 0 && this.damage(cards[0]) < this.attack.last;
    for (const card of cards) this.discard.push(...hand.splice(hand.indexOf(card), 1));
    const left = hand.length;
    const acting = this.isShed(cards) ? cards.slice(-1) : cards;
    this.idle = 0;
    this.act(seat, acting, suit);
    if (weaker && rules.weakerCounter === "costs-card") this.take(seat, 1);
    if (call && left >= 2 && rules.callPenalty > 0) this.take(seat, rules.falseCallPenalty);
    if (hand.length === 0 && this.finishesSpecially(cards.at(-1)) && rules.specialFinish > 0)
      this.take(seat, rules.specialFinish);
    if (hand.length === 0) this.out.push(seat);
    if (hand.length === 1 && rules.callPenalty > 0 && !call) this.exposed = seat;
    this.passTurn(seat, acting);
    if ((hand.length === 0 && !rules.playOn) || this.seatsIn().length === 1) return;
    if (this.effect(acting[0]) === "pass-card") this.step = "give";
    if (this.effect(acting[0]) === "rotate") {
      const before = [...this.hands];
      for (const giver of this.seatsIn()) this.hands[this.next(giver)] = before[giver];
      this.exposed = null;
    }
  }

  give(seat, card) {
    this.given.push({ seat, card });
    this.turn = this.next(seat);
    if (this.given.length < this.seatsIn().length) return void (this.step = "give");
    for (const { seat, card } of this.given) this.hands[seat].splice(this.hands[seat].indexOf(card), 1);
    for (const { seat, card } of this.given.splice(0)) this.hands[this.next(seat)].push(card);
  }

  afterPaying(seat) {
    if (this.rules.afterAttack === "plays-on") this.step = "paid";
    if (this.rules.afterAttack === "turn-ends") this.turn = this.next(seat);
  }

  name(seat, suit) {
    this.named = suit;
    if (this.effect(this.discard.at(-1)) === "victim-suit") this.afterPaying(seat);
    else this.turn = this.next(seat);
  }

  draw(seat) {
    const { rules, attack } = this;
    const taken = this.take(seat, attack?.damage ?? 1);
    const isFull = () => rules.bankruptAt > 0 && this.hands[seat].length >= rules.bankruptAt;
    const stops = (card) => (this.fits(card) && !this.barred(card)) || isFull();
    while (rules.drawUntilFit && !attack && taken.length > 0 && !stops(taken.at(-1))) {
      const [card] = this.take(seat, 1);
      if (!card) break;
      taken.push(card);
    }
    this.attack = null;
    this.idle = taken.length > 0 ? 0 : this.idle + 1;
    if (taken.length === 0) {
      this.turn = this.next(seat);
    } else if (isFull()) {
      this.discard.unshift(...sorted(this.hands[seat].splice(0)));
      this.bankrupt.push(seat);
      this.turn = this.next(seat);
    } else if (attack) {
      if (this.effect(this.discard.at(-1)) === "victim-suit") this.step = "name";
      else this.afterPaying(seat);
    } else if (rules.afterDraw === "turn-ends") {
      this.turn = this.next(seat);
    } else {
      Object.assign(this, { step: "drew", drawn: taken.at(-1) });
    }
  }

  score() {
    const { rules, places } = this;
    const usual = (card) => ({ A: 1, J: 10, Q: 10, K: 10, X: 50 })[rank(card)] ?? Number(rank(card));
    const sums = this.hands.map((hand) =>
      hand.reduce((sum, card) => sum + (entry(rules.points, card) ?? usual(card)), 0),
    );
    const worths = sums.map((sum, seat) => (this.bankrupt.includes(seat) ? Math.max(50, ...sums) : sum));
    const losers = worths.filter((_, seat) => places[seat] !== 1).reduce((a, b) => a + b, 0);
    return { wins: null, "holder-pays": worths, "winner-collects": places.map((place) => (place === 1 ? losers : 0)) }[
      rules.scoring
    ];
  }

  move(seat, move) {
    if (move.type === "catch") this.take(this.exposed, this.rules.callPenalty);
    if (move.type !== "give") this.exposed = null;
    if (move.type === "call" || move.type === "catch") return;
    Object.assign(this, { step: "open", drawn: null, moves: this.moves + 1 });
    if (move.type === "pass") this.turn = this.next(seat);
    if (move.type === "draw") this.draw(seat);
    if (move.type === "play") this.play(seat, move);
    if (move.type === "give") this.give(seat, move.card);
    if (move.type === "name") this.name(seat, move.suit);

    const { rules, out, bankrupt, hands } = this;
    const seats = this.seatsIn();
    const ends = (out.length > 0 && !rules.playOn) || (bankrupt.length > 0 && rules.bankruptEnds);
    if (!ends && seats.length > 1 && this.idle < seats.length && this.moves < 3000) return;
    this.places = hands.map((hand, owner) => {
      if (out.includes(owner)) return out.indexOf(owner) + 1;
      if (bankrupt.includes(owner)) return hands.length - bankrupt.indexOf(owner);
      return out.length + 1 + seats.filter((other) => hands[other].length < hand.length).length;
    });
    this.points = this.score();
  }

  /** The fields of a position that still mean something. */
  position() {
    const { turn, direction, named, attack, step, drawn, exposed, out, bankrupt, idle, moves, shuffles, places } = this;
    const cards = {
      hands: this.hands.map((hand) => sorted(hand).join(" ")),
      discard: this.discard.join(" "),
      stock: this.stock.join(" "),
    };
    const lasting = { ...cards, out, bankrupt, places, points: this.points };
    const given = this.given.map(({ card }) => card).join(" ");
    return places
      ? lasting
      : { ...lasting, turn, direction, named, attack, step, drawn, given, exposed, idle, moves, shuffles };
  }
}

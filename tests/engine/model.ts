// The rules again, as slowly and literally as docs/rules.md states them, on plain lists of cards.
// It shares only the shuffle with the engine, so the two can be held against each other.
import { PACK, shuffle } from "../../src/index.ts";

const rank = (card) => card.slice(0, -1);
const isJoker = (card) => rank(card) === "X";
const isRed = (suitOrCard) => /[HDR]$/.test(suitOrCard);
const sorted = (cards) => cards.toSorted((a, b) => PACK.indexOf(a) - PACK.indexOf(b));
const lists = (list, card) => list.includes(card) || list.includes(rank(card));

export class Model {
  constructor(rules, { players, seed, starter }) {
    Object.assign(this, { rules, seed, turn: starter, direction: 1, named: null, attack: null, step: "open" });
    Object.assign(this, {
      drawn: null,
      exposed: null,
      out: [],
      bankrupt: [],
      idle: 0,
      moves: 0,
      shuffles: 0,
      places: null,
    });
    const pack = PACK.filter((card) => rules.jokers || !isJoker(card));
    const size = rules.handSize === "auto" ? (players === 2 ? 7 : 5) : rules.handSize;
    const two = rules.packs === 2 || (rules.packs === "auto" && pack.length - size * players - 1 < 10);
    this.stock = shuffle(two ? [...pack, ...pack] : pack, seed, 0);
    this.hands = Array.from({ length: players }, () => []);
    for (let i = 0; i < size * players; i++) this.hands[(starter + i) % players].push(this.stock.shift());
    const plain = rules.openingCard === "plain" ? this.stock.findIndex((card) => !this.special(card)) : 0;
    this.discard = this.stock.splice(Math.max(plain, 0), 1);
    if (rules.openingCard === "acts") {
      const dealer = (starter + players - 1) % players;
      this.act(dealer, this.discard);
      this.passTurn(dealer, this.discard);
    }
  }

  damage = (card) => this.rules.attacks[card] ?? this.rules.attacks[rank(card)] ?? 0;
  effect = (card) => this.rules.effects[rank(card)];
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
    if (isJoker(top)) return !this.bound(top) || isRed(card) === isRed(top);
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
    if (move.type === "pass") return this.step === "open" ? "cannot-pass" : null;
    if (move.type === "play") return this.playRefusal(move);
    if (this.step !== "open") return "cannot-draw";
    const canPlay = this.hands[seat].some((card) => this.playRefusal({ cards: [card] }) === null);
    return !this.rules.voluntaryDraw && !this.attack && canPlay ? "must-play" : null;
  }

  playRefusal({ cards, suit }) {
    const { rules, attack } = this;
    const hand = this.hands[this.turn];
    const [first] = cards;
    const count = (list, card) => list.filter((other) => other === card).length;
    if (cards.some((card) => count(cards, card) > count(hand, card))) return "not-in-hand";
    if (cards.length > 1 && !rules.sets) return "no-sets";
    if (cards.some((card) => rank(card) !== rank(first))) return "mixed-ranks";
    if (suit && this.effect(first) !== "suit") return "cannot-name-suit";
    if (this.step === "drew" && first !== this.drawn) return "only-drawn-card";
    const defends = attack && ["shield", "mirror"].includes(this.effect(first));
    if (attack) {
      if (rules.fullCircle && attack.starter === this.turn) return "must-take";
      const top = this.discard.at(-1);
      const only = rules.answers[top] ?? rules.answers[rank(top)] ?? "any";
      if (!(defends || this.damage(first) > 0) || (only !== "any" && !lists(only, first))) return "must-answer";
    }
    if (!(defends && rules.defence === "any") && !this.fits(first)) return "no-match";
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
    this.named = effect === "suit" ? (suit ?? cards.at(-1).at(-1)) : null;
    if (damages.length > 0) {
      const total = damages.reduce((a, b) => a + b, this.attack?.damage ?? 0);
      const damage = Math.min(total, this.rules.attackCap || Infinity);
      this.attack = { damage, last: damages.at(-1), starter: this.attack?.starter ?? seat };
    }
    if (effect === "shield") this.attack = null;
    if (effect === "mirror" && this.attack) this.attack = { ...this.attack, starter: seat };
    if ((effect === "mirror" && this.attack) || (effect === "reverse" && cards.length % 2 === 1)) this.direction *= -1;
  }

  passTurn(seat, cards) {
    const effect = this.effect(cards[0]);
    const others = this.seatsIn().filter((other) => other !== seat).length;
    const bounces = effect === "reverse" && cards.length % 2 === 1 && others === 1;
    this.turn = this.seatsIn().includes(seat) && (effect === "again" || bounces) ? seat : this.next(seat);
    if (effect === "skip") for (let i = 0; i < Math.min(cards.length, others); i++) this.turn = this.next(this.turn);
  }

  play(seat, { cards, suit, call }) {
    const { rules } = this;
    const hand = this.hands[seat];
    const weaker = this.attack && this.damage(cards[0]) > 0 && this.damage(cards[0]) < this.attack.last;
    for (const card of cards) this.discard.push(...hand.splice(hand.indexOf(card), 1));
    this.idle = 0;
    this.act(seat, cards, suit);
    if (weaker && rules.weakerCounter === "costs-card") this.take(seat, 1);
    if (hand.length === 0 && this.finishesSpecially(cards.at(-1)) && rules.specialFinish > 0)
      this.take(seat, rules.specialFinish);
    if (hand.length === 0) this.out.push(seat);
    if (hand.length === 1 && rules.callPenalty > 0 && !call) this.exposed = seat;
    this.passTurn(seat, cards);
  }

  draw(seat) {
    const { rules, attack } = this;
    const taken = this.take(seat, attack?.damage ?? 1);
    this.attack = null;
    this.idle = taken.length > 0 ? 0 : this.idle + 1;
    if (taken.length > 0 && rules.bankruptAt > 0 && this.hands[seat].length >= rules.bankruptAt) {
      this.discard.unshift(...sorted(this.hands[seat].splice(0)));
      this.bankrupt.push(seat);
    } else if (taken.length > 0 && attack && rules.afterAttack === "plays-on") {
      this.step = "paid";
    } else if (taken.length > 0 && !attack && rules.afterDraw === "may-play") {
      Object.assign(this, { step: "drew", drawn: taken[0] });
    }
    if (this.step === "open") this.turn = this.next(seat);
  }

  move(seat, move) {
    if (move.type === "catch") this.take(this.exposed, this.rules.callPenalty);
    this.exposed = null;
    if (move.type === "call" || move.type === "catch") return;
    Object.assign(this, { step: "open", drawn: null, moves: this.moves + 1 });
    if (move.type === "pass") this.turn = this.next(seat);
    if (move.type === "draw") this.draw(seat);
    if (move.type === "play") this.play(seat, move);

    const { rules, out, bankrupt, hands } = this;
    const seats = this.seatsIn();
    const ends = (out.length > 0 && !rules.playOn) || (bankrupt.length > 0 && rules.bankruptEnds);
    if (!ends && seats.length > 1 && this.idle < seats.length && this.moves < 3000) return;
    this.places = hands.map((hand, owner) => {
      if (out.includes(owner)) return out.indexOf(owner) + 1;
      if (bankrupt.includes(owner)) return hands.length - bankrupt.indexOf(owner);
      return out.length + 1 + seats.filter((other) => hands[other].length < hand.length).length;
    });
  }

  /** The fields of a position that still mean something. */
  position() {
    const { turn, direction, named, attack, step, drawn, exposed, out, bankrupt, idle, moves, shuffles, places } = this;
    const cards = {
      hands: this.hands.map((hand) => sorted(hand).join(" ")),
      discard: this.discard.join(" "),
      stock: this.stock.join(" "),
    };
    const lasting = { ...cards, out, bankrupt, places };
    return places
      ? lasting
      : { ...lasting, turn, direction, named, attack, step, drawn, exposed, idle, moves, shuffles };
  }
}

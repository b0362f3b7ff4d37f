// The rules again, as slowly and literally as docs/rules.md states them, on plain lists of cards.
// It shares only the shuffle with the engine, so the two can be held against each other.
import { PACK, shuffle } from "../../src/index.ts";
import { entry, isSpecial, lists, packsOf, rank, sorted, suitOf } from "./model-cards.ts";
import { Referee } from "./model-fit.ts";

const COVER_STEPS = { "draw-one": "cover", "draw-until": "cover-until", optional: "add" };
const ROUNDINGS = { nearest: Math.round, up: Math.ceil, down: Math.floor };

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

export class Model extends Referee {
  constructor(rules, { players, seed, starter }) {
    super(rules);
    Object.assign(this, { seed, turn: starter, direction: 1, demand: null, attack: null, wait: null, step: "open" });
    Object.assign(this, {
      waits: Array(players).fill(0),
      resume: null,
      reversed: false,
      gifts: [],
      given: [],
      shown: [],
    });
    Object.assign(this, { drawn: null, exposed: null, out: [], bankrupt: [], wonWith: null });
    Object.assign(this, { idle: 0, moves: 0, shuffles: 0, places: null, points: null });
    const [hand, packs] = [byPlayers(rules.handSize, players), byPlayers(rules.packs, players)];
    const size = hand === "auto" ? (players === 2 ? 7 : 5) : hand;
    const count = packs !== "auto" ? packs : packsOf(rules, 1).length - size * players - 1 < 10 ? 2 : 1;
    this.stock = shuffle(packsOf(rules, count), seed, 0);
    this.hands = Array.from({ length: players }, () => []);
    for (let i = 0; i < size * players; i++) this.hands[(starter + i) % players].push(this.stock.shift());
    const plain = rules.openingCard === "plain" ? this.stock.findIndex((card) => !isSpecial(rules, card)) : 0;
    this.discard = this.stock.splice(Math.max(plain, 0), 1);
    this.inForce = this.discard[0];
    if (rules.openingCard === "acts" || rules.openingCard === "dealer-names")
      this.open((starter + players - 1) % players);
    if (rules.openingCard === "starter-lays") {
      const cards = PACK.filter((card) => ["any", suitOf(card)].includes(rules.openingSuit));
      this.demand = {
        kind: "cards",
        named: null,
        cards,
        also: [],
        wild: false,
        fit: false,
        lasts: "until-played",
        seat: null,
      };
    }
  }

  open(dealer) {
    const [way] = this.waysOf(this.inForce, { opening: true, calm: true, "two-in": this.hands.length === 2 });
    const naming = way.parts.find(({ is, by }) => is === "name" && by === "player");
    const asks = naming && this.rules.openingCard === "dealer-names";
    const own = naming?.what === "suit" && !naming.optional && this.nameOptions(naming).includes(suitOf(naming.card));
    if (!asks) this.demand = this.demandOf({ ...way, named: own ? suitOf(naming.card) : null });
    this.act(dealer, way, this.discard);
    if (asks)
      Object.assign(this, { turn: dealer, step: "name", naming, afterNaming: () => this.handOn(dealer, way, 1) });
    else this.handOn(dealer, way, 1);
  }

  /** The neighbour that is in: 1 for the next seat, and -1 for the previous. */
  beside(seat, side = 1) {
    const next = (seat + side * this.direction + this.hands.length) % this.hands.length;
    return this.seatsIn().includes(next) ? next : this.beside(next, side);
  }

  roundFrom = (seat) =>
    this.seatsIn()
      .reduce((seats) => [...seats, this.beside(seats.at(-1))], [seat])
      .slice(1);
  isIn = (seat) => this.seatsIn().includes(seat);

  seatsMeant(who, player, way) {
    if (who === "others") return this.roundFrom(player).filter((seat) => seat !== player);
    const seat = { player, previous: this.beside(player, -1), chosen: way.seat }[who] ?? this.beside(player);
    return this.isIn(seat) ? [seat] : [];
  }

  namedDemand({ what, lasts, also, card }, named) {
    const terms = { kind: what, named, lasts, seat: null };
    if (what === "suit") return { ...terms, cards: [], also: [], wild: true, fit: true };
    return { ...terms, cards: PACK.filter((one) => lists([named], one)), ...this.excused(also, card), fit: false };
  }

  excused = (also, card) => ({
    also: this.meant(
      also.filter((item) => item !== "wild"),
      card,
    ),
    wild: also.includes("wild"),
  });

  demandOf({ parts, named }) {
    if (named)
      return this.namedDemand(
        parts.find(({ is }) => is === "name"),
        named,
      );
    const part = parts.find(({ is }) => is === "demand");
    const cards = part
      ? this.meant(part.cards, part.card).filter((card) => this.meant(part.of, part.card).includes(card))
      : [];
    if (!cards.some((card) => this.pack.includes(card))) return null;
    const lasts = parts.some(({ is }) => is === "cover") ? "cover" : part.lasts;
    return {
      kind: "cards",
      named: null,
      cards,
      ...this.excused(part.also, part.card),
      fit: part.fit,
      lasts,
      seat: null,
    };
  }

  take(seat, count) {
    const taken = [];
    while (
      taken.length < count &&
      (this.stock.length > 0 || (this.discard.length > 1 && this.rules.emptyStock === "reshuffle"))
    ) {
      if (this.stock.length === 0)
        this.stock = shuffle(this.discard.splice(0, this.discard.length - 1), this.seed, ++this.shuffles);
      taken.push(this.stock.shift());
    }
    this.hands[seat].push(...taken);
    return taken;
  }

  turnRound() {
    Object.assign(this, { direction: -this.direction, reversed: true });
  }

  /** `cards` are those that act. */
  act(seat, way, cards) {
    const count = cards.length;
    for (const part of way.parts) {
      const seats = () => this.seatsMeant(part.who, seat, way);
      const isFaced = this[part.against];
      if (part.is === "shield" && isFaced) this[part.against] = null;
      if (part.is === "mirror" && isFaced && this.resume === null) this.turnRound();
      if (part.is === "mirror" && isFaced && this.attack) this.attack = { ...this.attack, starter: seat };
      if (part.is === "reverse" && count % 2 === 1) this.turnRound();
      if (part.is === "wait") {
        const turns = part.turns * (part.once ? 1 : count);
        if (part.passOn !== "never")
          this.wait = { turns: turns + (part.passOn === "adding" ? (this.wait?.turns ?? 0) : 0), spread: part.spread };
        else if (part.spread) for (const other of this.seatsMeant("others", seat).slice(0, turns)) this.waits[other]++;
        else for (const other of seats()) this.waits[other] += turns;
      }
      for (const other of part.is === "draw" ? seats() : []) {
        this.take(other, part.cards * count);
        if (part.skip) this.waits[other]++;
      }
      if (part.is === "show")
        this.shown.push(...seats().map((other) => ({ type: "show", seat: other, cards: sorted(this.hands[other]) })));
    }
    if (this.attack?.damage < 200 && way.parts.some(({ is }) => is === "double")) {
      const damage = Math.min(this.attack.damage * 2 ** count, 200, this.rules.attackCap || Infinity);
      this.attack = { ...this.attack, damage };
    }
    const own = way.parts.find(({ is }) => is === "attack")?.cards ?? 0;
    const damages = cards
      .map((card) => (this.damage(card) === this.damage(cards.at(-1)) ? own : this.damage(card)))
      .filter(Boolean);
    if (damages.length === 0) return;
    const total = damages.reduce((a, b) => a + b, this.attack?.damage ?? 0);
    this.attack = {
      damage: Math.min(total, this.rules.attackCap || Infinity),
      last: damages.at(-1),
      starter: this.attack?.starter ?? seat,
    };
  }

  isOver() {
    const { rules, out, bankrupt } = this;
    return (
      (out.length > 0 && !rules.playOn) || (bankrupt.length > 0 && rules.bankruptEnds) || this.seatsIn().length === 1
    );
  }

  endDemandWith(seat) {
    if (this.demand?.seat === seat) this.demand = null;
  }

  goOut(seat, card) {
    if (this.out.length === 0) this.wonWith = card;
    this.out.push(seat);
    this.waits[seat] = 0;
    this.endDemandWith(seat);
  }

  putOnTurn(seat) {
    if (this.attack) this.wait = null;
    Object.assign(this, { turn: seat, step: this.wait ? "held" : "open" });
  }

  reach(seat) {
    if (this.waits[seat] === 0) return this.putOnTurn(seat);
    this.waits[seat]--;
    this.endDemandWith(seat);
    this.reach(this.beside(seat));
  }

  endTurn(seat) {
    const from = this.attack || this.wait ? seat : (this.resume ?? seat);
    this.resume = null;
    this.endDemandWith(seat);
    this.reach(this.beside(from));
  }

  /** The seat that play would reach, with nothing changed. */
  wouldReach(seat, waits = [...this.waits]) {
    return waits[seat]-- > 0 ? this.wouldReach(this.beside(seat), waits) : seat;
  }

  sendOn(seat, way) {
    const sends = ({ is, who, passOn }) =>
      is === "mirror" || (who !== "next" && (is === "attack" || (is === "wait" && passOn !== "never")));
    const part = way.parts.findLast(sends);
    const backwards = this.roundFrom(seat)
      .filter((other) => other !== seat)
      .reverse();
    const target =
      part?.is === "mirror"
        ? this.resume
        : { previous: backwards.find((other) => this.waits[other] === 0), chosen: way.seat }[part?.who];
    if (!this.isIn(target) || target === seat || target === this.wouldReach(this.beside(seat)))
      return this.endTurn(seat);
    this.resume = seat;
    this.putOnTurn(target);
  }

  passTurn(seat, way, count) {
    if (this.attack || this.wait) return this.sendOn(seat, way);
    const part = way.parts.findLast(({ is }) => is === "turn" || is === "cover");
    const bounces =
      way.parts.some(({ is }) => is === "reverse") &&
      this.rules.reverseWithTwo === "again" &&
      count % 2 === 1 &&
      this.seatsIn().length === 2 &&
      !this.waits.some(Boolean);
    if (part?.is === "cover" && this.isIn(seat))
      return Object.assign(this, { turn: seat, step: COVER_STEPS[part.otherwise] });
    if ((part ? part.who === "player" : bounces) && this.isIn(seat) && this.waits[seat] === 0)
      return this.putOnTurn(seat);
    const [target] = ["previous", "chosen"].includes(part?.who) ? this.seatsMeant(part.who, seat, way) : [];
    if (target === undefined) return this.endTurn(seat);
    this.resume = null;
    this.reach(target);
  }

  timeDemand(seat) {
    const { demand, turn } = this;
    if (!demand || demand.seat !== null) return;
    if (demand.lasts === "next-seat") demand.seat = turn === seat ? this.beside(seat) : turn;
    if (demand.lasts === "circuit") demand.seat = this.isIn(seat) ? seat : this.beside(seat, -1);
    if (demand.lasts === "cover") this.demand = turn === seat ? { ...demand, seat } : null;
  }

  handOver(gifts) {
    for (const { seat, card } of gifts) this.hands[seat].splice(this.hands[seat].indexOf(card), 1);
    for (const { target, card } of gifts) this.hands[target].push(card);
    if (this.exposed !== null && !this.needsCall(this.hands[this.exposed].length)) this.exposed = null;
    for (const { seat } of gifts) if (this.hands[seat].length === 0) this.goOut(seat, null);
  }

  moveHands(player, way) {
    for (const part of way.parts) {
      if (this.isOver()) return;
      const before = [...this.hands];
      const round = this.roundFrom(player).map((seat) => ({
        seat,
        target: this.beside(seat, part.to === "next" ? 1 : -1),
      }));
      const seats = part.who ? this.seatsMeant(part.who, player, way) : [];
      if (part.is === "swap" && this.isIn(player) && seats.length > 0) {
        Object.assign(this.hands, { [player]: before[seats[0]], [seats[0]]: before[player] });
        this.exposed = null;
      }
      if (part.is === "rotate") {
        for (const { seat, target } of round) this.hands[target] = before[seat];
        this.exposed = null;
      }
      if (part.is === "pass-card") Object.assign(this, { gifts: round, together: true });
      if (part.is !== "give" && part.is !== "take") continue;
      for (const other of seats) {
        const [seat, target] = part.is === "give" ? [player, other] : [other, player];
        if (!part.random) Object.assign(this, { gifts: [...this.gifts, { seat, target }], together: false });
        else if (!this.isOver() && this.isIn(seat) && this.isIn(target))
          this.handOver([
            { seat, target, card: shuffle(sorted(this.hands[seat]), this.seed, -(10 * this.moves + seat + 1))[0] },
          ]);
      }
    }
  }

  askForGift() {
    this.gifts = this.gifts.filter(({ seat, target }) => this.isIn(seat) && this.isIn(target));
    if (this.gifts.length > 0) Object.assign(this, { turn: this.gifts[0].seat, step: "give" });
    else if (this.isIn(this.afterGifts.turn)) Object.assign(this, this.afterGifts);
    else this.endTurn(this.afterGifts.turn);
  }

  handOn(seat, way, count) {
    if (this.hands[seat].length > 0 || !this.isIn(seat)) this.moveHands(seat, way);
    if (this.isOver()) return;
    this.passTurn(seat, way, count);
    this.timeDemand(seat);
    this.afterGifts = { turn: this.turn, step: this.step };
    this.askForGift();
  }

  needsCall = (size) => this.rules.callPenalty > 0 && (size === 1 || (size === 2 && this.rules.callAtTwo));

  play(seat, play) {
    const { rules } = this;
    const { cards, call } = play;
    const hand = this.hands[seat];
    const { way } = this.choicesOf(play);
    const acting = this.formOf(cards).form === "set" ? cards : cards.slice(-1);
    const damage = this.damage(way.as ?? cards[0]);
    const weaker = this.attack && damage > 0 && damage < this.attack.last;
    const has = (test) => way.parts.some(test);
    const seeThrough = has(({ is }) => is === "see-through");
    for (const card of cards) this.discard.push(...hand.splice(hand.indexOf(card), 1));
    const left = hand.length;
    Object.assign(this, { idle: 0, reversed: false });
    if (!seeThrough) this.inForce = way.as ?? cards.at(-1);
    const stands = this.demand?.seat == null ? seeThrough : this.demand.seat !== seat;
    if (!stands || has(({ is, by }) => is === "demand" || (is === "name" && by === "player")))
      this.demand = this.demandOf(way);
    this.act(seat, way, acting);
    if (weaker && rules.weakerCounter === "costs-card") this.take(seat, 1);
    if (call && left > 0 && !this.needsCall(left) && rules.callPenalty > 0) this.take(seat, rules.falseCallPenalty);
    if (hand.length === 0 && this.finishesSpecially(cards.at(-1)) && rules.specialFinish > 0)
      this.take(seat, rules.specialFinish);
    const mustCover =
      has(({ is, otherwise }) => is === "cover" && otherwise !== "optional") && !this.attack && !this.wait;
    if (hand.length === 0 && !mustCover) this.goOut(seat, cards.at(-1));
    if (this.needsCall(hand.length) && !call) this.exposed = seat;
    if (!this.isOver()) this.handOn(seat, way, acting.length);
  }

  give(seat, card) {
    this.given.push({ ...this.gifts.shift(), card });
    if (this.together && this.gifts.length > 0) return Object.assign(this, { turn: this.gifts[0].seat, step: "give" });
    this.handOver(this.given.splice(0));
    if (!this.isOver()) this.askForGift();
  }

  afterPaying(seat) {
    if (this.rules.afterAttack === "plays-on") this.step = "paid";
    if (this.rules.afterAttack === "turn-ends") this.endTurn(seat);
  }

  pass(seat, step) {
    if (step === "held") {
      const { turns, spread } = this.wait;
      this.wait = spread && turns > 1 ? { turns: turns - 1, spread } : null;
      if (!spread) this.waits[seat] += turns - 1;
    }
    this.endTurn(seat);
  }

  draw(seat, step) {
    const { rules, attack } = this;
    const hand = this.hands[seat];
    const isFull = () => rules.bankruptAt > 0 && hand.length >= rules.bankruptAt;
    const most =
      step === "cover-until"
        ? Infinity
        : step === "open" && !attack && rules.drawUntilFit
          ? rules.drawLimit || Infinity
          : 0;
    const taken = this.take(seat, attack?.damage ?? 1);
    while (taken.length > 0 && taken.length < most && this.leadRefusal(taken.at(-1)) !== null && !isFull()) {
      const [card] = this.take(seat, 1);
      if (!card) break;
      taken.push(card);
    }
    const naming = attack && this.parts[this.attackCard()].find(({ by }) => by === "victim");
    this.attack = null;
    this.idle = taken.length > 0 ? 0 : this.idle + 1;
    if (taken.length === 0 || isFull()) {
      if (hand.length === 0) this.goOut(seat, this.discard.at(-1));
      if (taken.length > 0) {
        this.discard.unshift(...sorted(hand.splice(0)));
        this.bankrupt.push(seat);
        this.waits[seat] = 0;
      }
      if (!this.isOver()) this.endTurn(seat);
    } else if (naming) {
      const afterNaming = () => [this.afterPaying(seat), this.timeDemand(seat)];
      Object.assign(this, { step: "name", naming, afterNaming });
    } else if (attack) {
      this.afterPaying(seat);
    } else if (step === "cover-until" ? !this.canPlay() : rules.afterDraw === "turn-ends") {
      this.endTurn(seat);
    } else {
      Object.assign(this, step === "cover-until" ? { step } : { step: "drew", drawn: taken.at(-1) });
    }
  }

  score() {
    const { rules, places, wonWith } = this;
    if (rules.scoring === "wins") return null;
    const usual = (card) => ({ A: 1, J: 10, Q: 10, K: 10, X: 50 })[rank(card)] ?? Number(rank(card));
    const sums = this.hands.map((hand) =>
      hand.reduce((sum, card) => sum + (entry(rules.points, card) ?? usual(card)), 0),
    );
    const worths = sums
      .map((sum, seat) => (this.bankrupt.includes(seat) ? Math.max(50, ...sums) : sum))
      .map((sum) => sum * ((wonWith && entry(rules.finishMultiplier, wonWith)) ?? 1))
      .map((sum) => (rules.rounding === "none" ? sum : 10 * ROUNDINGS[rules.rounding](sum / 10)));
    const losers = worths.filter((_, seat) => places[seat] !== 1).reduce((a, b) => a + b, 0);
    const points = rules.scoring === "holder-pays" ? worths : places.map((place) => (place === 1 ? losers : 0));
    return points.map(
      (own, seat) => own + ((seat === this.out[0] && wonWith && entry(rules.finishBonus, wonWith)) || 0),
    );
  }

  move(seat, move) {
    if (move.type === "catch" && this.take(this.exposed, this.rules.callPenalty).length > 0) this.idle = 0;
    if (move.type !== "give") this.exposed = null;
    if (move.type === "call" || move.type === "catch") return;
    const { step } = this;
    Object.assign(this, { step: "open", drawn: null, moves: this.moves + 1 });
    if (move.type !== "play") this.reversed = false;
    if (step === "name") {
      this.demand = move.type === "pass" ? null : this.namedDemand(this.naming, move.suit ?? move.choice);
      this.afterNaming();
    } else if (move.type === "play") this.play(seat, move);
    else if (move.type === "give") this.give(seat, move.card);
    else this[move.type](seat, step);

    const { out, bankrupt, hands } = this;
    const seats = this.seatsIn();
    if (!this.isOver() && this.idle < (this.rules.emptyStock === "round-ends" ? 1 : seats.length) && this.moves < 3000)
      return;
    this.places = hands.map((hand, owner) => {
      if (out.includes(owner)) return out.indexOf(owner) + 1;
      if (bankrupt.includes(owner)) return hands.length - bankrupt.indexOf(owner);
      return out.length + 1 + seats.filter((other) => hands[other].length < hand.length).length;
    });
    this.points = this.score();
  }

  /** The fields of a position that still mean something, with a demand's lists spelt out. */
  position() {
    const pick = (fields) => Object.fromEntries(fields.split(" ").map((field) => [field, this[field]]));
    const lasting = {
      hands: this.hands.map((hand) => sorted(hand).join(" ")),
      discard: this.discard.join(" "),
      stock: this.stock.join(" "),
      ...pick("out bankrupt wonWith places points"),
    };
    if (this.places) return lasting;
    return {
      ...lasting,
      ...pick("turn direction demand attack wait waits resume reversed step drawn exposed idle moves shuffles"),
      named: this.named(),
      topAs: this.inForce === this.discard.at(-1) ? null : this.inForce,
      given: this.given.map(({ card }) => card).join(" "),
    };
  }
}

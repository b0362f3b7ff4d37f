// The model's reading of what may be played. `Model` adds what a move does.
import { PACK } from "../../src/index.ts";
import {
  entry,
  holds,
  inOrder,
  isJoker,
  isRed,
  isSpecial,
  lists,
  means,
  packsOf,
  partsOf,
  rank,
  RANKS,
  sorted,
  suitOf,
} from "./model-cards.ts";

const IDLE_AT_THE_OPENING = ["show", "swap", "rotate", "give", "take", "pass-card", "shed", "see-through", "stand-in"];
const DEFENCES = ["shield", "mirror", "deflect"];
const SUIT_WORDS = ["S", "H", "D", "C", "red", "black", "same-suit", "same-colour"];

const defends = (part, against) => DEFENCES.includes(part.is) && part.against === against;
const answersAttack = (part) =>
  ["attack", "double"].includes(part.is) || defends(part, "attack") || part.when === "attacked";
const answersWait = (part) =>
  (part.is === "wait" && part.passOn !== "never") || defends(part, "wait") || part.when === "waiting";
const mimics = (part) => part.is === "stand-in" || (part.is === "see-through" && part.repeat);
const withOptions = (parts) => parts.flatMap((part) => [part, ...(part.options?.flat() ?? [])]);

export class Referee {
  constructor(rules) {
    this.rules = rules;
    this.pack = [...new Set(packsOf(rules, 1))];
    this.parts = Object.fromEntries(PACK.map((card) => [card, partsOf(rules, card)]));
  }

  seatsIn = () => [...this.hands.keys()].filter((seat) => ![...this.out, ...this.bankrupt].includes(seat));
  damage = (card) => this.parts[card].find(({ is }) => is === "attack")?.cards ?? 0;
  bound = (joker) => this.rules.jokerColour === "both" || (this.rules.jokerColour === "coloured" && joker === "XR");
  named = () => (this.demand?.kind === "suit" ? this.demand.named : null);
  meant = (list, own) => PACK.filter((card) => means(this.rules, list, own, card));
  meantInPack = (list, own) => this.meant(list, own).filter((card) => this.pack.includes(card));
  hidesAnother = (card) => this.parts[card].some(({ is }) => is === "stand-in" || is === "see-through");

  /** The conditions for a play of so many cards. */
  now(count = 1) {
    const { attack, wait, demand, reversed } = this;
    const isLast = this.hands[this.turn].length === count;
    return {
      attacked: !!attack,
      waiting: !!wait,
      reversed,
      calm: !attack && !wait && !demand,
      "last-card": isLast,
      "two-in": this.seatsIn().length === 2,
    };
  }

  has(card, test) {
    const now = this.now();
    return withOptions(this.parts[card].filter((part) => holds(part, now))).some(
      (part) => holds(part, now) && test(part),
    );
  }

  /** A see-through card's attack is its own. */
  attackCard() {
    const top = this.discard.at(-1);
    const parts = withOptions(this.parts[top]);
    const isOwn =
      parts.some(({ is, repeat }) => is === "see-through" && !repeat) && parts.some(({ is }) => is === "attack");
    return isOwn ? top : this.inForce;
  }

  finishesSpecially(card) {
    const cards = this.rules.specialFinishCards;
    return cards === "special" ? isSpecial(this.rules, card) : lists(cards, card);
  }

  goesOnAnything(card) {
    if (this.has(card, ({ is }) => is === "wild" || is === "see-through")) return true;
    const suit = this.named() ?? suitOf(this.inForce);
    return isJoker(card) && (suit === null || !this.bound(card) || isRed(card) === isRed(suit));
  }

  fits(card) {
    const top = this.inForce;
    if (rank(card) === rank(top) || this.goesOnAnything(card) || this.has(top, ({ is }) => is === "open")) return true;
    if (this.has(card, ({ is, fit }) => is === "only-on" && !fit)) return true;
    if (isJoker(top) && this.named() === null) return !this.bound(top) || isRed(card) === isRed(top);
    return !isJoker(card) && suitOf(card) === (this.named() ?? suitOf(top));
  }

  goesOnTop({ cards, card }) {
    const top = this.inForce;
    const inSuit = this.named() === null ? top : `5${this.named()}`;
    return cards.some((item) => means(this.rules, [item], card, SUIT_WORDS.includes(item) ? inSuit : top));
  }

  /** Why the card, as itself, can't go on the pile. */
  pileRefusal(card) {
    const { rules, attack, wait } = this;
    const isMimic = this.has(card, mimics);
    if (wait && !isMimic && !this.has(card, answersWait)) return "held";
    if (attack && rules.fullCircle && attack.starter === this.turn) return "must-take";
    if (attack && !isMimic) {
      const only = entry(rules.answers, this.attackCard()) ?? "any";
      if (!this.has(card, answersAttack) || (only !== "any" && !lists(only, card))) return "must-answer";
    }
    if (lists(entry(rules.barred, this.inForce) ?? [], card)) return "barred";
    if (this.has(card, (part) => part.is === "only-on" && !this.goesOnTop(part))) return "only-on";
    const isLoose = (part) =>
      (rules.defence === "any" && defends(part, "attack")) || (rules.counter === "any" && part.is === "attack");
    if (!isMimic && !(attack && this.has(card, isLoose))) {
      const demand = this.named() === null ? this.demand : null;
      const isExcused = demand && (demand.also.includes(card) || (demand.wild && this.goesOnAnything(card)));
      if (demand && !isExcused && !demand.cards.includes(card)) return "demanded";
      if (!isExcused && (!demand || demand.fit) && !this.fits(card)) return "no-match";
    }
    const isWeaker = attack && this.damage(card) > 0 && this.damage(card) < attack.last;
    return isWeaker && rules.weakerCounter === "forbidden" ? "too-weak" : null;
  }

  nameOptions({ what, from, card }) {
    const cards = this.meantInPack(from, card);
    if (what === "suit") return ["S", "H", "D", "C"].filter((suit) => cards.some((one) => suitOf(one) === suit));
    return what === "card" ? cards : [...RANKS, "X"].filter((one) => cards.some((other) => rank(other) === one));
  }

  /** Every way to make the card's choices, each with the parts that then act. Nobody chooses for the opening card. */
  waysOf(card, now) {
    const holding = (parts) =>
      parts.filter((part) => holds(part, now) && !(now.opening && IDLE_AT_THE_OPENING.includes(part.is)));
    const split = (ways, test, optionsOf) =>
      ways.flatMap((way) => {
        const part = way.parts.find(test);
        return !part
          ? [way]
          : optionsOf(part).map(({ choice, parts = [], ...more }) => ({
              ...way,
              ...more,
              choices: choice === undefined ? way.choices : [...way.choices, choice],
              parts: [...way.parts, ...holding(parts)],
            }));
      });
    const top = this.inForce;
    let ways = [{ choices: [], parts: holding(this.parts[card]) }];
    ways = split(
      ways,
      (part) => part.repeat,
      () => [{ as: top, isCopy: true, parts: this.hidesAnother(top) ? [] : this.parts[top] }],
    );
    ways = split(
      ways,
      ({ is }) => is === "stand-in",
      ({ from }) =>
        this.meantInPack(from, card)
          .filter((as) => !this.hidesAnother(as))
          .map((as) => ({ choice: as, as, parts: this.parts[as] })),
    );
    ways = split(
      ways,
      ({ is }) => is === "either",
      ({ options }) =>
        now.opening
          ? [{ parts: options[0] }]
          : options.map((parts, index) => ({ choice: `#${index + 1}`, parts, isOption: true })),
    );
    if (!now.opening) {
      const others = this.seatsIn().filter((seat) => seat !== this.turn);
      ways = split(
        ways,
        ({ who }) => who === "chosen",
        () => others.map((seat) => ({ choice: `@${seat}`, seat })),
      );
      ways = split(
        ways,
        ({ is, what, by }) => is === "name" && what !== "suit" && by === "player",
        (part) => [
          ...(part.optional ? [{}] : []),
          ...this.nameOptions(part).map((named) => ({ choice: named, named })),
        ],
      );
    }
    return ways.map((way) => ({ ...way, parts: inOrder(way.parts) }));
  }

  wayRefusal({ as, isCopy, isOption, parts }) {
    const isAsked = this.attack || this.wait || (this.demand && this.named() === null);
    const refusal = as && (!isCopy || isAsked) ? this.pileRefusal(as) : null;
    if (refusal || !isOption) return refusal;
    if (this.attack && !parts.some(answersAttack)) return "must-answer";
    return this.wait && !parts.some(answersWait) ? "held" : null;
  }

  leadRefusal(card) {
    if (this.step === "drew" && card !== this.drawn) return "only-drawn-card";
    const own = this.pileRefusal(card);
    if (own) return own;
    const ways = this.waysOf(card, this.now());
    return ways.some((way) => this.wayRefusal(way) === null) ? null : this.wayRefusal(ways[0]);
  }

  /** One rank up (1) or down (-1) among the ranks in the pack; 0 if the cards are no neighbours. */
  stepBetween(card, next) {
    const ranks = RANKS.filter((one) => this.pack.includes(`${one}S`));
    const pair = [rank(card), rank(next)];
    const [from, to] = pair.map((one) => ranks.indexOf(one));
    const step = [1, -1].find((way) => (from + way + ranks.length) % ranks.length === to) ?? 0;
    if (isJoker(card) || suitOf(card) !== suitOf(next) || to < 0) return 0;
    if (this.rules.runsRoundAce) return step;
    return pair.includes("A")
      ? pair.includes("2") || pair.includes("K")
        ? step
        : 0
      : Math.abs(from - to) === 1
        ? step
        : 0;
  }

  isRun(cards) {
    const { runs, runsTurn, runsRoundAce } = this.rules;
    const links = cards
      .slice(1)
      .map((next, at) => ({ from: cards[at], next, step: this.stepBetween(cards[at], next) }));
    if (links.some(({ from, next, step }) => step === 0 && (rank(from) !== rank(next) || runs === "one-suit")))
      return false;
    const steps = links.filter(({ step }) => step !== 0);
    return steps
      .slice(1)
      .every(({ from, step }, at) => (step === steps[at].step ? runsRoundAce || rank(from) !== "A" : runsTurn));
  }

  setRefusal(cards) {
    const { setCards, setSizes } = this.rules;
    const isPlainAttack = (part) =>
      part.is === "attack" && part.who === "next" && part.when === "always" && part.unless === "never";
    const kind = (card) =>
      JSON.stringify(
        this.parts[card].filter((part) => !isPlainAttack(part)),
        (key, value) => (key === "card" ? undefined : value),
      );
    if (cards.some((card) => rank(card) !== rank(cards[0]))) return "mixed-ranks";
    if (cards.some((card) => kind(card) !== kind(cards[0]))) return "mixed-effects";
    if (setCards === "identical" && cards.some((card) => card !== cards[0])) return "unlike-cards";
    if (setCards === "plain" && cards.some((card) => isSpecial(this.rules, card))) return "special-set";
    return setSizes === "any" || setSizes.includes(cards.length) ? null : "set-size";
  }

  /** What the cards are: the first that they make of a shed, a set and a run; or else why they aren't the first that they try. */
  formOf(cards) {
    if (cards.length === 1) return { form: "single" };
    const { sets, runs } = this.rules;
    const [first] = cards;
    const isOneRank = cards.every((card) => rank(card) === rank(first));
    const suit = sorted(this.hands[this.turn].filter((card) => suitOf(card) === suitOf(first)));
    const tried = [
      !isJoker(first) &&
        !isOneRank &&
        this.has(first, ({ is }) => is === "shed") && {
          form: "shed",
          refusal: sorted(cards).join() === suit.join() ? null : "whole-suit",
        },
      sets && (isOneRank || !runs) && { form: "set", refusal: this.setRefusal(cards) },
      runs && { form: "run", refusal: this.isRun(cards) ? null : "broken-run" },
    ].filter(Boolean);
    return tried.find(({ refusal }) => !refusal) ?? tried[0] ?? { refusal: "no-sets" };
  }

  /** The way that a play chooses and the suit that it names, or the refusal. */
  choicesOf({ cards, choices = [], suit }) {
    const ways = this.waysOf(cards.at(-1), this.now(cards.length)).filter((way) =>
      choices.every((choice, at) => way.choices[at] === choice),
    );
    const way = ways.find((one) => one.choices.length === choices.length) ?? (ways.length === 1 ? ways[0] : null);
    const lacking = () => ({ refusal: this.leadRefusal(cards[0]) ?? "must-choose" });
    if (!way) return ways.length === 0 ? { refusal: "bad-choice" } : lacking();
    const naming = way.parts.find(({ is, what, by }) => is === "name" && what === "suit" && by === "player");
    if (!naming) return suit ? { refusal: "cannot-name-suit" } : { way };
    const named = suit ?? (naming.optional ? null : suitOf(naming.card));
    if (named !== null && !this.nameOptions(naming).includes(named))
      return suit ? { refusal: "bad-choice" } : lacking();
    return { way: { ...way, named } };
  }

  playRefusal(play) {
    const { cards } = play;
    const hand = this.hands[this.turn];
    const count = (list, card) => list.filter((other) => other === card).length;
    if (cards.some((card) => count(cards, card) > count(hand, card))) return "not-in-hand";
    const { form, refusal: notTogether } = this.formOf(cards);
    if (notTogether) return notTogether;
    const { way, refusal } = this.choicesOf(play);
    const early = refusal ?? this.leadRefusal(cards[0]);
    if (early) return early;
    if ((form === "run" || form === "shed") && !this.has(cards.at(-1), mimics)) {
      if (this.attack && !this.has(cards.at(-1), answersAttack)) return "must-answer";
      if (this.wait && !this.has(cards.at(-1), answersWait)) return "held";
    }
    return (
      this.wayRefusal(way) ?? (cards.length === hand.length && this.mayNotEnd(cards.at(-1)) ? "cannot-finish" : null)
    );
  }

  mayNotEnd = (card) => this.rules.specialFinish === "forbidden" && this.finishesSpecially(card);

  canPlay() {
    const hand = this.hands[this.turn];
    return hand.some((card) => this.leadRefusal(card) === null && !(hand.length === 1 && this.mayNotEnd(card)));
  }

  refusal(seat, move) {
    const { step, rules } = this;
    if (this.places) return "round-over";
    if (move.type === "call") return this.exposed === seat ? null : "nothing-to-call";
    if (move.type === "catch") {
      return this.exposed !== null && this.exposed !== seat && this.seatsIn().includes(seat)
        ? null
        : "nothing-to-catch";
    }
    if (seat !== this.turn) return "not-your-turn";
    if (step === "give")
      return move.type !== "give" ? "must-give" : this.hands[seat].includes(move.card) ? null : "not-in-hand";
    if (step === "name") {
      if (move.type === "name" || move.type === "choose")
        return this.nameOptions(this.naming).includes(move.suit ?? move.choice) ? null : "bad-choice";
      return move.type === "pass" && this.naming.optional ? null : "must-name";
    }
    if (move.type === "play") return this.playRefusal(move);
    const outOfPlace = { give: "cannot-give", name: "cannot-name-suit", choose: "bad-choice" }[move.type];
    if (outOfPlace) return outOfPlace;
    const draws = ["open", "cover", "cover-until"].includes(step);
    if (draws !== (move.type === "draw")) return `cannot-${move.type}`;
    const mustPlay = draws
      ? step === "cover-until" || (!rules.voluntaryDraw && !this.attack)
      : step === "drew" && rules.afterDraw === "must-play";
    return mustPlay && this.canPlay() ? "must-play" : null;
  }
}

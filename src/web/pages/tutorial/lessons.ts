// What the tutorial teaches. A lesson that the rules have no place for finds no position, and is left out.
import { cardId, isOneRank, rankOf, suitOf, type Card } from "../../../engine/cards.ts";
import { groupBy } from "../../../engine/group-by.ts";
import { formatCards } from "../../../engine/notation.ts";
import { Round } from "../../../engine/round.ts";
import {
  cardsInPlay,
  damageOf,
  drawsUntilFit,
  effectOf,
  EFFECTS,
  goalOf,
  hasCall,
  pointsGoalOf,
  punishesFalseCall,
  partsOf,
  type Rules,
} from "../../../engine/rules/rules.ts";
import { cardsIn } from "../../../presenter/draft.ts";
import type { TutorialKey } from "../../../text/compiled/tutorial.ts";
import { LEARNER, Rehearsal, type Script } from "./rehearsal.ts";

type Moral = Extract<TutorialKey, `moral.${string}`>;

export interface Lesson extends Script {
  /** A lesson on one power goes by the name of this card's power. */
  readonly title: Extract<TutorialKey, `title.${string}`> | { readonly power: Card };
  /** What the coach says at the end. */
  readonly morals: readonly Moral[];
  /** What the coach's words need beyond the position. */
  readonly facts?: { readonly cards: readonly Card[]; readonly count: number };
}

/** Powers that keep the turn share a lesson, up to so many. */
const MOST_POWERS = 4;

const suitAs = (other: Card) => (card: Card) => suitOf(card) === suitOf(other);
const rankAs = (other: Card) => (card: Card) => rankOf(card) === rankOf(other);
const unlike = (other: Card) => (card: Card) => !suitAs(other)(card) && !rankAs(other)(card);
/** A joker has no suit to share. */
const goesUnder = (other: Card) => (card: Card) => suitAs(other)(card) || suitOf(other) === null;

const DEFENCES: readonly string[] = ["shield", "mirror", "deflect"];

/** A card for each power of the pack that isn't taught with the attacks, with the others that have the same. */
function powersOf(rules: Rules): Card[][] {
  const taught = (card: Card): unknown[] =>
    partsOf(rules, card)
      .filter((part) => !DEFENCES.includes(part.part) && (part.part !== "attack" || part.who !== "next"))
      // Making someone draw two is the same lesson as making them draw one.
      .map((part) => (part.part === "draw" ? { ...part, cards: 1 } : part));
  const order = (card: Card): number => EFFECTS.findIndex((effect) => effect === effectOf(rules, card));
  const cards = cardsInPlay(rules).filter((card) => taught(card).length > 0);
  return groupBy(
    cards.sort((a, b) => order(a) - order(b)),
    (card) => JSON.stringify(taught(card)),
  ).map((group) => [...group]);
}

const among = (cards: readonly Card[]) => (card: Card) => cards.includes(card);

function lesson(rules: Rules, title: Lesson["title"], morals: Moral[], plot: (r: Rehearsal) => void): Lesson[] {
  const script = Rehearsal.find(rules, plot);
  return script ? [{ ...script, title, morals }] : [];
}

function matching(rules: Rules): Lesson[] {
  return lesson(rules, "title.match", ["moral.match"], (r) => {
    const top = r.take();
    const [bySuit, reply] = [r.take(suitAs(top)), r.take(suitAs(top))];
    const byRank = r.take(rankAs(reply));
    const last = r.take(suitAs(byRank));
    r.deal(top, [bySuit, byRank, ...r.takeSome(3, unlike(last))], [reply, last, ...r.takeSome(2)]);
    for (const [card, say] of [[bySuit, "do.suit"], [reply], [byRank, "do.rank"], [last]] as const) {
      r.play([card], say);
      r.settle();
    }
    r.draw(drawsUntilFit(rules) ? "do.drawUntilFit" : "do.draw");
    // The draw should show what the rules make of it: several cards, and one that may be played.
    r.expect(!drawsUntilFit(rules) || r.round.hand(LEARNER).length > 5);
    r.expect(r.round.turn !== LEARNER || r.round.legal.some(({ type }) => type === "play"));
    r.settle();
  });
}

function attacking(rules: Rules): Lesson[] {
  const attacks = (card: Card): boolean => damageOf(rules, card) > 0;
  const defends = (card: Card): boolean => partsOf(rules, card).some(({ part }) => DEFENCES.includes(part));
  /** The coach attacks, and the learner holds what `answerTo` gives. */
  function underAttack(r: Rehearsal, answerTo: (attack: Card) => Card): Card {
    const attack = r.take(attacks);
    const answer = answerTo(attack);
    r.deal(r.take(goesUnder(attack)), [answer, ...r.takeSome(3)], [attack, ...r.takeSome(2)], "coach");
    r.play([attack]);
    return answer;
  }

  const defence = lesson(rules, "title.defend", ["moral.defend"], (r) => {
    r.play([underAttack(r, (attack) => r.take(defends, suitAs(attack)))], "do.defend");
    r.settle();
  });
  const taking = (): Lesson[] =>
    lesson(rules, "title.take", ["moral.take"], (r) => {
      underAttack(r, () => r.take());
      r.draw("do.take");
      r.settle();
    });
  return [
    ...lesson(rules, "title.attack", ["moral.attack"], (r) => {
      const attack = r.take(attacks);
      r.deal(r.take(goesUnder(attack)), [attack, ...r.takeSome(3)], r.takeSome(3));
      r.play([attack], "do.attack");
      r.settle();
    }),
    ...lesson(rules, "title.stack", ["moral.stack"], (r) => {
      r.play([underAttack(r, (attack) => r.take(attacks, rankAs(attack)))], "do.stack");
      r.settle();
    }),
    ...(defence.length > 0 ? defence : taking()),
  ];
}

/** The learner plays a card of each power, in one turn. */
function powerLesson(rules: Rules, powers: readonly Card[][]): Lesson[] {
  const power = powers.length === 1 ? powers[0]?.[0] : undefined;
  return lesson(rules, power ? { power } : "title.powers", ["moral.powers"], (r) => {
    const top = r.take();
    const cards = powers.map((wanted) => r.take(among(wanted), suitAs(top)));
    const other = r.take(unlike(top));
    r.deal(top, [...cards, other, ...r.takeSome(2, suitAs(other))], r.takeSome(4));
    for (const card of cards) {
      r.showPower(card);
      r.settle();
    }
  });
}

/** For a power that only a few cards have, or that only goes on a few. */
function rarePowerLesson(rules: Rules, wanted: readonly Card[]): Lesson[] {
  return wanted.slice(0, 1).flatMap((power) =>
    lesson(rules, { power }, ["moral.powers"], (r) => {
      const card = r.take(among(wanted));
      r.deal(r.take(goesUnder(card)), [card, ...r.takeSome(3)], r.takeSome(4));
      r.showPower(card);
      r.settle();
    }),
  );
}

function wholeSuitLesson(rules: Rules, wanted: readonly Card[]): Lesson[] {
  const [power] = wanted;
  if (!power || !partsOf(rules, power).some(({ part }) => part === "shed")) return [];
  return lesson(rules, { power }, ["moral.powers"], (r) => {
    const first = r.take(among(wanted));
    r.deal(
      r.take(suitAs(first)),
      [first, ...r.takeSome(2, suitAs(first)), ...r.takeSome(2, unlike(first))],
      r.takeSome(4),
    );
    const cards =
      r.round.legal.map(cardsIn).find((laid) => laid[0] === first && laid.length === 3 && !isOneRank(laid)) ?? [];
    r.play(cards, "do.wholeSuit", { other: cards.at(-1) });
    r.settle();
  });
}

/** A skip that comes to the learner, who answers it. */
function answeringSkip(rules: Rules, wanted: readonly Card[]): Lesson[] {
  if (!wanted.some((card) => partsOf(rules, card).some(({ part }) => part === "wait"))) return [];
  return lesson(rules, "title.held", ["moral.held"], (r) => {
    const theirs = r.take(among(wanted));
    const mine = r.take(among(wanted), rankAs(theirs));
    r.deal(r.take(goesUnder(theirs)), [mine, ...r.takeSome(3)], [theirs, ...r.takeSome(3)], "coach");
    r.play([theirs]);
    r.expect(r.round.view(LEARNER).step === "held");
    r.play([mine], "do.held");
    r.settle();
  });
}

function powers(rules: Rules): Lesson[] {
  const all = powersOf(rules);
  const lessons: Lesson[] = [];
  let together: Card[][] = [];
  for (const power of all) {
    const wholeSuit = wholeSuitLesson(rules, power);
    const joins = wholeSuit.length === 0 && together.length > 0 && together.length < MOST_POWERS;
    const longer = joins ? powerLesson(rules, [...together, power]) : [];
    if (longer.length > 0) {
      lessons.splice(-1, 1, ...longer);
      together = [...together, power];
    } else {
      const alone = wholeSuit.length > 0 ? [] : powerLesson(rules, [power]);
      lessons.push(
        ...wholeSuit,
        ...alone,
        ...(wholeSuit.length + alone.length > 0 ? [] : rarePowerLesson(rules, power)),
      );
      together = alone.length > 0 ? [power] : [];
    }
  }
  return [...lessons, ...all.flatMap((power) => answeringSkip(rules, power))];
}

/** A top card, and a card of its suit or rank that the engine still bars from it. */
function barredPair(rules: Rules): [top?: Card, barred?: Card] {
  const pack = cardsInPlay(rules);
  for (const top of pack) {
    const alike = pack.filter((card) => card !== top && !unlike(top)(card));
    if (alike.length === 0) continue;
    const round = Round.at(rules, { hands: [formatCards(alike), top], discard: top });
    const barred = alike.find((card) => round.check(card) === "barred");
    if (barred) return [top, barred];
  }
  return [];
}

function barring(rules: Rules): Lesson[] {
  const [top, barred] = barredPair(rules);
  if (!top || !barred) return [];
  return lesson(rules, "title.barred", ["moral.barred"], (r) => {
    const [on, held, fitting] = [
      r.take((card) => card === top),
      r.take((card) => card === barred),
      r.take(goesUnder(top)),
    ];
    r.deal(on, [held, fitting, ...r.takeSome(2)], r.takeSome(4));
    r.play([fitting], "do.barred", { other: barred });
    r.settle();
  });
}

function sets(rules: Rules): Lesson[] {
  const size = typeof rules.setSizes === "object" ? Math.min(...rules.setSizes) : 2;
  return lesson(rules, "title.set", ["moral.set"], (r) => {
    const top = r.take();
    const first = r.take(suitAs(top));
    const cards = [first, ...r.takeSome(size - 1, rankAs(first))];
    r.deal(top, [...cards, ...r.takeSome(3, unlike(first))], r.takeSome(3));
    r.play(cards, "do.set");
    r.settle();
  });
}

function runs(rules: Rules): Lesson[] {
  if (rules.runs === false) return [];
  const follows = (before: Card) => (card: Card) => suitAs(before)(card) && cardId(card) === cardId(before) + 1;
  return lesson(rules, "title.run", ["moral.run"], (r) => {
    const first = r.take();
    const second = r.take(follows(first));
    const cards = [first, second, r.take(follows(second))];
    const others = r.takeSome(3, (card) => cards.every((laid) => unlike(laid)(card)));
    r.deal(r.take(suitAs(first)), [...cards, ...others], r.takeSome(3));
    r.play(cards, "do.run");
    r.settle();
  });
}

/** The cards that nobody may go out on, or only at a cost, as the engine has it when each is a hand's last. */
function lastCards(rules: Rules): Lesson[] {
  if (rules.specialFinish === "allowed") return [];
  const pack = cardsInPlay(rules);
  const cards = pack.filter((card) => {
    const tops = pack.filter((top) => top !== card && goesUnder(card)(top)).slice(0, 4);
    return tops.some((top) => {
      const [theirs = "", ...stock] = pack.filter((other) => other !== card && other !== top);
      const round = Round.at(rules, { hands: [card, theirs], discard: top, stock: stock.join(" ") });
      const refusal = round.check(card);
      if (refusal !== null) return refusal === "cannot-finish";
      return round.play(card).events.some((event) => event.type === "draw" && event.reason === "special-finish");
    });
  });
  const count = typeof rules.specialFinish === "number" ? rules.specialFinish : 0;
  const found = lesson(rules, "title.last", [count > 0 ? "moral.lastCosts" : "moral.lastRefused"], (r) => {
    const card = r.take((one) => cards.includes(one));
    r.deal(r.take(goesUnder(card)), [card, ...r.takeSome(2, (one) => !cards.includes(one))], r.takeSome(4));
    r.play([card], "do.notLast");
    r.settle();
  });
  return found.map((one) => ({ ...one, facts: { cards, count } }));
}

function ending(rules: Rules): Lesson[] {
  const calls = hasCall(rules);
  const goal = pointsGoalOf(rules);
  const { rounds, dropOut, resetAtTarget } = goalOf({ rules, firstTo: 1 });
  const advice = [
    goal && (rounds > 0 ? "moral.rounds" : dropOut ? "moral.dropOut" : (`moral.${goal.best}` as const)),
    goal && resetAtTarget && "moral.reset",
    punishesFalseCall(rules) && "moral.falseCall",
    calls && "moral.call",
    calls && rules.callAtTwo && "moral.callAtTwo",
  ].filter((moral): moral is Moral => Boolean(moral));
  const morals: Moral[] = ["moral.won", ...(advice.length > 0 ? advice : ["moral.noCall" as const])];
  return lesson(rules, calls ? "title.call" : "title.finish", morals, (r) => {
    const top = r.take();
    const [first, reply] = [r.take(suitAs(top)), r.take(suitAs(top))];
    const last = r.take(rankAs(reply));
    r.deal(top, [first, last], [reply, ...r.takeSome(2)]);
    r.play([first], calls ? "do.call" : "do.nearly", { call: calls });
    r.play([reply]);
    r.play([last], "do.finish");
    r.expect(r.round.places?.[LEARNER] === 1);
  });
}

/** Arranged hands for any rules: what they have is taught, and what they lack is left out. */
export function lessonsFor(rules: Rules): Lesson[] {
  return [matching, attacking, powers, barring, sets, runs, lastCards, ending].flatMap((topic) => topic(rules));
}

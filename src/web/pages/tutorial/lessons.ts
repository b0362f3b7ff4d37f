// What the tutorial teaches. A lesson that the rules have no place for finds no position, and is left out.
import { isOneRank, rankOf, suitOf, type Card } from "../../../engine/cards.ts";
import { EFFECT_SPECS } from "../../../engine/mechanisms/registry.ts";
import { formatCards } from "../../../engine/notation.ts";
import { Round } from "../../../engine/round.ts";
import {
  cardsInPlay,
  damageOf,
  drawsUntilFit,
  effectOf,
  EFFECTS,
  hasCall,
  pointsGoalOf,
  punishesFalseCall,
  type Effect,
  type Rules,
} from "../../../engine/rules/rules.ts";
import { cardsIn, suitIn } from "../../../presenter/draft.ts";
import type { TutorialKey } from "../../../text/compiled/tutorial.ts";
import { LEARNER, Rehearsal, type Script } from "./rehearsal.ts";

type Moral = Extract<TutorialKey, `moral.${string}`>;

export interface Lesson extends Script {
  /** A lesson on one power goes by that power's name. */
  readonly title: Extract<TutorialKey, `title.${string}`> | { readonly effect: Effect };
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
  const defends = (card: Card): boolean => EFFECTS.some((e) => e === effectOf(rules, card) && EFFECT_SPECS[e].defends);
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

/** The learner plays a card of each effect, in one turn. */
function powerLesson(rules: Rules, effects: readonly Effect[]): Lesson[] {
  const [effect] = effects;
  return lesson(rules, effect && effects.length === 1 ? { effect } : "title.powers", ["moral.powers"], (r) => {
    const top = r.take();
    const cards = effects.map((wanted) => r.take((card) => effectOf(rules, card) === wanted, suitAs(top)));
    const other = r.take(unlike(top));
    r.deal(top, [...cards, other, ...r.takeSome(2, suitAs(other))], r.takeSome(4));
    for (const card of cards) {
      const names = r.round.legal.some((move) => suitIn(move) && cardsIn(move)[0] === card);
      r.play([card], names ? "do.name" : "do.power");
      r.settle();
    }
  });
}

function wholeSuitLesson(rules: Rules, effect: Effect): Lesson[] {
  return lesson(rules, { effect }, ["moral.powers"], (r) => {
    const first = r.take((card) => effectOf(rules, card) === effect);
    r.deal(
      r.take(suitAs(first)),
      [first, ...r.takeSome(2, suitAs(first)), ...r.takeSome(2, unlike(first))],
      r.takeSome(4),
    );
    const cards = r.round.legal.map(cardsIn).find((laid) => laid[0] === first && !isOneRank(laid)) ?? [];
    r.play(cards, "do.wholeSuit", { other: cards.at(-1) });
    r.settle();
  });
}

/** A skip that comes to the learner, who passes it on. */
function passingOn(rules: Rules, effect: Effect): Lesson[] {
  return lesson(rules, "title.held", ["moral.held"], (r) => {
    const theirs = r.take((card) => effectOf(rules, card) === effect);
    const mine = r.take((card) => effectOf(rules, card) === effect, rankAs(theirs));
    r.deal(r.take(goesUnder(theirs)), [mine, ...r.takeSome(3)], [theirs, ...r.takeSome(3)], "coach");
    r.play([theirs]);
    r.expect(r.round.view(LEARNER).step === "held");
    r.play([mine], "do.held");
    r.settle();
  });
}

function powers(rules: Rules): Lesson[] {
  const inPack = new Set(cardsInPlay(rules).map((card) => effectOf(rules, card)));
  const effects = EFFECTS.filter((effect) => inPack.has(effect) && !EFFECT_SPECS[effect].defends);
  const lessons: Lesson[] = [];
  let together: Effect[] = [];
  for (const effect of effects) {
    const wholeSuit = wholeSuitLesson(rules, effect);
    const joins = wholeSuit.length === 0 && together.length > 0 && together.length < MOST_POWERS;
    const longer = joins ? powerLesson(rules, [...together, effect]) : [];
    if (longer.length > 0) {
      lessons.splice(-1, 1, ...longer);
      together = [...together, effect];
    } else {
      const alone = wholeSuit.length > 0 ? [] : powerLesson(rules, [effect]);
      lessons.push(...wholeSuit, ...alone);
      together = alone.length > 0 ? [effect] : [];
    }
  }
  return [...lessons, ...effects.flatMap((effect) => passingOn(rules, effect))];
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
  return lesson(rules, "title.set", ["moral.set"], (r) => {
    const top = r.take();
    const first = r.take(suitAs(top));
    const second = r.take(rankAs(first));
    r.deal(top, [first, second, ...r.takeSome(2, unlike(first))], r.takeSome(3));
    r.play([first, second], "do.set");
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
  const advice = [
    goal && (`moral.${goal.best}` as const),
    punishesFalseCall(rules) && "moral.falseCall",
    calls && "moral.call",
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
  return [matching, attacking, powers, barring, sets, lastCards, ending].flatMap((topic) => topic(rules));
}

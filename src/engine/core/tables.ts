import {
  cardId,
  colourOf,
  colourOfSuit,
  isJoker,
  PACK,
  rankOf,
  suitOf,
  SUITS,
  type Card,
  type Suit,
} from "../cards.ts";
import {
  answersTo,
  damageOf,
  effectOf,
  isBound,
  isDefence,
  isListed,
  isSpecial,
  isSpecialFinishCard,
  type Effect,
  type Rules,
} from "../rules/rules.ts";
import { bitOf, halfOf } from "./bits.ts";

export const PLAIN = 0;
export const AGAIN = 1;
export const REVERSE = 2;
export const SKIP = 3;
export const NAME_SUIT = 4;
export const SHIELD = 5;
export const MIRROR = 6;

const EFFECT_CODES: Readonly<Record<Effect, number>> = {
  again: AGAIN,
  reverse: REVERSE,
  skip: SKIP,
  suit: NAME_SUIT,
  shield: SHIELD,
  mirror: MIRROR,
};

export const MAX_DAMAGE = 20;

/** A rule set compiled to look-ups. Sets of cards are pairs of masks, low then high (see bits.ts). */
export interface Tables {
  readonly rules: Rules;
  /** By card. */
  readonly damage: Uint8Array;
  readonly effect: Uint8Array;
  readonly special: Uint8Array;
  readonly specialFinishCard: Uint8Array;
  /** The cards that fit, at `fitIndex`. */
  readonly fits: Int32Array;
  /** By top card: the attack and defence cards that `answers` allows on it. */
  readonly answers: Int32Array;
  /** The defence cards that answer without having to fit. */
  readonly looseDefence: Int32Array;
  /** By the last attack card's damage: the attack cards that are weaker. */
  readonly weaker: Int32Array;

  readonly sets: boolean;
  readonly voluntaryDraw: boolean;
  readonly mayPlayDrawn: boolean;
  readonly playsOnAfterAttack: boolean;
  readonly weakerCosts: boolean;
  readonly weakerForbidden: boolean;
  readonly fullCircle: boolean;
  readonly finishForbidden: boolean;
  readonly finishPenalty: number;
  readonly attackCap: number;
  readonly callPenalty: number;
  readonly bankruptAt: number;
  readonly bankruptEnds: boolean;
  readonly playOn: boolean;
}

/** Stands for "no limit" while keeping the field a small integer. */
const UNLIMITED = 1 << 29;

export function fitIndex(top: number, named: number): number {
  return (top * 5 + named + 1) * 2;
}

function fits(rules: Rules, card: Card, top: Card, named: Suit | null): boolean {
  const inForce = named ?? suitOf(top);
  if (rankOf(card) === rankOf(top)) return true;
  if (isJoker(card)) return !isBound(rules, card) || (inForce !== null && colourOfSuit(inForce) === colourOf(card));
  if (rules.suitCardWild && effectOf(rules, card) === "suit") return true;
  if (isJoker(top)) return !isBound(rules, top) || colourOf(card) === colourOf(top);
  return suitOf(card) === inForce;
}

/** For each key in turn, the pair of masks of the cards that pass the test. */
function masks<Key>(keys: readonly Key[], test: (card: Card, key: Key) => boolean): Int32Array {
  const pairs = new Int32Array(keys.length * 2);
  keys.forEach((key, index) => {
    PACK.forEach((card, id) => {
      if (test(card, key)) pairs[index * 2 + halfOf(id)]! |= bitOf(id);
    });
  });
  return pairs;
}

function byCard(value: (card: Card) => number | boolean): Uint8Array {
  return Uint8Array.from(PACK, (card) => Number(value(card)));
}

function compile(rules: Rules): Tables {
  const damage = byCard((card) => damageOf(rules, card));
  const isAttack = (card: Card): boolean => damage[cardId(card)]! > 0;
  const situations = PACK.flatMap((top) => [null, ...SUITS].map((named) => ({ top, named })));
  const damages = Array.from({ length: MAX_DAMAGE + 1 }, (_, last) => last);

  return {
    rules,
    damage,
    effect: byCard((card) => {
      const effect = effectOf(rules, card);
      return effect === null ? PLAIN : EFFECT_CODES[effect];
    }),
    special: byCard((card) => isSpecial(rules, card)),
    specialFinishCard: byCard((card) => isSpecialFinishCard(rules, card)),
    fits: masks(situations, (card, { top, named }) => fits(rules, card, top, named)),
    answers: masks(PACK, (card, top) => {
      const only = answersTo(rules, top);
      return (isAttack(card) || isDefence(rules, card)) && (only === "any" || isListed(only, card));
    }),
    looseDefence: masks([rules.defence], (card, defence) => defence === "any" && isDefence(rules, card)),
    weaker: masks(damages, (card, last) => isAttack(card) && damage[cardId(card)]! < last),
    sets: rules.sets,
    voluntaryDraw: rules.voluntaryDraw,
    mayPlayDrawn: rules.afterDraw === "may-play",
    playsOnAfterAttack: rules.afterAttack === "plays-on",
    weakerCosts: rules.weakerCounter === "costs-card",
    weakerForbidden: rules.weakerCounter === "forbidden",
    fullCircle: rules.fullCircle,
    finishForbidden: rules.specialFinish === "forbidden",
    finishPenalty: typeof rules.specialFinish === "number" ? rules.specialFinish : 0,
    attackCap: rules.attackCap || UNLIMITED,
    callPenalty: rules.callPenalty,
    bankruptAt: rules.bankruptAt || UNLIMITED,
    bankruptEnds: rules.bankruptEnds,
    playOn: rules.playOn,
  };
}

const SHARED_LIMIT = 256;
const byIdentity = new WeakMap<Rules, Tables>();
// Views that crossed a wire or a worker carry equal rules in a new object each time.
const byContent = new Map<string, Tables>();

export function tablesOf(rules: Rules): Tables {
  let tables = byIdentity.get(rules);
  if (tables === undefined) {
    const content = JSON.stringify(rules);
    tables = byContent.get(content) ?? compile(rules);
    if (byContent.size >= SHARED_LIMIT) byContent.clear();
    byContent.set(content, tables);
    byIdentity.set(rules, tables);
  }
  return tables;
}

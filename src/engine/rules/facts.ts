// What follows from all the rules together. It is asked of the compiled rules, so it can't contradict the referee.
import { cardId, cardsOfRank, isJoker, rankOf, suitOf, type Card } from "../cards.ts";
import { bitOf, halfOf, NONE } from "../core/bits.ts";
import { ATTACKED, OPENING } from "../core/compiled.ts";
import { packCards } from "../core/convert.ts";
import { allowed, hasSeat, refusePlay } from "../core/legal.ts";
import { isSet as isPackedSet } from "../core/packed-move.ts";
import { Core, NO_SHUFFLER, type CompiledRules } from "../core/state.ts";
import { groupBy } from "../group-by.ts";
import type { Facts } from "../descriptions/description.ts";
import { PLAYER_COUNTS, type Phrase } from "../mechanisms/mechanism.ts";
import { cardsInPlay, cardsOfPacks, dealSize } from "../mechanisms/pack.ts";
import { OPTION_SPECS } from "../descriptions/registry.ts";
import type { OptionName, Options } from "../mechanisms/registry.ts";
import type { Refusal } from "../moves.ts";
import { partsOf } from "../parts/card-parts.ts";
import { holds } from "../parts/compile.ts";
import { remembered } from "../remembered.ts";
import { compiledOf } from "./compile.ts";
import { canAnswer, damageOf } from "./rules.ts";

/** Whether an attack is over once the card has acted on it, in the first way that it can. */
function stopsAttack(compiled: CompiledRules, card: number): boolean {
  const core = new Core(compiled, 4, NO_SHUFFLER, 1);
  const power = compiled.powerIn(card, ATTACKED);
  core.lay(card);
  core.damage = 1;
  (power.ways?.find((way) => hasSeat(core, way)) ?? power).act?.(core, 0, 1);
  return core.damage === 0;
}

/** Whether the card can be on top while an attack is pending: it attacks, passes one on, or ends a set that attacks. */
function canTopAttack(rules: Options, card: Card): boolean {
  const compiled = compiledOf(rules);
  const isSet = (...cards: Card[]): boolean => {
    const packed = packCards(new Core(compiled, 2, NO_SHUFFLER, 1), cards);
    return typeof packed === "number" && isPackedSet(packed);
  };
  const leadsItsSet = (other: Card): boolean => damageOf(rules, other) > 0 && (other === card || isSet(other, card));
  const passesOn = canAnswer(rules, card) && !stopsAttack(compiled, cardId(card));
  return passesOn || cardsOfRank(rankOf(card)).some(leadsItsSet);
}

/** A seat under attack with this card on top, for each suit that it may have named and each strength that it may have. */
function attacksWith(rules: Options, top: Card): Core[] {
  const compiled = compiledOf(rules);
  const id = cardId(top);
  const suits = compiled.namesSuit[id] ? [0, 1, 2, 3, ...(isJoker(top) ? [NONE] : [])] : [NONE];
  const strengths = compiled.damage[id] ? [top] : cardsInPlay(rules);
  const damages = [...new Set(strengths.map((card) => damageOf(rules, card)))].filter(Boolean);
  // Only the extremes can differ in what they let through.
  return [...new Set([Math.min(...damages), Math.max(...damages)])].flatMap((damage) =>
    suits.map((demand) => {
      const core = new Core(compiled, 2, NO_SHUFFLER, 1);
      core.lay(id);
      return Object.assign(core, { demand, damage, lastDamage: damage, attackStarter: 1 });
    }),
  );
}

function isIn(mask: (half: number) => number, card: Card): boolean {
  return (mask(halfOf(cardId(card))) & bitOf(cardId(card))) !== 0;
}

/** The cards that can ever answer one of these. */
export function answersTo(rules: Options, tops: readonly Card[]): Card[] {
  const attacks = tops.flatMap((top) => attacksWith(rules, top));
  const masks = [0, 1].map((half) => attacks.reduce((mask, core) => mask | allowed(core, half), 0));
  return cardsInPlay(rules).filter((card) => isIn((half) => masks[half]!, card));
}

/** Null if one of the cards can ever answer one of the tops; else why the first can't answer the first. */
export function whyNoAnswer(rules: Options, tops: readonly Card[], cards: readonly Card[]): Refusal | null {
  if (answersTo(rules, tops).some((card) => cards.includes(card))) return null;
  return refusePlay(attacksWith(rules, tops[0]!)[0]!, cardId(cards[0]!));
}

interface Answers {
  readonly top: Card;
  /** Every card that can ever answer it. */
  readonly cards: readonly Card[];
  /** Each of the cards answers it whatever the attack's size and suit. */
  readonly always: boolean;
}

/** Null where the general rules say it all: it has answers, and no list of answers takes one away. */
function limitedAnswers(rules: Options, top: Card, candidates: readonly Card[]): Answers | null {
  const attacks = attacksWith(rules, top);
  const working = attacks.map((core) => candidates.filter((card) => isIn((half) => allowed(core, half), card)));
  const cards = candidates.filter((card) => working.some((some) => some.includes(card)));
  const { answerLimits, attackLimits } = compiledOf(rules);
  const others = [...answerLimits, ...attackLimits].filter(({ refusal }) => refusal !== "must-answer");
  const unlisted = (card: Card): boolean =>
    !cards.includes(card) &&
    attacks.some((core) => others.every(({ allows }) => isIn((half) => allows(core, half), card)));
  const isLimited = cards.every((card) => card === top) || candidates.some(unlisted);
  return isLimited ? { top, cards, always: working.every((some) => some.length === cards.length) } : null;
}

interface Statement {
  readonly top: Card;
  readonly key: string;
  readonly answers: readonly Card[];
  /** Whole ranks, of which the card of the top's suit answers. */
  readonly suited: readonly Card[];
}

function statementOf({ top, cards, always }: Answers, twins: readonly Card[], bySuit: boolean): Statement {
  if (cards.every((card) => card === top)) {
    return { top, key: cards.length > 0 && twins.includes(top) ? "twin" : "none", answers: [], suited: [] };
  }
  const isAlone = (card: Card): boolean => cards.every((other) => other === card || rankOf(other) !== rankOf(card));
  const follow = bySuit && always && !isJoker(top);
  const suited = cards.filter((card) => follow && suitOf(card) === suitOf(top) && isAlone(card));
  const answers = cards.filter((card) => !suited.includes(card));
  const key = !always ? "atMost" : suited.length === 0 ? "only" : answers.length === 0 ? "suited" : "orSuited";
  return { top, key, answers, suited: suited.flatMap((card) => cardsOfRank(rankOf(card))) };
}

function describeLimits(limits: readonly Answers[], twins: readonly Card[]): Phrase[] {
  const together = ({ key, answers, suited }: Statement): string => String([key, answers, "", suited]);
  // Each rank is told card by card, or with "of the same suit" where that takes fewer sentences.
  const statements = groupBy(limits, ({ top }) => rankOf(top)).flatMap((ofRank) => {
    const [plain, bySuit] = [false, true].map((by) => ofRank.map((one) => statementOf(one, twins, by)));
    return groupBy(bySuit!, together).length < groupBy(plain!, together).length ? bySuit! : plain!;
  });
  return groupBy(statements, together).map((group) => {
    const [{ key, answers, suited }] = group;
    return { key: `answers.${key}`, values: { cards: group.map(({ top }) => top), answers, suited } };
  });
}

function workOut(rules: Options, players?: number): Facts {
  const cards = cardsInPlay(rules);
  const attacks = cards.some((card) => damageOf(rules, card) > 0);
  const answerCards = cards.filter((card) => canAnswer(rules, card));
  const attackTops = cards.filter((card) => attacks && canTopAttack(rules, card));
  const packs = Math.max(...(players ? [players] : PLAYER_COUNTS).map((count) => dealSize(rules, count).packs));
  const twins = cardsOfPacks(rules, packs).filter((card, index, all) => all.indexOf(card) < index);
  const limits = attackTops.flatMap((top) => limitedAnswers(rules, top, answerCards) ?? []);
  const weakest = Math.min(...cards.map((card) => damageOf(rules, card)).filter(Boolean));
  return {
    cards,
    answerCards,
    attackTops,
    answerLimits: describeLimits(limits, twins),
    weakerAreListed:
      limits.length > 0 &&
      attackTops.every((top) => damageOf(rules, top) === weakest || limits.some((limit) => limit.top === top)),
    idleOpeners: cards.filter((card) => partsOf(rules, card).some((part) => holds(part, 0) && !holds(part, OPENING))),
    groupTops: (cardsOn) =>
      groupBy(cards, (top) => String(cardsOn(top))).map((tops) => ({ tops: [...tops], cards: cardsOn(tops[0]) })),
    players,
  };
}

const factsForAnyTable = remembered(workOut);

export function factsOf(rules: Options, players?: number): Facts {
  return players === undefined ? factsForAnyTable(rules) : workOut(rules, players);
}

/** Whether the other rules leave the option nothing to decide. */
export function isIdle(rules: Options, option: OptionName): boolean {
  return OPTION_SPECS[option].needs?.met(rules, factsOf(rules)) === false;
}

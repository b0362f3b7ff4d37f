import { isListed, PACK, rankOf, SUITS, type RankOrCard } from "../cards.ts";
import {
  CARD_COUNT,
  cardsWhere,
  EVERY_CARD,
  has,
  isEmpty,
  maskOf,
  NO_CARDS,
  NONE,
  SUIT_CARDS,
  suitOn,
  type CardSet,
} from "../core/bits.ts";
import {
  ATTACKED,
  DEMANDED,
  fitIndex,
  FITS_OF_DEMAND,
  suitNamed,
  UNDER_ATTACK,
  UNLIMITED,
  type CompiledDemand,
  type Limit,
  type Pile,
  type Roles,
} from "../core/compiled.ts";
import type { CompiledRules } from "../core/state.ts";
import { suitDemand, type DemandTerms } from "../demand.ts";
import { DEFAULTS, MECHANISMS, type Options } from "../mechanisms/registry.ts";
import { compilePowers } from "../parts/compile.ts";

const SAME_RANK = PACK.map((top) => cardsWhere((card) => rankOf(card) === rankOf(top)));

function notYet(): never {
  throw new Error("The rules are not compiled this far yet.");
}

/** The game with no mechanism: follow the rank or the suit, or draw. */
function plainRules(): CompiledRules {
  const compiled: CompiledRules = {
    pack: NO_CARDS,
    threePacks: false,
    deals: [],
    beforeTurnUp: null,
    afterTurnUp: null,
    damage: new Uint8Array(CARD_COUNT),
    powers: [],
    powerIn: notYet,
    namesSuit: new Uint8Array(CARD_COUNT),
    asks: new Uint8Array(CARD_COUNT),
    rolesIn: notYet,
    everIn: {} as Roles,
    demands: [],
    demandOf: notYet,
    fitRules: [
      ({ top }) => SAME_RANK[top]!,
      ({ top, demand }) => SUIT_CARDS[suitOn(top, suitNamed(compiled, demand))] ?? NO_CARDS,
      ({ top, context }) => (has(compiled.rolesIn(context).open, top) ? ALL_CARDS : NO_CARDS),
    ],
    wildRules: [({ context }) => compiled.rolesIn(context).wild],
    answerCards: NO_CARDS,
    looseAnswers: [],
    playLimits: [],
    answerLimits: [],
    fits: new Int32Array(0),
    fitContext: 0,
    fitsIn: notYet,
    attackLimits: [],
    cannotFinish: null,
    limited: false,
    combinations: [],
    runs: null,
    combines: new Uint8Array(CARD_COUNT),
    mayDrawByChoice: true,
    mayKeepDrawn: true,
    maxDamage: UNLIMITED,
    penalties: [],
    catchPenalty: 0,
    callAt: 1,
    endsWhenOut: true,
    drawsUntil: null,
    mostDrawn: 1,
    reshuffles: true,
    endsWithStock: false,
    afterCard: null,
    afterPayment: null,
    onPayment: null,
    handLimit: UNLIMITED,
    atHandLimit: null,
    score: null,
  };
  return compiled;
}

/** Unlike EVERY_CARD, it has no bit that isn't a card. */
const ALL_CARDS = cardsWhere(() => true);

function anyOf(rules: readonly ((pile: Pile) => CardSet)[], pile: Pile, half: number): number {
  let mask = 0;
  for (const rule of rules) mask |= maskOf(rule(pile), half);
  return mask;
}

/** Adds the limits that every game has: a card fits, meets the demand, and answers an attack. */
function limitToFitting(compiled: CompiledRules): void {
  const { fitRules, wildRules, looseAnswers, demands } = compiled;
  const strict = ({ demand }: Pile): CompiledDemand | null =>
    demand < 4 || demands[demand]!.suit !== NONE ? null : demands[demand]!;
  const meets = (pile: Pile, half: number): number => {
    const demand = strict(pile);
    if (demand === null) return maskOf(EVERY_CARD, half);
    return (
      maskOf(demand.cards, half) | maskOf(demand.also, half) | (demand.terms.wild ? anyOf(wildRules, pile, half) : 0)
    );
  };
  const fits = (pile: Pile, half: number): number => {
    const demand = strict(pile);
    if (demand?.terms.fit === false) return maskOf(EVERY_CARD, half);
    return anyOf(fitRules, pile, half) | anyOf(wildRules, pile, half) | maskOf(demand?.also ?? NO_CARDS, half);
  };
  const loose = looseAnswers.map((role) => (pile: Pile) => compiled.rolesIn(pile.context)[role]);
  compiled.playLimits.push({ refusal: "demanded", allows: meets }, { refusal: "no-match", allows: fits });
  compiled.answerLimits.push(
    { refusal: "must-answer", allows: ({ context }, half) => maskOf(compiled.rolesIn(context).answers, half) },
    { refusal: "demanded", allows: (pile, half) => meets(pile, half) | anyOf(loose, pile, half) },
    { refusal: "no-match", allows: (pile, half) => fits(pile, half) | anyOf(loose, pile, half) },
  );
}

/** A mimic passes these limits, and the card that it counts as is judged in its place. */
function spareMimics<State extends Pile>({ rolesIn }: CompiledRules, limits: Limit<State>[]): void {
  limits.forEach(({ refusal, allows }, index) => {
    if (refusal !== "must-answer" && refusal !== "demanded" && refusal !== "no-match") return;
    limits[index] = {
      refusal,
      allows: (state, half) => allows(state, half) | maskOf(rolesIn(state.context).mimic, half),
    };
  });
}

/** The part of `fits` for one demand. */
function tabulate({ playLimits, answerLimits }: CompiledRules, demand: number, context: number): Int32Array {
  const masks = new Int32Array(FITS_OF_DEMAND);
  for (const attacked of [false, true]) {
    const limits = attacked ? answerLimits : playLimits;
    for (let top = 0; top < CARD_COUNT; top++) {
      const pile = { top, demand, context: context | (attacked ? ATTACKED : 0) | (demand === NONE ? 0 : DEMANDED) };
      for (let half = 0; half < 2; half++) {
        let mask = -1;
        for (const { allows } of limits) mask &= allows(pile, half);
        masks[fitIndex(top, NONE) + (attacked ? UNDER_ATTACK : 0) + half] = mask;
      }
    }
  }
  return masks;
}

function compileDemand(terms: DemandTerms): CompiledDemand {
  const setOf = (list: readonly RankOrCard[]): CardSet => cardsWhere((card) => isListed(list, card));
  return {
    terms,
    suit: SUITS.findIndex((suit) => suit === terms.named),
    cards: setOf(terms.cards),
    also: setOf(terms.also),
  };
}

/** Compiles the limits to masks: for each demand when it is first made, and for each unusual context when it first comes up. */
function tabulateFits(compiled: CompiledRules): void {
  const known = new Map<string, number>();
  compiled.fits = tabulate(compiled, NONE, 0);
  compiled.demandOf = ({ kind, named, cards, also, wild, fit, lasts }) => {
    const terms = { kind, named, cards, also, wild, fit, lasts };
    const key = JSON.stringify(terms);
    let demand = known.get(key);
    if (demand === undefined) {
      known.set(key, (demand = compiled.demands.push(compileDemand(terms)) - 1));
      const fits = new Int32Array(compiled.fits.length + FITS_OF_DEMAND);
      fits.set(compiled.fits);
      fits.set(tabulate(compiled, demand, 0), compiled.fits.length);
      compiled.fits = fits;
    }
    return demand;
  };
  for (const suit of SUITS) compiled.demandOf(suitDemand(suit));

  const unusual = new Map<number, Int32Array>();
  compiled.fitsIn = ({ top, demand, context }, half) => {
    const key = ((demand + 1) << 8) | (context & compiled.fitContext);
    let masks = unusual.get(key);
    if (masks === undefined) unusual.set(key, (masks = tabulate(compiled, demand, context & compiled.fitContext)));
    return masks[fitIndex(top, NONE) + ((context & ATTACKED) === 0 ? 0 : UNDER_ATTACK) + half]!;
  };
}

function compile(rules: Options): CompiledRules {
  const compiled = plainRules();
  for (const mechanism of MECHANISMS) mechanism.compile?.(compiled, rules);
  compiled.combines.set(
    PACK.map((_, card) => Number(compiled.combinations.some(({ starters }) => has(starters, card)))),
  );
  limitToFitting(compiled);
  if (!isEmpty(compiled.everIn.mimic)) {
    for (const limits of [compiled.playLimits, compiled.answerLimits]) spareMimics(compiled, limits);
    spareMimics(compiled, compiled.attackLimits);
  }
  tabulateFits(compiled);
  compilePowers(compiled, rules);
  return compiled;
}

const SHARED_LIMIT = 256;
const byIdentity = new WeakMap<Options, CompiledRules>();
// Views that crossed a wire or a worker carry equal rules in a new object each time.
const byContent = new Map<string, CompiledRules>();

/** The rules as the core runs them. Stored rules may lack the options that came later, which get their defaults. */
export function compiledOf(rules: Options): CompiledRules {
  let compiled = byIdentity.get(rules);
  if (compiled === undefined) {
    const content = JSON.stringify(rules);
    compiled = byContent.get(content) ?? compile({ ...DEFAULTS, ...rules });
    if (byContent.size >= SHARED_LIMIT) byContent.clear();
    byContent.set(content, compiled);
    byIdentity.set(rules, compiled);
  }
  return compiled;
}

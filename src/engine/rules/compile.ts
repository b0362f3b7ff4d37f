import { PACK, rankOf } from "../cards.ts";
import { CARD_COUNT, cardsWhere, has, maskOf, NO_CARDS, NONE, SUIT_CARDS, suitOn } from "../core/bits.ts";
import type { CompiledRules } from "../core/state.ts";
import { fitIndex, UNDER_ATTACK, UNLIMITED, type Limit, type Pile } from "../core/compiled.ts";
import { DEFAULTS, MECHANISMS, type Options } from "../mechanisms/registry.ts";

const SAME_RANK = PACK.map((top) => cardsWhere((card) => rankOf(card) === rankOf(top)));
const PILES: readonly Pile[] = PACK.flatMap((_, top) => [NONE, 0, 1, 2, 3].map((named) => ({ top, named })));

/** The game with no mechanism: follow the rank or the suit, or draw. */
function plainRules(): CompiledRules {
  return {
    pack: NO_CARDS,
    deals: [],
    beforeTurnUp: null,
    afterTurnUp: null,
    damage: new Uint8Array(CARD_COUNT),
    powers: [],
    namesSuit: new Uint8Array(CARD_COUNT),
    withEffect: new Map(),
    fitRules: [({ top }) => SAME_RANK[top]!, ({ top, named }) => SUIT_CARDS[suitOn(top, named)] ?? NO_CARDS],
    answerCards: NO_CARDS,
    looseAnswers: NO_CARDS,
    playLimits: [],
    answerLimits: [],
    fits: new Int32Array(2 * UNDER_ATTACK),
    attackLimits: [],
    cannotFinish: null,
    combinations: [],
    combines: new Uint8Array(CARD_COUNT),
    mayDrawByChoice: true,
    mayKeepDrawn: true,
    maxDamage: UNLIMITED,
    penalties: [],
    catchPenalty: 0,
    endsWhenOut: true,
    drawsUntil: null,
    afterCard: null,
    afterPayment: null,
    handLimit: UNLIMITED,
    atHandLimit: null,
    score: null,
  };
}

function tabulate(limits: readonly Limit<Pile>[], masks: Int32Array): void {
  for (const pile of PILES) {
    for (let half = 0; half < 2; half++) {
      masks[fitIndex(pile.top, pile.named) + half] = limits.reduce((mask, { allows }) => mask & allows(pile, half), -1);
    }
  }
}

function compile(rules: Options): CompiledRules {
  const compiled = plainRules();
  for (const mechanism of MECHANISMS) mechanism.compile?.(compiled, rules);

  const { fitRules, answerCards, looseAnswers } = compiled;
  const fitting = (pile: Pile, half: number): number =>
    fitRules.reduce((mask, rule) => mask | maskOf(rule(pile), half), 0);
  compiled.playLimits.push({ refusal: "no-match", allows: fitting });
  compiled.answerLimits.push(
    { refusal: "must-answer", allows: (_, half) => maskOf(answerCards, half) },
    { refusal: "no-match", allows: (pile, half) => fitting(pile, half) | maskOf(looseAnswers, half) },
  );
  compiled.combines.set(
    PACK.map((_, card) => Number(compiled.combinations.some(({ starters }) => has(starters, card)))),
  );
  tabulate(compiled.playLimits, compiled.fits);
  tabulate(compiled.answerLimits, compiled.fits.subarray(UNDER_ATTACK));
  return compiled;
}

const SHARED_LIMIT = 256;
const byIdentity = new WeakMap<Options, CompiledRules>();
// Views that crossed a wire or a worker carry equal rules in a new object each time.
const byContent = new Map<string, CompiledRules>();

/** The rules as the core runs them. A view from an earlier version lacks the later options, which get their defaults. */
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

// A chain of cards in one play: each has the rank of the one before, or is one rank up or down in its suit.
import { cardId, cardOf } from "../cards.ts";
import { CARD_COUNT, EVERY_CARD, FIRST_JOKER, has, NONE, sibling, type CardSet } from "../core/bits.ts";
import { BIG_HAND, type Runs } from "../core/compiled.ts";
import { addPlay } from "../core/legal.ts";
import { cardCount, firstCard, lastCard, LONGEST_PACKED_RUN, packRun } from "../core/packed-move.ts";
import type { CompiledRules, Core } from "../core/state.ts";
import { FLAG, oneOf, type Mechanism } from "./mechanism.ts";

export interface RunOptions {
  readonly runs: boolean | "one-suit";
  readonly runsTurn: boolean;
  readonly runsRoundAce: boolean;
}

/** How many runs are looked at for a bot, from each first card. A big hand has many first cards, and finds long runs at once. */
const VISITS = 64;
const VISITS_OF_BIG_HAND = 12;
/** Of the runs that a big hand finds, only the last few are listed. */
const RUNS_OF_BIG_HAND = 2;
/** How many are looked at to find a packed run that no listing gave. */
const MOST_VISITS = 20_000;

// A run's heading is its last step up or down: 1, -1, or 0 before the first.
const STEP_UP = 1;
const STEP_DOWN = -1;

function isAce(card: number): boolean {
  return card < FIRST_JOKER && card % 13 === 0;
}

/** The next card of its suit in the pack, up or down. Only the 2 and the king are next to the ace, unless runs go round. */
function neighbour(pack: CardSet, card: number, step: number, goesRound: boolean): number {
  if (card >= FIRST_JOKER) return NONE;
  const suit = card - (card % 13);
  for (let away = 1; away < 13; away++) {
    const rank = (card - suit + step * away + 13) % 13;
    const reachesAce = rank === 0 || isAce(card);
    if (has(pack, suit + rank)) return reachesAce && away > 1 && !goesRound ? NONE : suit + rank;
    if (rank === 0 && !goesRound) break;
  }
  return NONE;
}

function runsOf({ pack, combinations }: CompiledRules, { runs, runsTurn, runsRoundAce }: RunOptions): Runs<Core> {
  const others = [...combinations];
  const ids = Array.from({ length: CARD_COUNT }, (_, card) => card);
  /** By card: the cards that may follow it, each with the step that it makes. */
  const links = ids.map((card) => {
    const suits = runs === "one-suit" ? [] : card < FIRST_JOKER ? [0, 1, 2, 3] : [0, 1];
    const steps = [STEP_UP, STEP_DOWN].map((step) => ({ step, next: neighbour(pack, card, step, runsRoundAce) }));
    return [
      ...suits.map((suit) => ({ step: 0, next: sibling(card, suit) })),
      ...steps.filter(({ next }) => next !== NONE),
    ];
  });
  const mayStep = (card: number, heading: number, step: number): boolean =>
    step === 0 || (step === heading ? runsRoundAce || !isAce(card) : runsTurn || heading === 0);

  /** The heading after these cards; null if they are no run. */
  function headingOf(cards: readonly number[]): number | null {
    let heading = 0;
    for (let at = 1; at < cards.length; at++) {
      const link = links[cards[at - 1]!]!.find(({ next }) => next === cards[at]);
      if (link === undefined || !mayStep(cards[at - 1]!, heading, link.step)) return null;
      heading = link.step || heading;
    }
    return heading;
  }

  /** Whether the cards are a set or a shed, and so no run. */
  function isOther(core: Core, run: readonly number[], length: number): boolean {
    const cards = run.slice(0, length).map(cardOf);
    return others.some(({ covers, refuse }) => covers(core, cards) && refuse(core, cards) === null);
  }

  const used = new Uint8Array(CARD_COUNT);

  const search: Runs<Core>["search"] = (core, start, longest, visit) => {
    const run = [...start];
    const first = start[0]!;
    const leadsOthers = others.some(({ starters }) => has(starters, first));
    const sheds = others.some(({ starters }) => starters !== EVERY_CARD && has(starters, first));
    const extend = (length: number, heading: number): boolean => {
      const card = run[length - 1]!;
      for (const { next, step } of links[card]!) {
        if (core.copies(core.turn, next) <= used[next]! || !mayStep(card, heading, step)) continue;
        run[length] = next;
        const mayBeOther = leadsOthers && (sheds || (step | heading) === 0);
        if (!(mayBeOther && isOther(core, run, length + 1)) && visit(run, length + 1)) return true;
        used[next]!++;
        const stops = length + 1 < longest && extend(length + 1, step || heading);
        used[next]!--;
        if (stops) return true;
      }
      return false;
    };
    for (const card of start) used[card]!++;
    const stopped = extend(start.length, headingOf(start)!);
    for (const card of start) used[card] = 0;
    return stopped;
  };

  /** By last card: the length of the longest run found. */
  const lengths = new Uint8Array(CARD_COUNT);

  return {
    starters: EVERY_CARD,
    covers: () => true,
    refuse: (_, cards) => (headingOf(cards.map(cardId)) === null ? "broken-run" : null),
    pack: (cards) => packRun(cards[0]!, cards.at(-1)!, cards.length),
    search,
    list(core, first, out, start) {
      const lasts: number[] = [];
      const isBig = core.sizes[core.turn]! > BIG_HAND;
      let visits = isBig ? VISITS_OF_BIG_HAND : VISITS;
      search(core, [first], LONGEST_PACKED_RUN, (run, length) => {
        const last = run[length - 1]!;
        if (lengths[last] === 0) lasts.push(last);
        lengths[last] = Math.max(lengths[last]!, length);
        return --visits === 0;
      });
      let count = start;
      for (const last of isBig ? lasts.slice(-RUNS_OF_BIG_HAND) : lasts)
        count = addPlay(core, packRun(first, last, lengths[last]!), out, count);
      for (const last of lasts) lengths[last] = 0;
      return count;
    },
    // The search goes the same way each time, so it finds again what it listed.
    cardsOf(core, move) {
      const [first, last, count] = [firstCard(move), lastCard(move), cardCount(move)];
      let found = [first, last];
      let visits = MOST_VISITS;
      search(core, [first], count, (run, length) => {
        const isIt = length === count && run[length - 1] === last;
        if (isIt) found = run.slice(0, length);
        return isIt || --visits === 0;
      });
      return found;
    },
  };
}

export const runs: Mechanism<RunOptions> = {
  options: {
    runs: { values: oneOf(false, true, "one-suit"), default: false },
    runsTurn: { values: FLAG, default: false },
    runsRoundAce: { values: FLAG, default: false },
  },
  compile(compiled, rules) {
    if (rules.runs !== false) compiled.combinations.push((compiled.runs = runsOf(compiled, rules)));
  },
};

// Several cards of one rank in one play.
import { cardId, isOneRank } from "../cards.ts";
import { EVERY_CARD, FIRST_JOKER, sibling, suitIndex } from "../core/bits.ts";
import { addPlay } from "../core/legal.ts";
import { firstCard, withCard } from "../core/packed-move.ts";
import type { Core } from "../core/state.ts";
import type { Combination } from "../core/compiled.ts";
import { cardsWith, effectOf, FLAG, type Facts, type Mechanism, type Phrase, type Powers } from "./mechanism.ts";
import type { SkipOptions } from "./skip.ts";

/** How many more cards the seat on turn could add to this one, two bits for each suit. */
function spareCards(core: Core, card: number): number {
  let spare = -(1 << (suitIndex(card) * 2));
  const suits = card < FIRST_JOKER ? 4 : 2;
  const { powers } = core.compiled;
  for (let suit = 0; suit < suits; suit++) {
    const other = sibling(card, suit);
    if (powers[other] === powers[card]) spare += core.copies(core.turn, other) << (suit * 2);
  }
  return spare;
}

/** Adds every set that continues `move`. The cards between first and last are sorted, so they come from `fromSuit` up. */
function addSets(core: Core, move: number, spare: number, fromSuit: number, out: number[], start: number): number {
  let count = start;
  for (let suit = 0; suit < 4; suit++) {
    if (((spare >> (suit * 2)) & 3) === 0) continue;
    const longer = withCard(move, sibling(firstCard(move), suit));
    count = addPlay(core, longer, out, count);
    if (suit >= fromSuit) count = addSets(core, longer, spare - (1 << (suit * 2)), suit, out, count);
  }
  return count;
}

const SET: Combination<Core> = {
  starters: EVERY_CARD,
  covers: () => true,
  refuse({ compiled }, cards) {
    if (!isOneRank(cards)) return "mixed-ranks";
    return new Set(cards.map((card) => compiled.powers[cardId(card)])).size > 1 ? "mixed-effects" : null;
  },
  list: (core, first, out, start) => addSets(core, first, spareCards(core, first), 0, out, start),
};

export interface SetOptions {
  readonly sets: boolean;
}

function describe(rules: SetOptions & SkipOptions & Powers, facts: Facts): Phrase[] {
  const mixed = facts.cards.some((card) =>
    facts.cards.some((other) => isOneRank([card, other]) && effectOf(rules, card) !== effectOf(rules, other)),
  );
  const notes = {
    mixed,
    attacks: facts.attackTops.length > 0,
    skips: !rules.skipAnswer && cardsWith("skip").met(rules, facts),
  };
  const told = Object.entries(notes).flatMap(([note, holds]) => (rules.sets && holds ? [note] : []));
  return [String(rules.sets), ...told].map((key) => ({ key: `sets.${key}` }));
}

export const sets: Mechanism<SetOptions, never, SkipOptions> = {
  options: {
    sets: {
      values: FLAG,
      default: false,
      doc: "Several cards of one rank, and with one effect, may be played at once",
      section: "turn",
      group: "common",
      picture: ["5C", "5D", "5S"],
      ifChanged: true,
      refusals: ["no-sets"],
      describe,
    },
  },
  compile(compiled, rules) {
    if (rules.sets) compiled.combinations.push(SET);
  },
};

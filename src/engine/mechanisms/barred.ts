// Cards that may not go on others, such as a jack on a jack.
import { isListed, type Card, type RankOrCard } from "../cards.ts";
import { maskOf } from "../core/bits.ts";
import type { Limit, Pile } from "../core/compiled.ts";
import { allowedByTop, entryFor, type CardMap, type Facts, type Mechanism, type Phrase } from "./mechanism.ts";

export interface BarredOptions {
  readonly barred: CardMap<readonly RankOrCard[]>;
}

/** The key of the sentence for a card that fits on anything. */
export function wildNote({ barred }: BarredOptions, card: Card): string {
  return Object.values(barred).some((list) => isListed(list, card)) ? "power.needNotMatch" : "power.wild";
}

function describe({ barred }: BarredOptions, { cards, groupTops }: Facts): Phrase[] {
  return groupTops((top) => cards.filter((card) => isListed(entryFor(barred, top) ?? [], card)))
    .filter((group) => group.cards.length > 0)
    .map((values) => ({ key: "barred.some", values }));
}

export const barred: Mechanism<BarredOptions> = {
  options: {
    barred: {
      values: { type: "map", entry: { type: "list" }, nothing: [] },
      default: {},
      doc: "While that card is on top, those listed can't be played first, not even as answers",
      section: "turn",
      group: "turn",
      describe,
    },
  },
  compile(compiled, rules) {
    const allowed = allowedByTop(rules.barred, (list, card) => !isListed(list, card));
    const limit: Limit<Pile> = { refusal: "barred", allows: ({ top }, half) => maskOf(allowed[top]!, half) };
    compiled.playLimits.push(limit);
    compiled.answerLimits.push(limit);
  },
};

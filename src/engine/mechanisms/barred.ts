// Cards that may not go on others, such as a jack on a jack.
import { isListed, type RankOrCard } from "../cards.ts";
import { maskOf } from "../core/bits.ts";
import type { Limit, Pile } from "../core/tables.ts";
import {
  allowedByTop,
  entryFor,
  groupTops,
  type CardMap,
  type Facts,
  type Mechanism,
  type Phrase,
} from "./mechanism.ts";

export interface BarredOptions {
  readonly barred: CardMap<readonly RankOrCard[]>;
}

function describe({ barred }: BarredOptions, { cards }: Facts): Phrase[] {
  const groups = groupTops(cards, (top) => cards.filter((card) => isListed(entryFor(barred, top) ?? [], card)));
  const phrases = groups
    .filter(({ cards: banned }) => banned.length > 0)
    .map((values) => ({ key: "barred.some", values }));
  return phrases.length > 0 ? phrases : [{ key: "barred.none" }];
}

export const barred: Mechanism<BarredOptions> = {
  options: {
    barred: {
      values: { type: "map", entry: { type: "list" }, nothing: [] },
      default: {},
      added: true,
      doc: "While that card is on top, those listed can't be played first, not even as answers",
      section: "turn",
      group: "cards",
      ifChanged: true,
      describe,
    },
  },
  compile(tables, rules) {
    const allowed = allowedByTop(rules.barred, (list, card) => !isListed(list, card));
    const limit: Limit<Pile> = { refusal: "barred", allows: ({ top }, half) => maskOf(allowed[top]!, half) };
    tables.playLimits.push(limit);
    tables.answerLimits.push(limit);
  },
};

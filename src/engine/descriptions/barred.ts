import { isListed } from "../cards.ts";
import { entryFor, type Phrase } from "../mechanisms/mechanism.ts";
import type { BarredOptions } from "../mechanisms/barred.ts";
import type { Descriptions, Facts } from "./description.ts";

function describe({ barred }: BarredOptions, { cards, groupTops }: Facts): Phrase[] {
  return groupTops((top) => cards.filter((card) => isListed(entryFor(barred, top) ?? [], card)))
    .filter((group) => group.cards.length > 0)
    .map((values) => ({ key: "barred.some", values }));
}

export const barred: Descriptions<BarredOptions> = {
  barred: {
    doc: "While that card is on top, those listed can't be played first, not even as answers",
    section: "turn",
    group: "turn",
    describe,
  },
};

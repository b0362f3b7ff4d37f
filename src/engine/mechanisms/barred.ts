// Cards that may not go on others, such as a jack on a jack.
import { isListed, type RankOrCard } from "../cards.ts";
import { maskOf } from "../core/bits.ts";
import type { Limit, Pile } from "../core/compiled.ts";
import { allowedByTop, type CardMap, type Mechanism } from "./mechanism.ts";

export interface BarredOptions {
  readonly barred: CardMap<readonly RankOrCard[]>;
}

export const barred: Mechanism<BarredOptions> = {
  options: {
    barred: { values: { type: "map", entry: { type: "list" }, nothing: [] }, default: {} },
  },
  compile(compiled, rules) {
    const allowed = allowedByTop(rules.barred, (list, card) => !isListed(list, card));
    const limit: Limit<Pile> = { refusal: "barred", allows: ({ top }, half) => maskOf(allowed[top]!, half) };
    compiled.playLimits.push(limit);
    compiled.answerLimits.push(limit);
  },
};

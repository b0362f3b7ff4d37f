import type { Hint } from "../bots/hints/hint.ts";
import { derive, type Localized } from "./messages.ts";
import { HINTS_MESSAGES } from "./compiled/hints.ts";
import { capitalise } from "./grammar.ts";
import { WORDS } from "./words.ts";

export interface HintWords {
  /** Why the move is good, said to its player. `names` are by seat. */
  readonly reason: (hint: Pick<Hint, "reason">, names: readonly string[]) => string;
  /** "Chance of winning: about 62%" */
  readonly chance: (hint: Pick<Hint, "chance">) => string;
}

export const HINT_WORDS: Localized<HintWords> = derive([HINTS_MESSAGES, WORDS], ([t, words]) => ({
  reason({ reason }, names) {
    const sentence = t(reason.code, {
      name: "target" in reason ? (names[reason.target] ?? "") : "",
      count: "count" in reason ? reason.count : "damage" in reason ? reason.damage : 0,
      card: "card" in reason ? words.theCard(reason.card) : "",
      suit: "suit" in reason ? words.suit(reason.suit) : "",
    });
    // A name keeps its own spelling, also at the start of a sentence.
    return "target" in reason ? sentence : capitalise(sentence);
  },
  chance: ({ chance }) => t("chance", { percent: Math.round(chance * 100) }),
}));

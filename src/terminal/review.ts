// A review's findings in lines of text, for `onecard review` and for the `review` command at a table.
import { roundsOf, type RoundRecord } from "../engine/records/record.ts";
import type { Review } from "../lab/review.ts";
import type { RecordWords } from "../text/record-words.ts";
import type { Section } from "./wording.ts";

const MISTAKES_SHOWN = 5;

/** The costliest moves, each with the position that it was made in. */
export function mistakeSections(told: RecordWords, record: RoundRecord, { mistakes }: Review): Section<string>[] {
  const { t, words } = told;
  const names = told.names(record);
  const rounds = roundsOf(record);
  return mistakes.slice(0, MISTAKES_SHOWN).flatMap((mistake) => {
    const view = rounds[mistake.index]?.view(mistake.seat);
    if (view === undefined) return [];
    const { heading, chosen, better, reason } = told.mistake(mistake, view, names);
    const holds = t("holds", { name: names[mistake.seat] ?? "", cards: words.cards(view.hand) });
    const top = t("top", { card: words.card(view.top) }) + (view.named ? ` (${words.suit(view.named)})` : "");
    return { title: heading, lines: [holds, top, chosen, better, reason] };
  });
}

/** How many choices each seat had, or one seat, and how many of them were costly. */
export function decisionLines(told: RecordWords, record: RoundRecord, review: Review, only: number | null): string[] {
  return told.names(record).flatMap((name, seat) => {
    const mistakes = review.mistakes.filter((mistake) => mistake.seat === seat).length;
    return (only ?? seat) === seat
      ? [told.t("decisions", { name, decisions: review.decisions[seat] ?? 0, mistakes })]
      : [];
  });
}

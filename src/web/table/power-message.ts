import type { Card } from "../../engine/cards.ts";
import { pointsGoalOf, worthOf } from "../../engine/rules/rules.ts";
import type { View } from "../../engine/view.ts";
import { eventsFor } from "../../presenter/draft.ts";
import type { TableText } from "../../text/compiled/table.ts";
import { capitalise } from "../../text/grammar.ts";
import type { Words } from "../../text/words.ts";
import type { TableMessage } from "./TableMessage.tsx";

interface Asker {
  readonly view: View;
  readonly names: readonly string[];
  /** Whether they make the seat's moves, or only look on. */
  readonly plays: boolean;
  readonly t: TableText;
  readonly words: Words;
}

/** What a card does, for someone who asks. */
export function powerMessage(card: Card, { view, names, plays, t, words }: Asker): TableMessage {
  const power = words.power(view.rules, card)?.sentence ?? t("plainCard");
  const worth = pointsGoalOf(view.rules) ? ` ${t("worth", { count: worthOf(view.rules, card) })}` : "";
  const text = capitalise(words.spokenCard(card));
  // On top of an attack a card does more than its power says.
  const events = view.attack && plays ? eventsFor(view, [{ key: card, card }]) : [];
  const results = words.outcome(events, { rules: view.rules, names, me: view.seat });
  if (results) return { card, text, more: `${t("ifPlayed", { results })}${worth}` };
  return { card, text, more: power + worth, holds: "whileRead" };
}

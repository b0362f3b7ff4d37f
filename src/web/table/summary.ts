import { suitInForce, type View } from "../../engine/view.ts";
import type { TableText } from "../../text/compiled/table.ts";
import type { Words } from "../../text/words.ts";
import { directionText } from "./Piles.tsx";
import type { SeatInfo } from "./props.ts";
import { describeSeat } from "./standing.ts";
import type { Notice } from "./useNotice.ts";

/** All that a glance at the table tells, for those who listen to it. */
export function summarise(view: View, seats: readonly SeatInfo[], t: TableText, words: Words): Notice {
  const suit = suitInForce(view);
  const middle = [
    t("topCard", { card: words.spokenCard(view.top) }),
    suit && t("suitInForce", { suit: words.suit(suit) }),
    view.attack && t("attackOf", { count: view.attack.damage }),
    directionText(view, t),
  ];
  const people = seats.map((info, seat) => describeSeat(view, seat, info, t, words));
  return { text: `${middle.filter(Boolean).join(". ")}.`, more: `${people.join(". ")}.` };
}

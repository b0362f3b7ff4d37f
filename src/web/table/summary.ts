import { suitsToFollow, type View } from "../../engine/view.ts";
import type { SeatInfo } from "../../presenter/occupants.ts";
import { occupantsOf } from "../../presenter/outcome.ts";
import type { TableText } from "../../text/compiled/table.ts";
import type { Words } from "../../text/words.ts";
import { describeSeat, directionText } from "./table-words.ts";
import type { TableMessage } from "./TableMessage.tsx";

/** All that a glance at the table tells, for those who listen to it. */
export function summarise(view: View, seats: readonly SeatInfo[], t: TableText, words: Words): TableMessage {
  const [suit, another] = suitsToFollow(view);
  const middle = [
    t("topCard", { card: words.spokenCard(view.top) }),
    suit && !another && (view.demand?.fit ?? true) && t("suitInForce", { suit: words.suit(suit) }),
    view.attack && t("attackOf", { count: view.attack.damage }),
    ...words.standing(
      view,
      seats.map(({ name }) => name),
      view.seat,
      true,
    ),
    directionText(view, t),
  ];
  const people = occupantsOf(view, seats).map((occupant) => describeSeat(view, occupant, t, words));
  return { text: `${middle.filter(Boolean).join(". ")}.`, more: `${people.join(". ")}.` };
}

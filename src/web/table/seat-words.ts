// How a seat stands, in the few words that fit beside it and in a full sentence.
import type { Effect } from "../../engine/rules/rules.ts";
import { suitInForce, type View } from "../../engine/view.ts";
import { startOfLastMoves } from "../../presenter/events.ts";
import type { TableText } from "../../text/compiled/table.ts";
import type { Words } from "../../text/words.ts";
import type { Mood } from "./Avatar.tsx";
import { directionText } from "./Piles.tsx";
import type { SeatInfo } from "./props.ts";
import type { TableMessage } from "./TableMessage.tsx";

export interface Tag {
  readonly text: string;
  readonly tone: "attack" | "call" | "note";
  readonly power?: Effect;
}

function lastMoveTag({ history, rules }: View, seat: number, t: TableText, words: Words): Tag | null {
  for (const event of history.slice(startOfLastMoves(history, 1)).reverse()) {
    if (event.type === "catch" && event.target === seat) return { text: t("tagCaught"), tone: "attack" };
    if (!("seat" in event) || event.seat !== seat) continue;
    if (event.type === "call") return { text: words.call(rules), tone: "call" };
    if (event.type === "skip") return { text: t("tagSkipped"), tone: "note", power: "skip" };
    if (event.type === "block") return { text: t("tagBlocked"), tone: "note", power: "shield" };
    if (event.type === "again") return { text: t("tagAgain"), tone: "note", power: "again" };
  }
  return null;
}

/** The one thing most worth saying at a seat. */
export function tagOf(view: View, seat: number, info: SeatInfo, t: TableText, words: Words): Tag | null {
  if (view.bankrupt.includes(seat)) return { text: t("bankrupt"), tone: "attack" };
  if (view.out.includes(seat)) return { text: words.place(view.out.indexOf(seat) + 1), tone: "call" };
  if (view.attack !== null && view.turn === seat && view.places === null) {
    return { text: `+${view.attack.damage}`, tone: "attack" };
  }
  const tag = lastMoveTag(view, seat, t, words);
  return tag ?? (info.away || info.minded ? { text: t("away"), tone: "note" } : null);
}

export function moodOf({ attack, turn, sizes, bankrupt }: View, seat: number): Mood {
  if (bankrupt.includes(seat) || (attack !== null && turn === seat)) return "worried";
  return (sizes[seat] ?? 0) <= 1 ? "glad" : "calm";
}

export function describeSeat(view: View, seat: number, info: SeatInfo, t: TableText, words: Words): string {
  const gone = view.bankrupt.includes(seat) ? t("bankrupt") : view.out.includes(seat) && t("out");
  const facts = [
    gone || t("cards", { count: view.sizes[seat] ?? 0 }),
    view.places === null && view.turn === seat && t("onTurn"),
    info.wins ? t("wins", { count: info.wins }) : null,
    info.bot && t("botLevel", { level: words.level(info.bot) }),
    info.minded ? t("minded") : info.away && t("away"),
  ];
  return `${info.name}: ${facts.filter(Boolean).join(", ")}`;
}

/** All that a glance at the table tells, for those who listen to it. */
export function summarise(view: View, seats: readonly SeatInfo[], t: TableText, words: Words): TableMessage {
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

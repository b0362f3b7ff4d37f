// The table in words: each seat, and the turn.
import type { View } from "../../engine/view.ts";
import { lastEventAt } from "../../presenter/events.ts";
import { goesClockwise, type SeatInfo, type Occupant } from "../../presenter/occupants.ts";
import { isGiving, promptOf, receiverOf, turnsFaced } from "../../presenter/turn.ts";
import type { TableText } from "../../text/compiled/table.ts";
import { listIn } from "../../text/grammar.ts";
import type { FirstWords } from "../../text/first-words.ts";

export interface Tag {
  readonly text: string;
  readonly tone: "attack" | "call" | "note";
  readonly icon?: string;
}

/** The turns that a seat owes, and those that it faces unless it answers. */
function turnsToMiss(view: View, seat: number): number {
  return view.places === null ? (view.waits[seat] ?? 0) + (view.turn === seat ? turnsFaced(view) : 0) : 0;
}

/** The one thing most worth saying at a seat. */
export function tagOf(view: View, occupant: Occupant, t: TableText, words: FirstWords): Tag | null {
  const { seat, gone, place, facing, absence, picking } = occupant;
  if (gone === "bankrupt") return { text: t("bankrupt"), tone: "attack" };
  if (gone === "out") return { text: words.place(place), tone: "call" };
  if (facing > 0) return { text: `+${facing}`, tone: "attack" };
  if (picking === true || (picking === false && view.giving?.together))
    return { text: t(picking ? "tagPicking" : "tagPicked"), tone: picking ? "note" : "call" };
  const turns = turnsToMiss(view, seat);
  if (turns > 0) return { text: t("tagWaits", { count: turns }), tone: "note", icon: "hourglass" };
  switch (lastEventAt(view, seat)) {
    case "caught":
      return { text: t("tagCaught"), tone: "attack" };
    case "call":
      return { text: words.call(view.rules), tone: "call" };
    case "skip":
      return { text: t("tagSkipped"), tone: "note", icon: "no-entry" };
    case "block":
      return { text: t("tagBlocked"), tone: "note", icon: "shield" };
    case "again":
      return { text: t("tagAgain"), tone: "note", icon: "loop" };
    case null:
      return absence ? { text: t(absence === "hasLeft" ? "hasLeft" : "away"), tone: "note" } : null;
  }
}

export function describeSeat(view: View, occupant: Occupant, t: TableText, words: FirstWords): string {
  const { name, gone, cards, onTurn, picking, wins, total, bot, absence } = occupant;
  const turns = turnsToMiss(view, occupant.seat);
  const facts = [
    gone ? t(gone) : t("cards", { count: cards }),
    onTurn && t(picking ? "yetToPick" : "onTurn"),
    turns > 0 && t("waits", { count: turns }),
    total === undefined ? wins > 0 && t("wins", { count: wins }) : t("points", { count: total }),
    bot && t("botLevel", { level: words.level(bot) }),
    absence && t(absence),
  ];
  return `${name}: ${facts.filter(Boolean).join(", ")}`;
}

export function directionText(view: View, t: TableText): string {
  return t(goesClockwise(view) ? "clockwise" : "counterclockwise");
}

/** Whose turn it is and, for the player, what can be done. `me` is null for someone who only looks on. */
export function describeTurn(
  view: View,
  seats: readonly SeatInfo[],
  me: number | null,
  t: TableText,
  words: FirstWords,
): [string, string?] {
  const nameAt = (seat: number): string => seats[seat]?.name ?? "";
  const picking = seats.filter((seat) => seat.picking).map(({ name }) => name);
  if (view.places !== null) return [t("roundOver")];
  if (view.turn === me && isGiving(view)) return [t("prompt.give"), t("givesTo", { name: nameAt(receiverOf(view)) })];
  if (picking.length > 0) return [t("stillPicking", { names: listIn(words.language, "conjunction", picking) })];
  if (view.turn !== me) return [t("turnOf", { name: nameAt(view.turn) })];
  const { key, values } = promptOf(view);
  return [t("yourTurn"), t(key, values)];
}

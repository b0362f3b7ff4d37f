// A match on points: what the hands were worth, and the score sheet.
import type { Card } from "../engine/cards.ts";
import { playThrough, type RoundRecord } from "../engine/records/record.ts";
import { goalOf, handWorths } from "../engine/rules/rules.ts";
import type { PlayerView, TableView } from "../table/view.ts";

export interface HandLeft {
  /** A bankrupt seat has none, and still a worth. */
  readonly cards: readonly Card[];
  readonly worth: number;
}

/** By seat. It takes a record, which exists only once the round is over. */
export function handsLeft(record: RoundRecord): HandLeft[] {
  const round = playThrough(record);
  const hands = record.names.map((_, seat) => round.hand(seat));
  const worths = handWorths(round.rules, hands, round.view(null, Infinity).bankrupt);
  return hands.map((cards, seat) => ({ cards, worth: worths[seat] ?? 0 }));
}

export interface SheetRow {
  readonly player: PlayerView;
  /** For each of the table's `scores`; null for a round that the player sat out. */
  readonly points: readonly (number | null)[];
}

/** A row for everyone who is dealt in or has a score. Their total is `player.points`. */
export function scoreSheetOf({ players, seats, scores }: TableView): SheetRow[] {
  const rows = players.map((player) => ({
    player,
    points: scores.map((score) => score.points[score.seats.indexOf(player.id)] ?? null),
  }));
  return rows.filter(({ player, points }) => seats.includes(player.id) || points.some((got) => got !== null));
}

/** Whether the round that has just been counted took this seat's total to the target, and so back to 0. */
export function wasReset({ scores, settings, roundNumber }: TableView, seat: number): boolean {
  const last = scores.at(-1);
  if (!goalOf(settings).resetAtTarget || last?.round !== roundNumber || last.totals?.[seat] !== 0) return false;
  const id = last.seats[seat] ?? "";
  const earlier = scores.slice(0, -1).findLast(({ seats }) => seats.includes(id));
  return (earlier?.totals?.[earlier.seats.indexOf(id)] ?? 0) + (last.points[seat] ?? 0) !== 0;
}

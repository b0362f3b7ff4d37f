import { parseSeatMove } from "../../../engine/notation.ts";
import { playThrough, type RoundRecord } from "../../../engine/records/record.ts";
import { playerIn } from "../../../presenter/people.ts";
import type { TableView } from "../../../table/view.ts";
import { idOf, pastRounds, type PastRound } from "../../state/history.ts";
import type { FirstTry } from "../../state/set-deals.ts";

/** A local table's finished round, as the history keeps it; null while it is in play. */
export function finishedRound(view: TableView, takenBack: boolean): Omit<PastRound, "at"> | null {
  const { record, seats, scores } = view;
  if (record === null) return null;
  const levels = seats.map((id) => playerIn(view, id)?.bot ?? null);
  const before = scores.at(-2);
  return {
    id: idOf(record),
    record,
    seat: levels.filter((level) => level === null).length === 1 ? levels.indexOf(null) : null,
    witness: {},
    bots: { levels, totals: seats.map((id) => before?.totals?.[before.seats.indexOf(id)] ?? 0) },
    ...(takenBack && { takenBack }),
  };
}

export type Score = Pick<FirstTry, "place" | "players" | "cardsLeft" | "turns">;

export function scoreOf(record: RoundRecord, seat: number): Score {
  const own = record.moves.map(parseSeatMove).filter((made) => made.seat === seat);
  return {
    place: record.places[seat] ?? 0,
    players: record.deal.players,
    cardsLeft: playThrough(record).hand(seat).length,
    turns: own.filter(({ move }) => move.type === "play" || move.type === "draw").length,
  };
}

/** The first round in the history in which a person played this deal from this seat. Later ones knew the cards. */
export async function firstRoundOf(seed: string, seat: number, before = Infinity): Promise<PastRound | undefined> {
  const latest = await pastRounds.find(
    ({ at, record, bots }) => at < before && record.deal.seed === seed && bots?.levels[seat] === null,
  );
  return latest && ((await firstRoundOf(seed, seat, latest.at)) ?? latest);
}

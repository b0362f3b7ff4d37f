// Who sits in each seat of a round, and how they are doing.
import type { Level } from "../bots/levels.ts";
import { countingOf } from "../engine/rules/rules.ts";
import type { View } from "../engine/view.ts";
import type { TableView } from "../table/view.ts";
import { absenceOf, nameOf, playerIn, type Absence } from "./people.ts";

/** Who sits in a seat. A replay or a lesson knows little more than the name. */
export interface SeatInfo {
  readonly name: string;
  /** It may be one that this version doesn't know. */
  readonly avatar?: string | null;
  readonly bot?: Level | null;
  readonly absence?: Absence | null;
  readonly wins?: number;
  /** Its total, in a match on points. */
  readonly total?: number;
  /** It has dropped out of the match, or isn't among those who play off a tie. */
  readonly outOfMatch?: boolean;
  readonly ready?: boolean;
  /** While everyone picks a card to give, whether it has yet to. */
  readonly picking?: boolean;
}

export function seatsOf(table: TableView): SeatInfo[] {
  const { yetToPick } = table;
  const onPoints = countingOf(table.settings.rules) !== "wins";
  return table.seats.map((id, seat) => {
    const player = playerIn(table, id);
    return {
      name: nameOf(player),
      avatar: player?.avatar,
      bot: player?.bot,
      absence: absenceOf(player),
      wins: player?.wins,
      total: onPoints ? player?.points : undefined,
      outOfMatch: table.match.stillIn?.includes(id) === false,
      ready: player?.ready,
      picking: yetToPick.length > 0 ? yetToPick.includes(seat) : undefined,
    };
  });
}

export interface Occupant extends SeatInfo {
  readonly seat: number;
  readonly mine: boolean;
  readonly cards: number;
  readonly wins: number;
  /** The table waits for it. While everyone picks, that may be true of several. */
  readonly onTurn: boolean;
  /** The damage that it faces; 0 if none. */
  readonly facing: number;
  /** The turns that it has still to miss. */
  readonly waits: number;
  /** Why it is no longer in the round. */
  readonly gone: "out" | "bankrupt" | null;
  /** Whether it is down to one card, and can be caught for it. */
  readonly warning: "notCalled" | "lastCard" | null;
  /** 0 until it has gone out or the round is over. */
  readonly place: number;
}

export function occupantOf(round: View, seats: readonly SeatInfo[], seat: number): Occupant {
  const info = seats[seat] ?? { name: "" };
  const cards = round.sizes[seat] ?? 0;
  const onTurn = round.places === null && (info.picking ?? round.turn === seat);
  return {
    ...info,
    seat,
    mine: seat === round.seat,
    cards,
    wins: info.wins ?? 0,
    onTurn,
    facing: onTurn && round.turn === seat ? (round.attack?.damage ?? 0) : 0,
    waits: round.waits[seat] ?? 0,
    gone: round.out.includes(seat) ? "out" : round.bankrupt.includes(seat) ? "bankrupt" : null,
    warning: round.exposed === seat ? "notCalled" : cards === 1 ? "lastCard" : null,
    place: round.places?.[seat] ?? round.out.indexOf(seat) + 1,
  };
}

/** Whether play goes clockwise; with the direction 1, whether the seats are numbered clockwise. */
export function goesClockwise({ rules, direction }: Pick<View, "rules" | "direction">): boolean {
  return (rules.seating === "clockwise") === (direction === 1);
}

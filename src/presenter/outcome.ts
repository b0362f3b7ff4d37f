// All the seats of a round side by side, and who has won.
import type { View } from "../engine/view.ts";
import type { TableView } from "../table/view.ts";
import { nameOf, playerIn } from "./people.ts";
import { type SeatInfo, seatsOf, type Occupant, occupantOf } from "./occupants.ts";

/** In seat order. */
export function occupantsOf(round: View, seats: readonly SeatInfo[]): Occupant[] {
  return round.sizes.map((_, seat) => occupantOf(round, seats, seat));
}

export function byPlace(occupants: readonly Occupant[]): Occupant[] {
  return [...occupants].sort((a, b) => a.place - b.place);
}

/** Round the table from one seat on. */
export function inOrderFrom(occupants: readonly Occupant[], from: number, direction: 1 | -1): Occupant[] {
  const distance = ({ seat }: Occupant): number => ((seat - from) * direction + occupants.length) % occupants.length;
  return [...occupants].sort((a, b) => distance(a) - distance(b));
}

export interface Outcome {
  /** What the round's end has decided. */
  readonly of: "Round" | "Match";
  readonly winners: readonly Pick<Occupant, "name" | "avatar" | "bot" | "mine">[];
  /** The view's seat has won, and shares it with nobody. */
  readonly mine: boolean;
}

export function outcomeOf(table: TableView, round: View): Outcome {
  const occupants = occupantsOf(round, seatsOf(table));
  // A champion need not have played in the last round.
  const champions = table.champions.map((id) => {
    const player = playerIn(table, id);
    const absent = { name: nameOf(player), avatar: player?.avatar, bot: player?.bot, mine: id === table.me };
    return occupants[table.seats.indexOf(id)] ?? absent;
  });
  const winners = champions.length > 0 ? champions : occupants.filter(({ place }) => place === 1);
  const of = champions.length > 0 ? "Match" : "Round";
  return { of, winners, mine: winners.length === 1 && winners[0]?.mine === true };
}

import type { PlayerId } from "../table/state.ts";
import type { PlayerView, TableView } from "../table/view.ts";

export function playerIn({ players }: TableView, id: PlayerId | null): PlayerView | undefined {
  return players.find((player) => player.id === id);
}

export function nameIn(view: TableView, id: PlayerId | null): string {
  return playerIn(view, id)?.name ?? "";
}

/** Everyone at the table who isn't a bot. */
export function peopleIn({ players }: TableView): PlayerView[] {
  return players.filter(({ bot, left }) => bot === null && !left);
}

/** Who is dealt in next, in seat order. */
export function seatedIn(view: TableView): PlayerView[] {
  return view.seating.flatMap((id) => playerIn(view, id) ?? []);
}

export function isInPlay({ status, seats }: TableView, id: PlayerId): boolean {
  return status === "playing" && seats.includes(id);
}

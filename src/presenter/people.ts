// The people at a table, and their names.
import { cleanText } from "../table/names.ts";
import type { PlayerId } from "../table/state.ts";
import { seatNames, type PlayerView, type TableView } from "../table/view.ts";

export function playerIn({ players }: TableView, id: PlayerId | null | undefined): PlayerView | undefined {
  return players.find((player) => player.id === id);
}

/** A server cleans names too, but the terminal can join any server. */
export function nameOf(player: { readonly name: string } | undefined): string {
  return cleanText(player?.name ?? "");
}

export function nameIn(view: TableView, id: PlayerId | null | undefined): string {
  return nameOf(playerIn(view, id));
}

/** By seat of the round. */
export function namesOf(view: TableView): string[] {
  return seatNames(view).map(cleanText);
}

/** Names that agree on fewer letters than this differ where even the smallest seat shows it. */
const LETTERS_SHOWN = 3;
const TELLING_LETTERS = 3;

function lettersOf(name: string): string[] {
  return name.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}

/**
 * A name split round the letters that tell it from the most similar of the others. Where it doesn't fit, shorten `rest`
 * and then `start`. With no similar name, it is all `start`.
 */
export function nameParts(name: string, names: readonly string[]): { start: string; telling: string; rest: string } {
  const letters = lettersOf(name);
  const agreeing = names.map(lettersOf).map((other) => {
    const at = letters.findIndex((letter, index) => letter.toLowerCase() !== other[index]?.toLowerCase());
    return Math.max(0, at);
  });
  const from = Math.max(0, ...agreeing);
  if (from < LETTERS_SHOWN) return { start: name, telling: "", rest: "" };
  const part = (start: number, end?: number): string => letters.slice(start, end).join("");
  return { start: part(0, from), telling: part(from, from + TELLING_LETTERS), rest: part(from + TELLING_LETTERS) };
}

export function isHost(view: TableView): boolean {
  return view.me === view.host;
}

/** Whether the view's player has a seat for the next deal. */
export function isSeated(view: TableView): boolean {
  return view.me !== null && view.seating.includes(view.me);
}

/** `away` is disconnected. After a while a bot plays for them, as it does for someone who `hasLeft` for good. */
export type Absence = "away" | "botPlays" | "hasLeft";

export function absenceOf(player: PlayerView | undefined): Absence | null {
  if (player === undefined || player.bot !== null || player.present) return null;
  return player.left ? "hasLeft" : player.away ? "botPlays" : "away";
}

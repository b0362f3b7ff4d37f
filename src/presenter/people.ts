// The people at a table: who they are, what has happened to them, and what they say.
import { cleanText } from "../table/names.ts";
import type { ChatLine, PlayerId, Reaction } from "../table/state.ts";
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

export function isHost(view: TableView): boolean {
  return view.me === view.host;
}

/** Whether the view's player is dealt in next. */
export function isSeated(view: TableView): boolean {
  return view.me !== null && view.seating.includes(view.me);
}

/** `away` is disconnected; after a while, or on leaving, a bot plays for them. */
export type Absence = "away" | "botPlays";

export function absenceOf(player: PlayerView | undefined): Absence | null {
  if (player === undefined || player.bot !== null || player.present) return null;
  return player.away || player.left ? "botPlays" : "away";
}

export interface News {
  readonly type:
    | "joined"
    | "seated"
    | "left"
    | "dropped"
    | "back"
    | "botPlays"
    | "unclaimed"
    | "host"
    | "youHost"
    | "reclaimed"
    | "youReclaimed";
  readonly name: string;
  /** It is about a watcher's or a bot's coming and going, which doesn't affect the game. */
  readonly minor: boolean;
}

function changesOf(before: TableView, after: TableView, player: PlayerView): News["type"][] {
  const { id } = player;
  const was = playerIn(before, id);
  if (player.left) return [];
  if (id === after.me) return was?.claims != null && player.claims === null ? ["unclaimed"] : [];
  const satDown = after.seating.includes(id) && !before.seating.includes(id);
  const changes = [
    was === undefined ? "joined" : was.present !== player.present && (player.present ? "back" : "dropped"),
    satDown && after.status !== "lobby" && player.bot === null && "seated",
    player.away && was?.away === false && isInPlay(after, id) && "botPlays",
  ] as const;
  return changes.filter((type) => type !== false);
}

/** What happened to the people between two views. */
export function newsBetween(before: TableView, after: TableView): News[] {
  const news: News[] = [];
  const add = (type: News["type"], about: { name: string } | undefined, minor = false): number =>
    news.push({ type, name: nameOf(about), minor });
  for (const was of before.players) {
    const now = playerIn(after, was.id);
    if (was.left || now?.left === false || was.id === before.me) continue;
    add("left", was, now === undefined && (was.bot !== null || !before.seating.includes(was.id)));
  }
  for (const player of after.players) {
    for (const type of changesOf(before, after, player)) {
      add(type, player, (type === "back" || type === "dropped") && !after.seating.includes(player.id));
    }
  }
  if (after.host !== before.host) add(isHost(after) ? "youHost" : "host", playerIn(after, after.host));
  const lastSeen = before.chat.at(-1)?.id ?? 0;
  for (const line of after.chat) {
    if (line.id > lastSeen && line.type === "reclaimed")
      add(line.player === after.me ? "youReclaimed" : "reclaimed", line);
  }
  return news;
}

export const REACTION_EMOJI: Readonly<Record<Reaction, string>> = {
  "thumbs-up": "👍",
  laugh: "😂",
  wow: "😮",
  cry: "😭",
  angry: "😠",
  clap: "👏",
  think: "🤔",
  hurry: "⏰",
};

/** The chat without the muted. That a seat has changed hands can't be muted. */
export function heardChat({ chat, me }: TableView, isMuted: (player: PlayerId) => boolean): ChatLine[] {
  return chat.filter(({ type, player }) => type === "reclaimed" || player === me || !isMuted(player));
}

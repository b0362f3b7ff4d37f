import { isInPlay, nameIn, playerIn, seatedIn } from "../../../presenter/people.ts";
import type { PlayerView, TableView } from "../../../table/view.ts";

interface NewsItem {
  readonly type:
    | "joined"
    | "seated"
    | "left"
    | "dropped"
    | "back"
    | "minded"
    | "host"
    | "youHost"
    | "reclaimed"
    | "youReclaimed"
    | "unclaimed";
  readonly name: string;
}

function newsOf(before: TableView, after: TableView, player: PlayerView): NewsItem["type"] | null {
  const { id } = player;
  const was = playerIn(before, id);
  if (id === after.me) return was?.claims != null && player.claims === null ? "unclaimed" : null;
  const satDown = after.seating.includes(id) && !before.seating.includes(id);
  if (satDown && after.status !== "lobby" && player.bot === null) return "seated";
  if (was === undefined) return "joined";
  if (player.left) return was.left ? null : "left";
  if (player.away && !was.away && isInPlay(after, id)) return "minded";
  if (player.present === was.present || !after.seating.includes(id)) return null;
  return player.present ? "back" : "dropped";
}

/** What happened to the people between two views. */
export function newsBetween(before: TableView, after: TableView): NewsItem[] {
  const news: NewsItem[] = [];
  for (const player of after.players) {
    const type = newsOf(before, after, player);
    if (type !== null) news.push({ type, name: player.name });
  }
  for (const { id, name, bot } of seatedIn(before)) {
    if (bot === null && id !== before.me && !playerIn(after, id)) news.push({ type: "left", name });
  }
  if (after.host !== before.host) {
    news.push({ type: after.host === after.me ? "youHost" : "host", name: nameIn(after, after.host) });
  }
  const lastSeen = before.chat.at(-1)?.id ?? 0;
  for (const { id, type, player, name } of after.chat) {
    if (id > lastSeen && type === "reclaimed") news.push({ type: player === after.me ? "youReclaimed" : type, name });
  }
  return news;
}

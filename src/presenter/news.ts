// What has happened to the people at an online table, and what they say.
import type { ChatLine, PlayerId, Reaction } from "../table/state.ts";
import type { PlayerView, TableView } from "../table/view.ts";
import type { OnlineKey } from "../text/compiled/online.ts";
import { isInPlay } from "./company.ts";
import { isHost, nameOf, playerIn } from "./people.ts";

type NewsType<Key> = Key extends `news.${infer Type}` ? Type : never;

export interface News {
  /** Its sentence is the message `online.news.<type>`. */
  readonly type: NewsType<OnlineKey>;
  readonly name: string;
  /** It is about a watcher's or a bot's coming and going, which doesn't affect the game. */
  readonly minor: boolean;
}

function ownChanges(was: PlayerView | undefined, now: PlayerView): (News["type"] | false)[] {
  if (was === undefined) return [];
  return [
    was.claims !== null && now.claims === null && !now.withdrew && "unclaimed",
    now.idle && !was.idle && "youIdle",
    now.timeouts > was.timeouts && "youTimedOut",
  ];
}

function changesOf(before: TableView, after: TableView, player: PlayerView): (News["type"] | false)[] {
  const { id } = player;
  const was = playerIn(before, id);
  if (player.left || player.outside) return [];
  if (id === after.me) return ownChanges(was, player);
  const satDown = after.seating.includes(id) && !before.seating.includes(id);
  const dealt = after.status === "playing" && after.roundNumber !== before.roundNumber;
  if (after.roundNumber === before.roundNumber && after.seats.includes(id) && !before.seats.includes(id))
    return ["tookOver"];
  return [
    was === undefined
      ? "joined"
      : was.present !== player.present && (player.present ? "back" : player.idle ? "idle" : "dropped"),
    satDown && after.status !== "lobby" && player.bot === null && "seated",
    player.away && was?.away === false && isInPlay(after, id) && "botPlays",
    dealt && after.seating.includes(id) && !isInPlay(after, id) && player.away && "sitsOut",
  ];
}

/** What the host has done to the table itself. */
function hostsChanges({ settings: was, locked, listed }: TableView, after: TableView): (News["type"] | false)[] {
  const now = after.settings;
  const differ = (a: unknown, b: unknown): boolean => a !== b && JSON.stringify(a) !== JSON.stringify(b);
  const newRules = differ(was.rules, now.rules) || was.rulesName !== now.rulesName;
  return [
    newRules ? "rulesChanged" : differ(was, now) && "optionsChanged",
    locked !== after.locked && (after.locked ? "locked" : "unlocked"),
    listed !== after.listed && (after.listed ? "listed" : "unlisted"),
  ];
}

/** What happened to the people, and what the host did, between two views. */
export function newsBetween(before: TableView, after: TableView): News[] {
  const news: News[] = [];
  const add = (type: News["type"], about: { name: string } | undefined, minor = false): number =>
    news.push({ type, name: nameOf(about), minor });
  for (const was of before.players) {
    const now = playerIn(after, was.id);
    if (was.left || was.outside || now?.left === false || was.id === before.me) continue;
    if (after.removed.some(({ id }) => id === was.id)) add("removed", was);
    else add("left", was, now === undefined && (was.bot !== null || !before.seating.includes(was.id)));
  }
  for (const player of after.players) {
    for (const type of changesOf(before, after, player)) {
      if (type) add(type, player, (type === "back" || type === "dropped") && !after.seating.includes(player.id));
    }
  }
  if (after.host !== before.host) add(isHost(after) ? "youHost" : "host", playerIn(after, after.host));
  if (after.screens.length > before.screens.length) add("screen", undefined);
  const wasCalledOff = before.calledOffBy !== null && before.roundNumber === after.roundNumber;
  if (after.calledOffBy !== null && !wasCalledOff) add("calledOff", { name: after.calledOffBy });
  for (const type of isHost(after) ? [] : hostsChanges(before, after)) if (type) add(type, playerIn(after, after.host));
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

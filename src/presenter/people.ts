// The people at a table: who they are, what has happened to them, and what they say.
import { sha256Hex } from "../engine/shuffle.ts";
import { totalOf } from "../engine/match-score.ts";
import { countingOf, goalOf } from "../engine/rules/rules.ts";
import { cleanText } from "../table/names.ts";
import { grantingPower, may, roleOf, type Power } from "../table/powers.ts";
import { idleMs, type TableLimits } from "../table/settings.ts";
import { botsGiveWay, fingerprintOf, hasRoom, type ChatLine, type PlayerId, type Reaction } from "../table/state.ts";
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

/** Everyone who has joined by name. */
export function peopleIn({ players }: TableView): PlayerView[] {
  return players.filter(({ bot, left, outside }) => bot === null && !left && !outside);
}

/** Who has a seat for the next deal, in seat order. */
export function seatedIn(view: TableView): PlayerView[] {
  return view.seating.flatMap((id) => playerIn(view, id) ?? []);
}

export function isInPlay({ status, seats }: TableView, id: PlayerId): boolean {
  return status === "playing" && seats.includes(id);
}

export function isHost(view: TableView): boolean {
  return view.me === view.host;
}

/** Whether the view's player has a seat for the next deal. */
export function isSeated(view: TableView): boolean {
  return view.me !== null && view.seating.includes(view.me);
}

/** Whether a newcomer, or the view's watcher, would get a hand at once by sitting down. */
export function offersHand(view: TableView): boolean {
  const { status, round, seats, me, match } = view;
  if (status !== "playing" || !botsGiveWay(view) || (me !== null && (seats.includes(me) || match.stillIn !== null)))
    return false;
  return seats.some((id, seat) => {
    const { bot = null, left = false } = playerIn(view, id) ?? {};
    return (bot !== null || left) && round?.sizes[seat] !== 0 && (view.seating.includes(id) || hasRoom(view));
  });
}

export function canSit(view: TableView): boolean {
  return hasRoom(view) || (botsGiveWay(view) && seatedIn(view).some(({ bot }) => bot !== null));
}

function hasPower(view: TableView, id: PlayerId | null, power: Power): boolean {
  return id !== null && may(roleOf(view, id, { inPlay: isInPlay(view, id) }), power);
}

export function mayRemove(view: TableView, id: PlayerId): boolean {
  return hasPower(view, view.me, id === view.creator ? "remove-maker" : "remove");
}

/** Who can say yes to this person's claim now: the holder if they are there, else the host, or the players for the host's own. */
export function answerersOf(view: TableView, claimant: PlayerId): PlayerView[] {
  return peopleIn(view).filter(({ id, present, idle }) => {
    const power = grantingPower(view, id, claimant);
    if (power === "give-own-seat") return present || idle;
    return power !== "own-claim" && power !== "holder-decides" && present && hasPower(view, id, power);
  });
}

/** Those whose claim the view's player can answer. Send their `claims` back as the answer's `seat`. */
export function claimantsToAnswer(view: TableView): PlayerView[] {
  return view.players.filter(
    ({ id, claims }) => claims !== null && answerersOf(view, id).some((one) => one.id === view.me),
  );
}

function isAmong(devices: readonly string[], token: string): boolean {
  return devices.length > 0 && devices.includes(fingerprintOf(sha256Hex(token)));
}

/** Whether the seat of the device with this token was given away, and it can take it back. */
export function isDisplaced({ displaced }: TableView, token: string): boolean {
  return isAmong(displaced, token);
}

/** Whether the host has removed the device with this token, and not let it in again. */
export function isKeptOut({ removed }: TableView, token: string): boolean {
  return removed.some(({ devices }) => isAmong(devices, token));
}

/** Someone else who holds the table up, and from when the view's player may mark them idle. */
export function idleOffer(
  view: TableView,
  limits: Pick<TableLimits, "awayMs">,
): { player: PlayerView; at: number } | null {
  const { awaited, me } = view;
  const player = playerIn(
    view,
    awaited?.players.find((id) => id !== me),
  );
  return awaited && player && me !== null ? { player, at: awaited.since + idleMs(limits) } : null;
}

/** Whether the next deal drops the totals of an unfinished match, because the rules now count something else. */
export function dropsTotals({ players, counting, settings, champions }: TableView): boolean {
  const begun = champions.length === 0 && players.some(({ wins }) => wins > 0);
  return begun && counting !== countingOf(settings.rules);
}

/** Whether the match was shortened to what someone has already, so that the next round ends it. */
export function isTargetPassed(view: TableView): boolean {
  const goal = goalOf(view.settings);
  if (goal.rounds > 0 || goal.dropOut || view.match.playOff) return false;
  const goesOn = view.status !== "playing" && view.champions.length === 0 && !dropsTotals(view);
  return goesOn && view.players.some((player) => !player.left && totalOf(goal, player) >= goal.target);
}

/** `away` is disconnected. After a while a bot plays for them, as it does for someone who `hasLeft` for good. */
export type Absence = "away" | "botPlays" | "hasLeft";

export function absenceOf(player: PlayerView | undefined): Absence | null {
  if (player === undefined || player.bot !== null || player.present) return null;
  return player.left ? "hasLeft" : player.away ? "botPlays" : "away";
}

export interface News {
  /** Its sentence is the message `online.news.<type>`. */
  readonly type:
    | "joined"
    | "seated"
    | "tookOver"
    | "screen"
    | "circleEnded"
    | "left"
    | "removed"
    | "dropped"
    | "back"
    | "botPlays"
    | "idle"
    | "youIdle"
    | "youTimedOut"
    | "sitsOut"
    | "unclaimed"
    | "host"
    | "youHost"
    | "reclaimed"
    | "youReclaimed"
    | "calledOff"
    | "rulesChanged"
    | "optionsChanged"
    | "locked"
    | "unlocked"
    | "listed"
    | "unlisted";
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
  if (after.circle === "ended" && after.roundNumber !== before.roundNumber) add("circleEnded", undefined);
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

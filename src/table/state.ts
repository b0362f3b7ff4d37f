import type { Level } from "../bots/levels.ts";
import type { Card } from "../engine/cards.ts";
import { NEW_MATCH, type MatchProgress } from "../engine/match-score.ts";
import { RECORD_FORMAT, type Proof, type RoundRecord } from "../engine/records/record.ts";
import type { Deal, Round } from "../engine/round.ts";
import { countingOf, MIN_PLAYERS, mostPlayers, type Counting } from "../engine/rules/rules.ts";
import type { AvatarId } from "./avatars.ts";
import type { Settings } from "./settings.ts";
import { NO_STANDINGS, type Standings } from "./standings.ts";

/** Public, and stable for the table's life. A seat number holds for one round only. */
export type PlayerId = string;
export type Status = "lobby" | "playing" | "over";

export const REACTIONS = ["thumbs-up", "laugh", "wow", "cry", "angry", "clap", "think", "hurry"] as const;
export type Reaction = (typeof REACTIONS)[number];

export interface Player {
  readonly id: PlayerId;
  readonly name: string;
  /** Without one, a person is shown by their initial. */
  readonly avatar?: AvatarId;
  readonly bot: Level | null;
  /** Has a token, but no part in the table: a big screen, or someone at the door who asks for their seat back. */
  readonly visitor?: "screen" | "claimant";
  /** In this match. */
  readonly wins: number;
  readonly points: number;
  /** Connected. */
  readonly present: boolean;
  /** When an absent person will count as away. */
  readonly awayAt: number | null;
  /** Absent for so long, or marked idle, that a bot plays for them and a deal leaves them out. */
  readonly away: boolean;
  /** Lost their seat to someone while away, and gets a free one on coming back. */
  readonly gaveWay: boolean;
  /** How many turns in a row the clock has made for them. */
  readonly timeouts: number;
  /** Left or was removed, but stays listed while the last deal has their seat or they are a champion. */
  readonly left: boolean;
  /** Wants the next deal. */
  readonly ready: boolean;
  /** The player whose place this person asks for. */
  readonly claims: PlayerId | null;
  /** The player withdrew their last claim, so it was not refused. */
  readonly withdrew?: boolean;
  /** Up to two places that they have asked for since the host last said no. The host may still be looking at either. */
  readonly askedFor: readonly PlayerId[];
  /** The host has said yes while the holder was there. If the holder goes away without saying no, the claim is granted: only `give` is for good. */
  readonly approval: "lend" | "give" | null;
  /** The SHA-256 of their nonce for the next deal, and of that for the deal after; empty if unknown. */
  readonly pledge: string;
  readonly nextPledge: string;
  /** For the next deal. Secret, like all that follows. */
  readonly nonce: string;
  /** Hashes of the tokens that name this player. */
  readonly keys: readonly string[];
  /** The code that moves the seat. Only format 2 made `lent` ones. */
  readonly transfer: { readonly codeHash: string; readonly expiresAt: number; readonly lent?: boolean } | null;
  /** The ids of this player's accepted moves in this round and the one before. */
  readonly moveIds: readonly string[];
  readonly earlierMoveIds: readonly string[];
}

export type ChatBody = {
  /** The `id` of its request, if that had one. */
  readonly ref?: string;
} & (
  | { readonly type: "say"; readonly text: string }
  | { readonly type: "react"; readonly reaction: Reaction }
  /** This player's seat went to another device. Everyone is told, since it shows a hand. */
  | { readonly type: "reclaimed" }
);

export type ChatLine = ChatBody & {
  /** Rises through the table's life. */
  readonly id: number;
  readonly at: number;
  readonly player: PlayerId;
  readonly name: string;
};

/** The round being played, or the last one. */
export interface Game {
  /** Counts the table's deals from 1. */
  readonly number: number;
  /** The match as it stood, if this deal changed its totals. Calling the round off puts it back. */
  readonly matchBefore: MatchTotals | null;
  readonly seats: readonly PlayerId[];
  readonly names: readonly string[];
  /** As in a record. */
  readonly avatars?: readonly string[];
  readonly rulesName: string;
  readonly deal: Required<Deal>;
  readonly proof: Proof | null;
  /** As in a record. */
  readonly moves: readonly string[];
  readonly round: Round;
  /** The table's `seq` after the deal, and after the last turn move or deal. */
  readonly dealSeq: number;
  readonly turnSeq: number;
  /** When the last turn move or deal was made, and when the clock last started. */
  readonly turnAt: number;
  readonly clockAt: number;
  /** When the last move of any kind was made. */
  readonly movedAt: number;
  /** The seat that may be caught, and whether it is a bot that has remembered to race for its call. */
  readonly exposed: { readonly seat: number; readonly botCalls: boolean } | null;
  /** Cards picked to give by seats whose turn to pick hasn't come yet. Secret. */
  readonly earlyPicks: readonly { readonly seat: number; readonly card: Card }[];
  readonly circle: Circle;
  /** The names of the people who left this round, and whose hands others have taken over. */
  readonly leavers?: readonly string[];
}

/** How much a long round has repeated itself. */
export interface Circle {
  /** Hashes of its latest positions. Secret. */
  readonly positions: readonly string[];
  /** How many moves have led to a position for the third time or more, and the number of the last that did. */
  readonly repeats: number;
  readonly lastRepeat: number;
  /** This round was dealt in place of one that went round in a circle. */
  readonly redealt?: boolean;
}

export const NO_CIRCLE: Circle = { positions: [], repeats: 0, lastRepeat: 0 };

/** Devices whose seat was given away over their heads. Any of them can take it back. */
export interface Displaced {
  readonly player: PlayerId;
  readonly keys: readonly string[];
}

/** A line of the score sheet. */
export interface RoundScore {
  readonly round: number;
  readonly seats: readonly PlayerId[];
  readonly points: readonly number[];
  /** Each seat's total after the round. Format 2 had none. */
  readonly totals?: readonly number[];
}

export interface MatchTotals extends Pick<TableState, "counting" | "scores" | "match"> {
  readonly players: readonly Pick<Player, "id" | "wins" | "points">[];
}

/** Someone whom the host has removed. */
export interface RemovedPerson extends Pick<Player, "id" | "name"> {
  /** Their devices' `fingerprintOf`. */
  readonly devices: readonly string[];
}

export interface TableState {
  /** The format of the log's last entry. */
  readonly logFormat: number;
  /** How many log entries made this state. */
  readonly entries: number;
  /** Rises with every change to the game, but not with chat or presence. */
  readonly seq: number;
  /** Whether rounds carry a proof of their deal. */
  readonly online: boolean;
  /** The table's maker. Where a big screen made it, the first person to join. */
  readonly creator: PlayerId;
  readonly host: PlayerId;
  /** Between rounds, since when the others have been waiting for the host to do something. */
  readonly hostQuietSince: number;
  /** The host is changing the rules or options, so the table doesn't deal by itself. */
  readonly editing: boolean;
  /** Nobody new may join. */
  readonly locked: boolean;
  /** The host wants the table in the server's list of open tables. */
  readonly listed: boolean;
  /** The table has been listed for strangers, so for good it has a clock, given names, and no typed chat. */
  readonly isPublic: boolean;
  /** Someone has come by "Join a game", so that it keeps nobody waiting while it is listed. */
  readonly hasStrangers: boolean;
  /** A newcomer takes over a bot's hand, as at every listed table. */
  readonly dropIn: boolean;
  readonly removed: readonly RemovedPerson[];
  /** The earliest first. */
  readonly displaced: readonly Displaced[];
  readonly settings: Settings;
  readonly players: readonly Player[];
  /** How many players there have ever been; it numbers the next. */
  readonly joined: number;
  /** Who has a seat for the next deal, in seat order. */
  readonly seating: readonly PlayerId[];
  /** How many deals there have been. */
  readonly deals: number;
  /** Null before the first deal, and after a round was called off. */
  readonly game: Game | null;
  /** Who called the last round off (null if it went round in a circle), and who was to start it. Null from the next deal on. */
  readonly calledOff: { readonly by: string | null; readonly starter: PlayerId } | null;
  /** What the players' totals stand for. */
  readonly counting: Counting;
  readonly match: MatchProgress<PlayerId>;
  /** Who won the match, once someone has; the next deal starts a new one. */
  readonly champions: readonly PlayerId[];
  /** The rounds of this match that were played for points. */
  readonly scores: readonly RoundScore[];
  readonly standings: Standings;
  /** Since when the table has been counting down to a deal of its own. */
  readonly readyAt: number | null;
  readonly chat: readonly ChatLine[];
  /** For the next deal. */
  readonly secret: string;
  readonly nextCommitment: string;
  /** Seeds the bots' choices and reflexes; it has nothing to do with any deal. */
  readonly botSeed: string;
}

export const KEYS_PER_PLAYER = 8;
/** Whoever lets the clock run out so often in a row has wandered off. */
export const IDLE_TIMEOUTS = 2;

/** How a newcomer starts. */
export const BLANK_PLAYER: Omit<Player, "id" | "name" | "bot"> = {
  wins: 0,
  points: 0,
  present: true,
  awayAt: null,
  away: false,
  gaveWay: false,
  timeouts: 0,
  left: false,
  ready: false,
  claims: null,
  askedFor: [],
  approval: null,
  pledge: "",
  nextPledge: "",
  nonce: "",
  keys: [],
  transfer: null,
  moveIds: [],
  earlierMoveIds: [],
};

/** How a table starts. */
export const BLANK_TABLE: Omit<
  TableState,
  "logFormat" | "online" | "settings" | "secret" | "nextCommitment" | "botSeed"
> = {
  entries: 1,
  seq: 0,
  creator: "",
  host: "",
  hostQuietSince: 0,
  editing: false,
  locked: false,
  listed: false,
  isPublic: false,
  hasStrangers: false,
  dropIn: false,
  removed: [],
  displaced: [],
  players: [],
  joined: 0,
  seating: [],
  deals: 0,
  game: null,
  calledOff: null,
  counting: "wins",
  match: NEW_MATCH,
  champions: [],
  scores: [],
  standings: NO_STANDINGS,
  readyAt: null,
  chat: [],
};

export function statusOf({ game }: TableState): Status {
  return game === null ? "lobby" : game.round.over ? "over" : "playing";
}

/** A player who is still at the table. */
export function findPlayer(state: TableState, id: PlayerId): Player | undefined {
  return state.players.find((player) => player.id === id && !player.left);
}

/** The player that a token's hash names. */
export function playerWithKey(state: TableState, key: string): Player | undefined {
  return state.players.find(({ keys }) => keys.includes(key));
}

/** The player whose seat a code's hash gives. */
export function playerWithCode(state: TableState, codeHash: string, now: number): Player | undefined {
  return state.players.find(({ transfer }) => transfer?.codeHash === codeHash && now < transfer.expiresAt);
}

/** The start of a token's hash. It may be shown to all, and lets a device know when it is meant. */
export function fingerprintOf(key: string): string {
  return key.slice(0, 12);
}

export function update(state: TableState, id: PlayerId, change: (player: Player) => Partial<Player>): TableState {
  return {
    ...state,
    players: state.players.map((player) => (player.id === id ? { ...player, ...change(player) } : player)),
  };
}

export function updateAll(state: TableState, change: (player: Player) => Partial<Player>): TableState {
  return { ...state, players: state.players.map((player) => ({ ...player, ...change(player) })) };
}

/** The avatars in these seats, as a record holds them. */
export function avatarsIn({ players }: TableState, seats: readonly PlayerId[]): Game["avatars"] {
  const avatars = seats.map((seat) => players.find(({ id }) => id === seat)?.avatar ?? "");
  return avatars.some((avatar) => avatar !== "") ? avatars : undefined;
}

export function seatOf({ game }: TableState, id: PlayerId | null): number | null {
  const seat = game === null || id === null ? -1 : game.seats.indexOf(id);
  return seat < 0 ? null : seat;
}

export function isInPlay(state: TableState, id: PlayerId): boolean {
  return statusOf(state) === "playing" && seatOf(state, id) !== null;
}

export function playerAt(state: TableState, seat: number): Player {
  const player = state.players.find(({ id }) => id === state.game?.seats[seat]);
  if (player === undefined) throw new Error(`Seat ${seat} has no player.`);
  return player;
}

/** Whether a device stands behind this player, which may be connected or not. */
export function hasPresence(player: Pick<Player, "bot" | "left">): boolean {
  return player.bot === null && !player.left;
}

/** Someone who has joined by name. */
export function isPerson(player: Pick<Player, "bot" | "left" | "visitor">): boolean {
  return hasPresence(player) && player.visitor === undefined;
}

/** A person who is connected, and not marked idle. */
export function isThere(player: Pick<Player, "bot" | "left" | "visitor" | "present" | "away">): boolean {
  return isPerson(player) && player.present && !player.away;
}

interface Seating {
  readonly seating: readonly PlayerId[];
  readonly players: readonly Pick<Player, "id" | "away">[];
}

type MatchSeating = Pick<TableState, "seating" | "match" | "counting" | "settings">;

/** Those with a seat who haven't dropped out of the match. Rules that count something else start a new one, for all. */
export function seatedInMatch({ seating, match: { stillIn }, counting, settings }: MatchSeating): readonly PlayerId[] {
  if (stillIn === null || counting !== countingOf(settings.rules)) return seating;
  return seating.filter((id) => stillIn.includes(id));
}

/** Who a deal now would be for, in seat order. Those who are away sit it out, unless it takes them to make a game. */
export function nextSeats(table: Seating & MatchSeating): readonly PlayerId[] {
  const { players } = table;
  const seating = seatedInMatch(table);
  const away = seating.filter((id) => players.some((player) => player.away && player.id === id));
  const sitOut = away.slice(Math.max(0, MIN_PLAYERS - (seating.length - away.length)));
  return sitOut.length === 0 ? seating : seating.filter((id) => !sitOut.includes(id));
}

type Capacity = Pick<TableState, "settings">;

/** How many may sit: as many as the rules have cards for. */
export function seatLimit({ settings }: Capacity): number {
  return mostPlayers(settings.rules);
}

/** Whether one more can sit down: a seat is free, or its holder is away and gives way. */
export function hasRoom(table: Seating & Capacity): boolean {
  return table.players.filter(({ id, away }) => !away && table.seating.includes(id)).length < seatLimit(table);
}

/** Whether a person gets a bot's seat, and in a round its hand. */
export function botsGiveWay({ listed, dropIn }: Pick<TableState, "listed" | "dropIn">): boolean {
  return listed || dropIn;
}

/** Whether the table deals and plays on without its host, because strangers are waiting for cards. */
export function runsItself({ listed, isPublic, hasStrangers }: TableState): boolean {
  return listed && (isPublic || hasStrangers);
}

/** The level of the bot that plays for this player now; null while a person does. */
export function botFor(player: Player): Level | null {
  return player.bot ?? (player.away || player.left ? "normal" : null);
}

/** Whether the round may go on: one of its people is there, or, if it has only bots or runs itself, anyone is. */
export function isAttended(state: TableState): boolean {
  const people = state.players.filter(isPerson);
  const playing = people.filter(({ id }) => isInPlay(state, id));
  return (playing.length > 0 && !runsItself(state) ? playing : people).some(isThere);
}

/** The last round's record, once it has ended. */
export function recordOf({ game }: TableState): RoundRecord | null {
  const places = game?.round.places;
  if (!game || !places) return null;
  const { rulesName, deal, names, avatars, moves, proof } = game;
  return {
    format: RECORD_FORMAT,
    rules: game.round.rules,
    ...(rulesName && { rulesName }),
    deal,
    names,
    ...(avatars && { avatars }),
    moves,
    places,
    ...(proof && { proof }),
  };
}

/** While everyone picks a card to give, the seats that haven't. */
export function yetToPick({ game }: TableState): number[] {
  return game?.round.picking.filter((seat) => !game.earlyPicks.some((pick) => pick.seat === seat)) ?? [];
}

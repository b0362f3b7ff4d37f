import type { Level } from "../bots/levels.ts";
import type { Card } from "../engine/cards.ts";
import { RECORD_FORMAT, type Proof, type RoundRecord } from "../engine/records/record.ts";
import type { Deal, Round } from "../engine/round.ts";
import type { Settings } from "./settings.ts";

/** Public, and stable for the table's life. A seat number holds for one round only. */
export type PlayerId = string;
export type Status = "lobby" | "playing" | "over";

export const REACTIONS = ["thumbs-up", "laugh", "wow", "cry", "angry", "clap", "think", "hurry"] as const;
export type Reaction = (typeof REACTIONS)[number];

export interface Player {
  readonly id: PlayerId;
  readonly name: string;
  readonly bot: Level | null;
  /** In this match. */
  readonly wins: number;
  readonly points: number;
  readonly present: boolean;
  /** When an absent person will count as away. */
  readonly awayAt: number | null;
  /** Absent for long enough that a bot minds the seat. */
  readonly away: boolean;
  /** Left or was removed, but stays listed while the last deal has their seat. */
  readonly left: boolean;
  /** Wants the next deal. */
  readonly ready: boolean;
  /** The player whose place this person has asked the host for. */
  readonly claims: PlayerId | null;
  /** For the next deal. Secret, like the next three. */
  readonly nonce: string;
  /** Hashes of the tokens that name this player. */
  readonly keys: readonly string[];
  readonly transfer: { readonly codeHash: string; readonly expiresAt: number } | null;
  /** The ids of this player's accepted moves in this round and the one before. */
  readonly moveIds: readonly string[];
  readonly earlierMoveIds: readonly string[];
}

export type ChatBody =
  | { readonly type: "say"; readonly text: string }
  | { readonly type: "react"; readonly reaction: Reaction }
  /** The host gave this player's place to someone who asked for it. Everyone is told, since it shows a hand. */
  | { readonly type: "reclaimed" };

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
  readonly seats: readonly PlayerId[];
  readonly names: readonly string[];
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
}

/** A line of the score sheet. */
export interface RoundScore {
  readonly round: number;
  readonly seats: readonly PlayerId[];
  readonly points: readonly number[];
}

export interface TableState {
  /** How many log entries made this state. */
  readonly entries: number;
  /** Rises with every change to the game, but not with chat or presence. */
  readonly seq: number;
  /** Whether rounds carry a proof of their deal. */
  readonly online: boolean;
  readonly creator: PlayerId;
  readonly host: PlayerId;
  readonly settings: Settings;
  readonly players: readonly Player[];
  /** How many players there have ever been; it numbers the next. */
  readonly joined: number;
  /** Who is dealt in next, in seat order. */
  readonly seating: readonly PlayerId[];
  readonly game: Game | null;
  /** Who won the match, once someone has; the next deal starts a new one. */
  readonly champions: readonly PlayerId[];
  /** The rounds of this match that were played for points. */
  readonly scores: readonly RoundScore[];
  /** When everyone but the host became ready for the next deal. */
  readonly readyAt: number | null;
  readonly chat: readonly ChatLine[];
  /** For the next deal. */
  readonly secret: string;
  readonly nextCommitment: string;
  /** Seeds the bots' choices and reflexes; it has nothing to do with any deal. */
  readonly botSeed: string;
}

export function statusOf({ game }: TableState): Status {
  return game === null ? "lobby" : game.round.over ? "over" : "playing";
}

/** A player who is still at the table. */
export function findPlayer(state: TableState, id: PlayerId): Player | undefined {
  return state.players.find((player) => player.id === id && !player.left);
}

/** The player that a token's hash names. */
export function playerWithKey(state: TableState, key: string): Player | undefined {
  return state.players.find((player) => player.keys.includes(key));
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

export function isPerson(player: Player): boolean {
  return player.bot === null && !player.left;
}

/** The level of the bot that plays for this player now; null while a person does. */
export function botFor(player: Player): Level | null {
  return player.bot ?? (player.away || player.left ? "normal" : null);
}

/** Whether the round may go on: one of its people is there, or, if it has only bots, anyone is. */
export function isAttended(state: TableState): boolean {
  const people = state.players.filter(isPerson);
  const playing = people.filter(({ id }) => isInPlay(state, id));
  return (playing.length > 0 ? playing : people).some((person) => person.present);
}

/** The last round's record, once it has ended. */
export function recordOf({ game }: TableState): RoundRecord | null {
  const places = game?.round.places;
  if (!game || !places) return null;
  const { rulesName, deal, names, moves, proof } = game;
  return {
    format: RECORD_FORMAT,
    rules: game.round.rules,
    ...(rulesName && { rulesName }),
    deal,
    names,
    moves,
    places,
    ...(proof && { proof }),
  };
}

/** While everyone picks a card to give, the seats that haven't. */
export function yetToPick({ game }: TableState): number[] {
  return game?.round.picking.filter((seat) => !game.earlyPicks.some((pick) => pick.seat === seat)) ?? [];
}

import type { Card } from "../engine/cards.ts";
import type { RoundRecord } from "../engine/records/record.ts";
import type { View, ViewOptions } from "../engine/view.ts";
import { catchableAt, deadlineOf, dealsAt } from "./duties.ts";
import type { Settings } from "./settings.ts";
import {
  isAttended,
  recordOf,
  seatOf,
  statusOf,
  yetToPick,
  type ChatLine,
  type Player,
  type PlayerId,
  type RoundScore,
  type Status,
  type TableState,
} from "./state.ts";

export type PlayerView = Pick<
  Player,
  "id" | "name" | "bot" | "wins" | "points" | "present" | "awayAt" | "away" | "left" | "ready" | "claims"
>;

/** What one player, or a passer-by, may know of a table. Times are epoch ms on the table's clock. */
export interface TableView {
  readonly seq: number;
  readonly status: Status;
  readonly me: PlayerId | null;
  readonly host: PlayerId;
  readonly settings: Settings;
  readonly players: readonly PlayerView[];
  /** Who is dealt in next, in seat order. Other people watch. */
  readonly seating: readonly PlayerId[];
  /** Who sits in each seat of the current or last round. */
  readonly seats: readonly PlayerId[];
  /** Counts the table's deals; 0 in the lobby. */
  readonly roundNumber: number;
  readonly round: View | null;
  /** The round's record, once it has ended. */
  readonly record: RoundRecord | null;
  /** Who won the match; empty until someone has. */
  readonly champions: readonly PlayerId[];
  /** The rounds of this match that were played for points. */
  readonly scores: readonly RoundScore[];
  /** While everyone picks a card to give, the seats that haven't. Any of them may send its `give` now. */
  readonly yetToPick: readonly number[];
  /** The card that this player has picked, until the round takes it in its turn. */
  readonly earlyPick: Card | null;
  /** None of the round's people is present, so nothing moves. */
  readonly waiting: boolean;
  /** When the turn clock runs out. */
  readonly deadline: number | null;
  /** When the exposed seat may first be caught. */
  readonly catchableAt: number | null;
  /** When the table deals by itself, because everyone but the host is ready. */
  readonly dealsAt: number | null;
  readonly nextCommitment: string;
  /** The nonce that this player gave for `nextCommitment`; empty if none. */
  readonly nonce: string;
  readonly chat: readonly ChatLine[];
}

export function playerView({
  id,
  name,
  bot,
  wins,
  points,
  present,
  awayAt,
  away,
  left,
  ready,
  claims,
}: Player): PlayerView {
  return { id, name, bot, wins, points, present, awayAt, away, left, ready, claims };
}

/** What only this player knows of the table around the round. */
export function ownFields(state: TableState, me: PlayerId | null): Pick<TableView, "nonce" | "earlyPick"> {
  return {
    nonce: state.players.find(({ id }) => id === me)?.nonce ?? "",
    earlyPick: state.game?.earlyPicks.find(({ seat }) => seat === seatOf(state, me))?.card ?? null,
  };
}

/** Lists what a player may know, like the engine's view inside it. The round's history leaves out `since` events. */
export function tableView(state: TableState, me: PlayerId | null, since = 0, options?: ViewOptions): TableView {
  const { game } = state;
  return {
    seq: state.seq,
    status: statusOf(state),
    me,
    host: state.host,
    settings: state.settings,
    players: state.players.map(playerView),
    seating: state.seating,
    seats: game?.seats ?? [],
    roundNumber: game?.number ?? 0,
    round: game?.round.view(seatOf(state, me), since, options) ?? null,
    record: recordOf(state),
    champions: state.champions,
    scores: state.scores,
    yetToPick: yetToPick(state),
    waiting: statusOf(state) === "playing" && !isAttended(state),
    deadline: deadlineOf(state),
    catchableAt: catchableAt(state),
    dealsAt: dealsAt(state),
    nextCommitment: state.nextCommitment,
    ...ownFields(state, me),
    chat: state.chat,
  };
}

/** The names in the round's seats. */
export function seatNames({ seats, players }: Pick<TableView, "seats" | "players">): string[] {
  return seats.map((id) => players.find((player) => player.id === id)?.name ?? "");
}

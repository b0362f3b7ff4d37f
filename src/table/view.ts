import type { Card } from "../engine/cards.ts";
import type { MatchProgress } from "../engine/match-score.ts";
import type { RoundRecord } from "../engine/records/record.ts";
import type { Counting } from "../engine/rules/rules.ts";
import type { View, ViewOptions } from "../engine/view.ts";
import { isCircling } from "./circles.ts";
import { catchableAt, deadlineOf } from "./duties.ts";
import type { Settings } from "./settings.ts";
import type { Standings } from "./standings.ts";
import {
  fingerprintOf,
  isAttended,
  recordOf,
  seatOf,
  statusOf,
  yetToPick,
  type ChatLine,
  type Player,
  type PlayerId,
  type RemovedPerson,
  type RoundScore,
  type Status,
  type TableState,
} from "./state.ts";

/** The people who are there and hold the table up, with no clock to end that. */
export interface Awaited {
  readonly players: readonly PlayerId[];
  readonly since: number;
}

type PublicField =
  | "id"
  | "name"
  | "avatar"
  | "bot"
  | "wins"
  | "points"
  | "awayAt"
  | "away"
  | "timeouts"
  | "left"
  | "ready"
  | "claims"
  | "withdrew"
  | "pledge";

export interface PlayerView extends Pick<Player, PublicField> {
  /** Connected, and not marked idle. */
  readonly present: boolean;
  /** Connected, but marked idle by the others. */
  readonly idle: boolean;
  /** Waits at the door for the seat that they claim, and has no other part in the table. */
  readonly outside: boolean;
}

/** What one player, or a passer-by, may know of a table. Times are epoch ms on the table's clock. */
export interface TableView {
  readonly seq: number;
  readonly status: Status;
  readonly me: PlayerId | null;
  readonly host: PlayerId;
  /** The table's maker. Any other host is a stand-in. */
  readonly creator: PlayerId;
  /** The host is changing the rules or options, so the table doesn't deal by itself. */
  readonly editing: boolean;
  /** Nobody new may join. */
  readonly locked: boolean;
  /** The host wants the table in the server's list of open tables. */
  readonly listed: boolean;
  /** The table has been listed for strangers, so it has a clock, given names, and no typed chat. */
  readonly isPublic: boolean;
  /** The host lets a newcomer take over a bot's hand, as any listed table does. */
  readonly dropIn: boolean;
  /** The big screens that are showing the table. They are not among the players. */
  readonly screens: readonly PlayerId[];
  /** The fingerprints of the devices that can take their seat back, by joining with their old token. */
  readonly displaced: readonly string[];
  /** Those who stay out until the host lets them in. */
  readonly removed: readonly RemovedPerson[];
  readonly settings: Settings;
  readonly players: readonly PlayerView[];
  /** Who has a seat for the next deal, in seat order. Other people watch. */
  readonly seating: readonly PlayerId[];
  /** Who sits in each seat of the current or last round. */
  readonly seats: readonly PlayerId[];
  /** Counts the table's deals, those that were called off too. */
  readonly roundNumber: number;
  /** The name of whoever called the last round off, until the next deal. */
  readonly calledOffBy: string | null;
  /** The round is going round in a circle, so a player may end it; or it has just been dealt in place of one that did. */
  readonly circle: "going" | "ended" | null;
  readonly round: View | null;
  /** The round's record, once it has ended. */
  readonly record: RoundRecord | null;
  /** Who won the match; empty until someone has. */
  readonly champions: readonly PlayerId[];
  /** What the players' totals stand for. A deal by rules that count something else starts a new match. */
  readonly counting: Counting;
  /** Whoever has a seat but isn't `stillIn` watches until the next match. */
  readonly match: MatchProgress<PlayerId>;
  /** The rounds of this match that were played for points. */
  readonly scores: readonly RoundScore[];
  readonly standings: Standings;
  /** While everyone picks a card to give, the seats that haven't. Any of them may send its `give` now. */
  readonly yetToPick: readonly number[];
  /** The card that this player has picked, until the round takes it in its turn. */
  readonly earlyPick: Card | null;
  /** None of the round's people is present, so nothing moves. */
  readonly waiting: boolean;
  /** Who holds the table up. The others may mark them idle once `idleMs` have passed since. */
  readonly awaited: Awaited | null;
  /** When the turn clock runs out. */
  readonly deadline: number | null;
  /** When the exposed seat may first be caught. */
  readonly catchableAt: number | null;
  /** When the table deals by itself, because everyone but the host is ready, or a stranger is waiting. */
  readonly dealsAt: number | null;
  readonly nextCommitment: string;
  /** The nonce that this player gave for `nextCommitment`; empty if none. */
  readonly nonce: string;
  /** Until when the code that moves this seat works; null if there is none, or it has been used. */
  readonly seatCodeUntil: number | null;
  /** Empty for anyone who has not joined by name. */
  readonly chat: readonly ChatLine[];
}

function playerView(player: Player): PlayerView {
  const { id, name, avatar, bot, wins, points, awayAt, away, timeouts, left, ready, claims, withdrew, pledge } = player;
  const [present, idle, outside] = [player.present && !away, player.present && away, player.visitor === "claimant"];
  return {
    id,
    name,
    avatar,
    bot,
    wins,
    points,
    present,
    awayAt,
    away,
    idle,
    timeouts,
    left,
    ready,
    claims,
    withdrew,
    pledge,
    outside,
  };
}

function circleOf({ game }: TableState): TableView["circle"] {
  if (game === null) return null;
  return isCircling(game) ? "going" : game.circle.redealt && game.moves.length < 2 * game.seats.length ? "ended" : null;
}

/** What only this player knows of the table around the round. */
export function ownFields(
  state: TableState,
  me: PlayerId | null,
): Pick<TableView, "nonce" | "earlyPick" | "seatCodeUntil"> {
  const player = state.players.find(({ id }) => id === me);
  return {
    nonce: player?.nonce ?? "",
    earlyPick: state.game?.earlyPicks.find(({ seat }) => seat === seatOf(state, me))?.card ?? null,
    seatCodeUntil: player?.transfer?.expiresAt ?? null,
  };
}

/** Lists what a player may know, like the engine's view inside it. The round's history leaves out `since` events. */
export function playView(state: TableState, me: PlayerId | null, since = 0, options?: ViewOptions): TableView {
  const { game } = state;
  // Spread into the list, these would make it slow to build.
  const { nonce, earlyPick, seatCodeUntil } = ownFields(state, me);
  return {
    seq: state.seq,
    status: statusOf(state),
    me,
    host: state.host,
    creator: state.creator,
    editing: state.editing,
    locked: state.locked,
    listed: state.listed,
    isPublic: state.isPublic,
    dropIn: state.dropIn,
    screens: state.players.filter(({ visitor, present }) => visitor === "screen" && present).map(({ id }) => id),
    displaced: state.displaced.flatMap(({ keys }) => keys.map(fingerprintOf)),
    removed: state.removed,
    settings: state.settings,
    players: state.players.filter(({ visitor }) => visitor !== "screen").map(playerView),
    seating: state.seating,
    seats: game?.seats ?? [],
    roundNumber: state.deals,
    calledOffBy: state.calledOff?.by ?? null,
    circle: circleOf(state),
    round: game?.round.view(seatOf(state, me), since, options) ?? null,
    record: recordOf(state),
    champions: state.champions,
    counting: state.counting,
    match: state.match,
    scores: state.scores,
    standings: state.standings,
    yetToPick: yetToPick(state),
    waiting: statusOf(state) === "playing" && !isAttended(state),
    awaited: null,
    deadline: deadlineOf(state),
    catchableAt: catchableAt(state),
    dealsAt: null,
    nextCommitment: state.nextCommitment,
    nonce,
    earlyPick,
    seatCodeUntil,
    chat: state.chat,
  };
}

/** The names in the round's seats. */
export function seatNames({ seats, players }: Pick<TableView, "seats" | "players">): string[] {
  return seats.map((id) => players.find((player) => player.id === id)?.name ?? "");
}

// The duties and waits of a table whose people come and go.
import { MIN_PLAYERS } from "../../engine/rules/rules.ts";
import { deadlineOf, earliest, playDuties, type Duty } from "../duties.ts";
import type { TableLimits } from "../settings.ts";
import {
  IDLE_TIMEOUTS,
  isAttended,
  isPerson,
  isThere,
  nextSeats,
  playerAt,
  runsItself,
  seatLimit,
  yetToPick,
  type TableState,
} from "../state.ts";
import type { Awaited } from "../view.ts";

const READY_WAIT_MS = 15_000;
/** At home, more of the family may be on their way to the first deal. */
const GATHERING_MS = 25_000;

/** A table that runs itself makes up the numbers with bots. */
function canDeal(state: TableState): boolean {
  const players = nextSeats(state).length;
  return (players >= MIN_PLAYERS || runsItself(state)) && Math.max(players, MIN_PLAYERS) <= seatLimit(state);
}

/** When the table deals for a host who keeps ready guests, or strangers, waiting. */
export function dealsAt(state: TableState): number | null {
  if (state.readyAt === null || !canDeal(state)) return null;
  return state.readyAt + (state.deals === 0 && !state.isPublic ? GATHERING_MS : READY_WAIT_MS);
}

/** In a round, those who have a move to make; otherwise the host. With a clock, only those who keep letting it run out. */
export function awaitedAt(state: TableState): Awaited | null {
  const { game, host, settings } = state;
  if (game === null || game.round.over || !isAttended(state)) {
    const there = state.players.some((player) => player.id === host && isThere(player));
    return there ? { players: [host], since: state.hostQuietSince } : null;
  }
  const clocked = settings.turnSeconds > 0;
  const picking = yetToPick(state);
  const players = (picking.length > 0 ? picking : [game.round.turn])
    .map((seat) => playerAt(state, seat))
    .filter((player) => isThere(player) && (!clocked || player.timeouts >= IDLE_TIMEOUTS))
    .map(({ id }) => id);
  return players.length === 0 ? null : { players, since: clocked ? 0 : game.clockAt };
}

/** Whether a wait that would cost someone a turn, a card or their say began before the last outage ended. */
export function ranThroughOutage(state: TableState, reachableSince: number, { awayMs }: TableLimits): boolean {
  const { game, readyAt, players } = state;
  const starts = [
    deadlineOf(state) === null ? null : game?.clockAt,
    game?.exposed && !game.round.over ? game.turnAt : null,
    readyAt,
    ...players.map(({ awayAt }) => (awayAt === null ? null : awayAt - awayMs)),
  ];
  return starts.some((start) => start != null && start < reachableSince) && nextDuty(state) !== null;
}

/** The earliest duty. A table with nobody present has none: it waits. */
export function nextDuty(state: TableState): Duty | null {
  if (!state.players.some((player) => isPerson(player) && player.present)) return null;
  const duties: Duty[] = [];
  for (const { id, awayAt } of state.players) {
    if (awayAt !== null) duties.push({ type: "away", player: id, at: awayAt });
  }
  const deals = dealsAt(state);
  if (deals !== null) duties.push({ type: "deal", at: deals });
  return earliest(isAttended(state) ? [...duties, ...playDuties(state)] : duties);
}

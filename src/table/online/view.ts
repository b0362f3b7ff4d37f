// What each one sees of an online table, which depends on how they came in.
import type { ViewOptions } from "../../engine/view.ts";
import { DEFAULT_SETTINGS } from "../settings.ts";
import { BLANK_TABLE, findPlayer, isPerson, seatOf, type PlayerId, type TableState } from "../state.ts";
import { playView, type TableView } from "../view.ts";
import { awaitedAt, dealsAt } from "./duties.ts";

/** Whether this player has joined by name, and so reads the chat. */
export function isMember(state: TableState, id: PlayerId | null): boolean {
  return state.players.some((player) => player.id === id && isPerson(player));
}

/** Whether the table is locked to this player, or passer-by (null), who then sees nothing of it. */
export function isShutOut(state: TableState, id: PlayerId | null): boolean {
  const player = id === null ? undefined : findPlayer(state, id);
  return state.locked && (player === undefined || player.visitor === "claimant");
}

/** Whether what this player may see has changed in a way that no patch can tell. */
export function needsWholeView(before: TableState, after: TableState, id: PlayerId | null): boolean {
  const tookOver = before.deals === after.deals && seatOf(before, id) === null && seatOf(after, id) !== null;
  return tookOver || isShutOut(before, id) !== isShutOut(after, id);
}

function listView(state: TableState, me: PlayerId | null, since: number, options?: ViewOptions): TableView {
  return Object.assign(playView(state, me, since, options), { awaited: awaitedAt(state), dealsAt: dealsAt(state) });
}

/** A locked table from outside: an empty one, with only whoever is looking at its door. */
function fromOutside(state: TableState, me: PlayerId | null): TableState {
  const { seq, displaced } = state;
  const players = state.players.filter(({ id, visitor }) => id === me && visitor === "claimant");
  return {
    ...state,
    ...BLANK_TABLE,
    settings: DEFAULT_SETTINGS,
    nextCommitment: "",
    locked: true,
    seq,
    displaced,
    players,
  };
}

/** What this player, or a passer-by (null), may know. The round's history leaves out `since` events. */
export function tableView(state: TableState, me: PlayerId | null, since = 0, options?: ViewOptions): TableView {
  if (isMember(state, me)) return listView(state, me, since, options);
  return {
    ...listView(isShutOut(state, me) ? fromOutside(state, me) : state, me, since, options),
    chat: BLANK_TABLE.chat,
  };
}

/** What everyone who has joined by name knows. */
export function sharedView(state: TableState, since: number): TableView {
  return listView(state, null, since);
}

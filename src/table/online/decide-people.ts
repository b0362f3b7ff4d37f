// Decisions about the people who are at the table.
import { accept, refuse, type Context, type Decision } from "../commands.ts";
import { idleMs, type TableLimits } from "../settings.ts";
import { findPlayer, hasPresence, isPerson, type Player, type PlayerId, type TableState } from "../state.ts";
import { approvedClaims } from "./decide-devices.ts";
import { readName } from "./decide-join.ts";
import { awaitedAt } from "./duties.ts";
import { may, type Asker } from "./powers.ts";

export function decideRename(state: TableState, player: Player, written: string, limits: TableLimits): Decision {
  if (state.isPublic) return refuse("public-table", "A public table gives people their names.");
  const name = readName(state, player.id, written, limits);
  if (typeof name !== "string") return name;
  return name === player.name ? accept() : accept({ type: "renamed", player: player.id, name });
}

/** Removing oneself is leaving. */
export function decideRemove(state: TableState, { player, role }: Asker, id: PlayerId): Decision {
  if (id === player.id) return accept({ type: "left", player: id });
  const target = findPlayer(state, id);
  if (target === undefined) return refuse("no-such-player");
  if (id === state.creator && !may(role, "remove-maker")) return refuse("maker-stays");
  return accept({ type: isPerson(target) && target.keys.length > 0 ? "removed" : "left", player: id });
}

export function decidePresence(state: TableState, id: PlayerId, present: boolean, awayAt: number): Decision {
  const player = findPlayer(state, id);
  if (player === undefined || !hasPresence(player) || player.present === present) return accept();
  return accept(
    present ? { type: "arrived", player: id, graceUntil: awayAt } : { type: "departed", player: id, awayAt },
  );
}

export function decideIdle(state: TableState, asker: Player, id: PlayerId, context: Context): Decision {
  const { now, limits, reachableSince = -Infinity } = context;
  if (findPlayer(state, id)?.away) return accept();
  const awaited = awaitedAt(state);
  if (id === asker.id || !awaited?.players.includes(id)) return refuse("not-idle");
  const waited = now - Math.max(awaited.since, reachableSince) >= idleMs(limits);
  return waited
    ? accept({ type: "idle", player: id, by: asker.id }, ...approvedClaims(state, id, context))
    : refuse("not-idle");
}

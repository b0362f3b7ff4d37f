// Decisions about who is at the table.
import type { Level } from "../bots/levels.ts";
import { MAX_PLAYERS } from "../engine/rules/rules.ts";
import type { AvatarId } from "./avatars.ts";
import { accept, refuse, type Context, type Decision, type Newcomer, type Refused } from "./commands.ts";
import { approvedClaims } from "./decide-devices.ts";
import { awaitedAt } from "./duties.ts";
import type { Fact } from "./entries.ts";
import { freeSeats } from "./listing.ts";
import { botName, cleanText, cleanTextUpTo, givenName, namesInUse, uniqueName, visiblePart } from "./names.ts";
import { may, type Asker } from "./powers.ts";
import { idleMs, type TableLimits } from "./settings.ts";
import {
  findPlayer,
  fingerprintOf,
  hasRoom,
  isPerson,
  playerWithKey,
  seatOf,
  statusOf,
  type Player,
  type PlayerId,
  type TableState,
} from "./state.ts";

function nextId(state: TableState): PlayerId {
  return `p${state.joined + 1}`;
}

function readName(state: TableState, id: PlayerId | null, written: string, limits: TableLimits): string | Refused {
  const name = cleanTextUpTo(written, limits.nameLength);
  if (name === null || visiblePart(name) === "") {
    return refuse("bad-name", `A name has 1 to ${limits.nameLength} characters.`);
  }
  return uniqueName(name, namesInUse(state, id), limits.nameLength);
}

/** If every seat is taken, the last-seated of those who are away gives way. */
function makeRoom(state: TableState): Fact[] {
  if (state.seating.length < MAX_PLAYERS) return [];
  const player = state.seating.findLast((id) => findPlayer(state, id)?.away);
  return player === undefined ? [] : [{ type: "gave-way", player }];
}

/** Who can be dropped from a crowded table: a watcher who has gone, and first one with no part in the match. */
function mostDispensable(state: TableState): Player | undefined {
  const gone = state.players.filter(
    ({ id, present, left }) =>
      !present && !left && id !== state.creator && !state.seating.includes(id) && seatOf(state, id) === null,
  );
  return gone.find(({ wins, points }) => wins + points === 0) ?? gone[0];
}

export function decideJoin(state: TableState, { name: written, avatar, key }: Newcomer, limits: TableLimits): Decision {
  if (key !== null && playerWithKey(state, key)) return accept();
  if (key !== null && state.removed.some(({ devices }) => devices.includes(fingerprintOf(key))))
    return refuse("kept-out");
  if (state.locked) return refuse("table-locked");
  const name = state.isPublic
    ? givenName(namesInUse(state, null), state.nextCommitment)
    : readName(state, null, written, limits);
  if (typeof name !== "string") return name;
  // Whoever comes to an open table during a round has come to play the next.
  const sits = state.listed ? freeSeats(state) > 0 : statusOf(state) !== "playing" && hasRoom(state);
  const joins: Fact[] = [
    ...(sits ? makeRoom(state) : []),
    { type: "joined", player: nextId(state), name, ...(avatar && { avatar }), bot: null, key, sits },
  ];

  if (state.players.filter(isPerson).length < limits.people) return accept(...joins);
  const dropped = mostDispensable(state);
  return dropped
    ? accept({ type: "left", player: dropped.id }, ...joins)
    : refuse("table-full", `A table holds ${limits.people} people.`);
}

export function decideAddBot(state: TableState, level: Level, wanted?: string): Decision {
  if (!hasRoom(state)) return refuse("seats-full");
  const taken = state.players.map(({ name }) => name);
  const name = wanted === undefined ? botName(taken) : uniqueName(cleanText(wanted), taken);
  return accept(...makeRoom(state), { type: "joined", player: nextId(state), name, bot: level, key: null, sits: true });
}

export function decideRename(state: TableState, player: Player, written: string, limits: TableLimits): Decision {
  if (state.isPublic) return refuse("public-table", "A public table gives people their names.");
  const name = readName(state, player.id, written, limits);
  if (typeof name !== "string") return name;
  return name === player.name ? accept() : accept({ type: "renamed", player: player.id, name });
}

export function decideAvatar(player: Player, avatar: AvatarId | null): Decision {
  return avatar === (player.avatar ?? null) ? accept() : accept({ type: "avatar-chosen", player: player.id, avatar });
}

export function decideSeating(state: TableState, player: Player, sits: boolean): Decision {
  if (state.seating.includes(player.id) === sits) return accept();
  if (sits && !hasRoom(state)) return refuse("seats-full");
  return accept(...(sits ? makeRoom(state) : []), { type: "seated", player: player.id, sits });
}

/** Removing oneself is leaving. A device that the seat was only lent to leaves without it. */
export function decideRemove(state: TableState, { player, role, lent }: Asker, id: PlayerId): Decision {
  if (id === player.id)
    return accept(lent ? { type: "loan-ended", player: id, kept: false } : { type: "left", player: id });
  const target = findPlayer(state, id);
  if (target === undefined) return refuse("no-such-player");
  if (id === state.creator && !may(role, "remove-maker")) return refuse("maker-stays");
  return accept({ type: target.keys.length > 0 ? "removed" : "left", player: id });
}

export function decidePresence(state: TableState, id: PlayerId, present: boolean, awayAt: number): Decision {
  const player = findPlayer(state, id);
  if (player === undefined || !isPerson(player) || player.present === present) return accept();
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

// Decisions about who is at the table.
import type { Level } from "../bots/levels.ts";
import { MAX_PLAYERS } from "../engine/rules/rules.ts";
import { accept, refuse, type Decision, type Refused, type RequestOf } from "./commands.ts";
import type { Fact } from "./entries.ts";
import { botName, cleanText, cleanTextUpTo, sameName, uniqueName, visiblePart } from "./names.ts";
import type { TableLimits } from "./settings.ts";
import {
  findPlayer,
  isInPlay,
  isPerson,
  seatOf,
  statusOf,
  type Player,
  type PlayerId,
  type TableState,
} from "./state.ts";

function nextId(state: TableState): PlayerId {
  return `p${state.joined + 1}`;
}

function namesBesides(state: TableState, id: PlayerId | null): string[] {
  return state.players.filter((player) => player.id !== id).map(({ name }) => name);
}

function readName(state: TableState, id: PlayerId | null, written: string, limits: TableLimits): string | Refused {
  const name = cleanTextUpTo(written, limits.nameLength);
  if (name === null || visiblePart(name) === "") {
    return refuse("bad-name", `A name has 1 to ${limits.nameLength} characters.`);
  }
  return uniqueName(name, namesBesides(state, id));
}

function hasFreeSeat(state: TableState): boolean {
  return state.seating.length < MAX_PLAYERS;
}

export function decideJoin(state: TableState, written: string, key: string | null, limits: TableLimits): Decision {
  if (key !== null && state.players.some(({ keys }) => keys.includes(key))) return accept();
  const name = readName(state, null, written, limits);
  if (typeof name !== "string") return name;
  const sits = statusOf(state) !== "playing" && hasFreeSeat(state);
  const joins: Fact = { type: "joined", player: nextId(state), name, bot: null, key, sits };

  const people = state.players.filter(isPerson);
  if (people.length < limits.people) return accept(joins);
  const idle = people.find(
    ({ id, present }) => !present && id !== state.creator && !state.seating.includes(id) && seatOf(state, id) === null,
  );
  return idle
    ? accept({ type: "left", player: idle.id }, joins)
    : refuse("table-full", `A table holds ${limits.people} people.`);
}

export function decideAddBot(state: TableState, level: Level, wanted?: string): Decision {
  if (!hasFreeSeat(state)) return refuse("seats-full");
  const taken = namesBesides(state, null);
  const name = wanted === undefined ? botName(taken) : uniqueName(cleanText(wanted), taken);
  return accept({ type: "joined", player: nextId(state), name, bot: level, key: null, sits: true });
}

export function decideRename(state: TableState, player: Player, written: string, limits: TableLimits): Decision {
  const name = readName(state, player.id, written, limits);
  if (typeof name !== "string") return name;
  return name === player.name ? accept() : accept({ type: "renamed", player: player.id, name });
}

export function decideSeating(state: TableState, player: Player, sits: boolean): Decision {
  if (state.seating.includes(player.id) === sits) return accept();
  return sits && !hasFreeSeat(state) ? refuse("seats-full") : accept({ type: "seated", player: player.id, sits });
}

export function decideRemove(state: TableState, id: PlayerId): Decision {
  return findPlayer(state, id) ? accept({ type: "left", player: id }) : refuse("no-such-player");
}

export function decidePresence(state: TableState, id: PlayerId, present: boolean, awayAt: number): Decision {
  const player = findPlayer(state, id);
  if (player === undefined || !isPerson(player) || player.present === present) return accept();
  return accept(
    present ? { type: "arrived", player: id, graceUntil: awayAt } : { type: "departed", player: id, awayAt },
  );
}

export function decideClaim(state: TableState, player: Player, name: string | null, limits: TableLimits): Decision {
  if (name === null)
    return player.claims === null ? accept() : accept({ type: "claimed", player: player.id, claims: null });
  if (isInPlay(state, player.id)) return refuse("already-playing");
  // A taken name has a number after it.
  const typed = cleanTextUpTo(name, 2 * limits.nameLength) ?? "";
  const wanted = state.players.find((other) => isPerson(other) && other !== player && sameName(other.name, typed));
  return wanted ? accept({ type: "claimed", player: player.id, claims: wanted.id }) : refuse("no-such-player");
}

export function decideClaimAnswer(state: TableState, { player, grant }: RequestOf<"answer-claim">): Decision {
  const becomes = findPlayer(state, player)?.claims;
  if (becomes == null) return refuse("no-such-player");
  return accept(grant ? { type: "claim-granted", player, becomes } : { type: "claimed", player, claims: null });
}

export function decideTransfer(state: TableState, codeHash: string, key: string, now: number): Decision {
  if (state.players.some(({ keys }) => keys.includes(key))) return accept();
  const owner = state.players.find(({ transfer }) => transfer?.codeHash === codeHash && now < transfer.expiresAt);
  return owner ? accept({ type: "transferred", player: owner.id, key }) : refuse("bad-code");
}

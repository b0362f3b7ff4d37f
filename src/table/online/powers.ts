// Who may do what at a table.
import type { Request } from "../commands.ts";
import { findPlayer, isInPlay, isThere, type Player, type PlayerId, type TableState } from "../state.ts";

/** A `player` has a seat in this round or the next. A host may have one too. */
export const ROLES = ["maker", "stand-in", "player", "watcher"] as const;
export type Role = (typeof ROLES)[number];

const MAKER = ["maker"] as const;
const HOSTS = ["maker", "stand-in"] as const;
const PLAYERS = ["maker", "stand-in", "player"] as const;

interface PowerSpec {
  readonly roles: readonly Role[];
  /** The requests that use it. One that has several powers needs the one that fits its case. */
  readonly requests: readonly Request["type"][];
}

export const POWERS = {
  "take-part": {
    roles: ROLES,
    requests: ["say", "react", "rename", "choose-avatar", "sit", "stand", "ready", "unready", "back", "leave", "nonce"],
  },
  play: { roles: PLAYERS, requests: ["move", "end-circle"] },
  "mark-idle": { roles: ROLES, requests: ["mark-idle"] },
  "ask-for-seat": { roles: ROLES, requests: ["claim"] },
  "give-own-seat": { roles: ROLES, requests: ["answer-claim"] },
  "grant-to-host": { roles: PLAYERS, requests: ["answer-claim"] },
  grant: { roles: HOSTS, requests: ["answer-claim"] },
  "grant-for-good": { roles: MAKER, requests: ["answer-claim"] },
  deal: { roles: HOSTS, requests: ["start", "call-off"] },
  configure: { roles: HOSTS, requests: ["configure", "editing", "add-bot", "drop-in"] },
  list: { roles: HOSTS, requests: ["list"] },
  remove: { roles: HOSTS, requests: ["remove", "let-in", "lock"] },
  "remove-maker": { roles: MAKER, requests: ["remove"] },
} as const satisfies Record<string, PowerSpec>;

export type Power = keyof typeof POWERS;

export function may(role: Role, power: Power): boolean {
  const { roles }: PowerSpec = POWERS[power];
  return roles.includes(role);
}

const SPECS: readonly PowerSpec[] = Object.values(POWERS);
const ASKABLE = new Map(
  ROLES.map((role) => [role, new Set(SPECS.flatMap(({ roles, requests }) => (roles.includes(role) ? requests : [])))]),
);

/** Whether the role has any power that this request uses. */
export function mayAsk(role: Role, type: Request["type"]): boolean {
  return ASKABLE.get(role)?.has(type) === true;
}

/** What a table's state and its view both have. */
interface Roster extends Pick<TableState, "host" | "creator" | "seating"> {
  readonly players: readonly Pick<Player, "id" | "bot" | "left" | "visitor" | "present" | "away" | "claims">[];
}

export function roleOf(table: Roster, id: PlayerId, { inPlay = false } = {}): Role {
  if (id === table.host) return id === table.creator ? "maker" : "stand-in";
  return inPlay || table.seating.includes(id) ? "player" : "watcher";
}

/** The power with which this person could grant another's claim now, or why they can't. */
export function grantingPower(
  { players, host }: Roster,
  answerer: PlayerId,
  claimant: PlayerId,
): "give-own-seat" | "grant" | "grant-to-host" | "own-claim" | "holder-decides" {
  const wanted = players.find(({ id }) => id === claimant)?.claims;
  if (answerer === claimant) return "own-claim";
  if (answerer === wanted) return "give-own-seat";
  if (players.some((holder) => holder.id === wanted && isThere(holder))) return "holder-decides";
  return claimant === host ? "grant-to-host" : "grant";
}

/** Whoever makes a request. */
export interface Asker {
  readonly player: Player;
  readonly role: Role;
}

/** Null if the player has gone, or the key is no longer theirs. A local table has no keys. */
export function askerOf(state: TableState, id: PlayerId, key: string | undefined): Asker | null {
  const player = findPlayer(state, id);
  if (player === undefined || (key !== undefined && !player.keys.includes(key))) return null;
  return { player, role: roleOf(state, id, { inPlay: isInPlay(state, id) }) };
}

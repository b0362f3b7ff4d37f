// Decisions about who comes in.
import { accept, refuse, type Context, type Decision, type Newcomer, type Refused } from "../commands.ts";
import type { Fact } from "../entries.ts";
import { cleanTextUpTo, uniqueName, visiblePart } from "../names.ts";
import { givenName, namesInUse } from "./names.ts";
import type { TableLimits } from "../settings.ts";
import {
  fingerprintOf,
  isInPlay,
  isPerson,
  nextSeats,
  playerWithKey,
  seatOf,
  statusOf,
  type Player,
  type PlayerId,
  type TableState,
} from "../state.ts";
import { displacedFrom, personNamed, takingBack } from "./decide-devices.ts";
import { freeingSeat, nextId, takingOver } from "./decide-seats.ts";
import { dealsAt } from "./duties.ts";
import { inSequence } from "./sequence.ts";

const MOST_SCREENS = 8;

export function readName(
  state: TableState,
  id: PlayerId | null,
  written: string,
  limits: TableLimits,
): string | Refused {
  const name = cleanTextUpTo(written, limits.nameLength);
  if (name === null || visiblePart(name) === "") {
    return refuse("bad-name", `A name has 1 to ${limits.nameLength} characters.`);
  }
  return uniqueName(name, namesInUse(state, id), limits.nameLength);
}

/** Who can be dropped from a crowded table: a watcher who has gone, and first one with no part in the match. */
function mostDispensable(state: TableState): Player | undefined {
  const watches = (id: PlayerId): boolean => !state.seating.includes(id) && seatOf(state, id) === null;
  const gone = state.players
    .filter(isPerson)
    .filter(({ id, present }) => !present && id !== state.creator && watches(id));
  return gone.find(({ wins, points }) => wins + points === 0) ?? gone[0];
}

function decideScreen(state: TableState, key: string | null): Decision {
  const screens = state.players.filter(({ visitor }) => visitor === "screen");
  const player = nextId(state);
  const joins: Fact = { type: "joined", player, name: "", bot: null, key, sits: false, visitor: "screen" };
  if (screens.length < MOST_SCREENS) return accept(joins);
  const dark = screens.find(({ present }) => !present);
  return dark
    ? accept({ type: "left", player: dark.id }, joins)
    : refuse("table-full", `A table has ${MOST_SCREENS} screens at most.`);
}

/** One waits at the door for each seat: the latest to ask. */
function decideClaimant(state: TableState, { name: written, key }: Newcomer, limits: TableLimits): Decision {
  const holder = personNamed(state, written, limits);
  if (holder === undefined) return refuse("no-such-player");
  const earlier = state.players.filter(({ visitor, claims }) => visitor === "claimant" && claims === holder.id);
  const player = nextId(state);
  const name = uniqueName(holder.name, namesInUse(state, null), limits.nameLength);
  return accept(
    ...earlier.map(({ id }): Fact => ({ type: "left", player: id })),
    { type: "joined", player, name, bot: null, key, sits: false, visitor: "claimant" },
    { type: "claimed", player, claims: holder.id },
  );
}

function decidePerson(state: TableState, newcomer: Newcomer, maker: boolean, limits: TableLimits): Decision {
  const { name: written, avatar, key, as } = newcomer;
  const name = state.isPublic
    ? givenName(namesInUse(state, null), state.nextCommitment)
    : readName(state, null, written, limits);
  if (typeof name !== "string") return name;
  const isCrowded = state.players.filter(isPerson).length >= limits.people;
  const dropped = isCrowded ? mostDispensable(state) : undefined;
  if (isCrowded && !dropped) return refuse("table-full", `A table holds ${limits.people} people.`);

  const player = nextId(state);
  // A namesake may be about to ask for their own seat back, which nobody can who holds cards.
  const isNamesake = !state.isPublic && as !== "stranger" && personNamed(state, written, limits) !== undefined;
  const takes = isNamesake ? null : takingOver(state, player, name);
  // Whoever comes to an open table during a round has come to play the next.
  const frees = takes === null && (state.listed || statusOf(state) !== "playing") ? freeingSeat(state) : null;
  const marks = { ...(avatar && { avatar }), ...(as === "stranger" && { stranger: true }), ...(maker && { maker }) };
  return accept(
    ...(dropped ? [{ type: "left", player: dropped.id } as const] : []),
    ...(frees ?? []),
    { type: "joined", player, name, bot: null, key, sits: frees !== null, ...marks },
    ...(takes ?? []),
  );
}

function getsCardsSoon(state: TableState, id: PlayerId): boolean {
  return isInPlay(state, id) || (dealsAt(state) !== null && nextSeats(state).includes(id));
}

export function decideJoin(state: TableState, newcomer: Newcomer, context: Context): Decision {
  const { key, as } = newcomer;
  const { limits, now } = context;
  if (key !== null && playerWithKey(state, key)) return accept();
  if (key !== null && state.removed.some(({ devices }) => devices.includes(fingerprintOf(key))))
    return refuse("kept-out");
  const takesBack = takingBack(state, key, context);
  if (takesBack !== null) return accept(takesBack);
  if (as === "claimant") return decideClaimant(state, newcomer, limits);
  const maker = displacedFrom(state, key) === state.creator;
  if (state.locked && !maker) return refuse("table-locked");
  if (as === "screen") return decideScreen(state, key);
  // The first to come to a big screen's table is its host, and waits for nobody.
  if (state.creator === "" && state.joined > 0)
    return decidePerson(state, { ...newcomer, as: undefined }, maker, limits);
  if (as !== "stranger" || state.joined === 0) return decidePerson(state, newcomer, maker, limits);
  return inSequence(state, now, [
    () => decidePerson(state, newcomer, maker, limits),
    (next) => (state.listed && getsCardsSoon(next, nextId(state)) ? accept() : refuse("seats-full")),
  ]);
}

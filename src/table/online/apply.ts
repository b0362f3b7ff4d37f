import { commitmentOf } from "../../engine/records/record.ts";
import { created, playFact } from "../apply-play.ts";
import type { Entry } from "../entries.ts";
import { withWalkover } from "../match.ts";
import { withMatch } from "../tally.ts";
import {
  findPlayer,
  IDLE_TIMEOUTS,
  isPerson,
  isThere,
  runsItself,
  statusOf,
  update,
  type Player,
  type PlayerId,
  type TableState,
} from "../state.ts";
import { claimed, claimGranted, claimRefused, takenBack, transferred } from "./apply-devices.ts";
import { arrived, chatted, departed, idle, joined, left, removed, seated, tookOver } from "./apply-people.ts";
import { loanEnded } from "./stored-loans.ts";

const LEAVES_SEQ: ReadonlySet<Entry["type"]> = new Set([
  "upgraded",
  "chat",
  "arrived",
  "departed",
  "away",
  "idle",
  "resumed",
  "editing",
  "nonce",
  "claimed",
  "claim-approved",
  "claim-refused",
  "transfer-offered",
  "transferred",
]);

function applyFact(state: TableState, entry: Entry): TableState {
  switch (entry.type) {
    case "created":
      throw new Error("The log creates its table twice.");
    case "joined":
      return joined(state, entry);
    case "took-over":
      return tookOver(state, entry);
    case "drop-in":
      return { ...state, dropIn: entry.allowed };
    case "left":
      return left(state, entry.player);
    case "removed":
      return removed(state, entry.player);
    case "let-in":
      return { ...state, removed: state.removed.filter(({ id }) => id !== entry.player) };
    case "locked":
      return { ...state, locked: entry.locked };
    case "listed":
      return { ...state, listed: entry.listed };
    case "made-public":
      return { ...state, isPublic: true, chat: [], removed: [] };
    case "renamed":
      return update(state, entry.player, () => ({ name: entry.name }));
    case "seated":
      return seated(state, entry.player, entry.sits);
    case "gave-way":
      return update(seated(state, entry.player, false), entry.player, () => ({ gaveWay: true }));
    case "ready":
    case "unready":
      return update(state, entry.player, () => ({ ready: entry.type === "ready" }));
    case "editing":
      return { ...state, editing: entry.editing };
    case "nonce":
      return update(state, entry.player, () => ({
        nonce: entry.nonce,
        ...(state.logFormat > 2 && { pledge: commitmentOf(entry.nonce), nextPledge: entry.next ?? "" }),
      }));
    case "chat":
      return chatted(state, entry.player, entry.body, entry.at);
    case "arrived":
      return arrived(state, entry);
    case "departed":
      return departed(state, entry);
    case "away":
      return update(state, entry.player, () => ({ away: true, awayAt: null }));
    case "idle":
      return idle(state, entry);
    case "claimed":
      return claimed(state, entry);
    case "claim-approved":
      return update(state, entry.player, () => ({ approval: entry.approval }));
    case "claim-refused":
      return claimRefused(state, entry);
    case "taken-back":
      return takenBack(state, entry);
    case "claim-granted":
      return claimGranted(state, entry);
    case "loan-ended":
      return loanEnded(state, entry);
    case "transfer-offered": {
      const { codeHash, expiresAt, lent } = entry;
      return update(state, entry.player, () => ({ transfer: { codeHash, expiresAt, ...(lent && { lent }) } }));
    }
    case "transferred":
      return transferred(state, entry);
    case "upgraded":
    case "avatar-chosen":
    case "configured":
    case "dealt":
    case "moved":
    case "picked":
    case "called-off":
    case "resumed":
      return playFact(state, entry);
  }
}

/** The maker whenever they are not away; else the host so far, or someone who is there. A watcher gives way to a player. */
function hostOf(state: TableState): PlayerId {
  const stays = (id: PlayerId): boolean => findPlayer(state, id)?.away === false;
  if (stays(state.creator)) return state.creator;
  const there = state.players.filter(isThere).map(({ id }) => id);
  const candidates = stays(state.host) ? [state.host, ...there] : there;
  const seats = state.game?.round.over === false ? state.game.seats : state.seating;
  return candidates.find((id) => seats.includes(id)) ?? candidates[0] ?? state.host;
}

function guestsAreReady(state: TableState): boolean {
  if (statusOf(state) !== "over" || state.editing) return false;
  const guests = state.players.filter(
    (player) => isThere(player) && player.id !== state.host && state.seating.includes(player.id),
  );
  return guests.length > 0 && guests.every((guest) => guest.ready);
}

/** Nobody has to say that they are ready at a table that runs itself. It doesn't deal on for those who have wandered off. */
function strangerWaits(state: TableState): boolean {
  if (!runsItself(state) || statusOf(state) === "playing" || (state.editing && !state.isPublic)) return false;
  const waits = (player: Player): boolean =>
    isThere(player) &&
    player.id !== state.creator &&
    state.seating.includes(player.id) &&
    player.timeouts < IDLE_TIMEOUTS;
  return state.players.some(waits);
}

/** The wait for the host begins when a round ends or a first guest comes. Only what the host does starts it again. */
function restartsHostWait(before: TableState, state: TableState, entry: Entry): boolean {
  switch (entry.type) {
    case "moved":
    case "picked":
      return statusOf(state) === "over";
    case "joined":
      return entry.bot !== null || (entry.visitor === undefined && before.players.filter(isPerson).length < 2);
    case "left":
      return findPlayer(before, entry.player)?.bot != null;
    case "arrived":
      return entry.player === state.host && findPlayer(before, entry.player)?.away === true;
    case "removed":
    case "let-in":
      return true;
    case "upgraded":
    case "nonce":
    case "departed":
    case "away":
      return false;
    default:
      return !("player" in entry) || entry.player === state.host;
  }
}

/** The standings with the match that has just been won. */
function withFinishedMatch(state: TableState, at: number): TableState {
  const { players, champions, scores, game } = state;
  const played = new Set([...champions, ...(game?.seats ?? []), ...scores.flatMap(({ seats }) => seats)]);
  const contestants = players
    .filter(({ id, wins, left }) => !left && (played.has(id) || wins > 0))
    .map(({ id, name, avatar, bot }) => ({ id, name, ...(avatar && { avatar }), bot, won: champions.includes(id) }));
  return { ...state, standings: withMatch(state.standings, { at, contestants, namesAreGiven: state.isPublic }) };
}

/** The state after one more entry. */
export function apply(before: TableState, entry: Entry): TableState {
  const seq = LEAVES_SEQ.has(entry.type) ? before.seq : before.seq + 1;
  let state = withWalkover(applyFact({ ...before, entries: before.entries + 1, seq }, entry));
  const host = hostOf(state);
  if (host !== before.host || host !== state.host) state = { ...state, host, editing: false };
  if (state.logFormat > 1 && (host !== before.host || restartsHostWait(before, state, entry)))
    state = { ...state, hostQuietSince: entry.at };
  if (state.champions.length > 0 && before.champions.length === 0 && state.logFormat > 2)
    state = withFinishedMatch(state, entry.at);
  const readyAt = guestsAreReady(state) || strangerWaits(state) ? (state.readyAt ?? entry.at) : null;
  return readyAt === state.readyAt ? state : { ...state, readyAt };
}

/** The state that a whole log, from its first entry, leads to. */
export function replayLog([first, ...rest]: readonly Entry[]): TableState {
  if (first?.type !== "created") throw new Error("A table's log starts with its creation.");
  return rest.reduce(apply, created(first));
}

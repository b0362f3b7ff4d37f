import { commitmentOf } from "../engine/records/record.ts";
import {
  arrived,
  avatarChosen,
  chatted,
  claimed,
  claimGranted,
  departed,
  idle,
  joined,
  left,
  loanEnded,
  removed,
  seated,
  transferred,
} from "./apply-people.ts";
import { calledOff, configured, dealt, moved, picked, resumed } from "./apply-play.ts";
import { TABLE_FORMAT, type Entry } from "./entries.ts";
import { withWalkover } from "./match.ts";
import { upgradeSettings } from "./settings.ts";
import { BLANK_TABLE, findPlayer, isThere, statusOf, update, type PlayerId, type TableState } from "./state.ts";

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

/** These name a player, but are no sign of life. */
const UNASKED: ReadonlySet<Entry["type"]> = new Set(["nonce", "departed", "away"]);

function checkFormat(format: number): number {
  if (format > TABLE_FORMAT) throw new Error("This table was written to by a newer version of One Card.");
  return format;
}

function applyFact(state: TableState, entry: Entry): TableState {
  switch (entry.type) {
    case "created":
      throw new Error("The log creates its table twice.");
    case "upgraded":
      return { ...state, logFormat: checkFormat(entry.format) };
    case "joined":
      return joined(state, entry);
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
    case "avatar-chosen":
      return avatarChosen(state, entry);
    case "seated":
      return seated(state, entry.player, entry.sits);
    case "gave-way":
      return update(seated(state, entry.player, false), entry.player, () => ({ gaveWay: true }));
    case "ready":
    case "unready":
      return update(state, entry.player, () => ({ ready: entry.type === "ready" }));
    case "editing":
      return { ...state, editing: entry.editing };
    case "configured":
      return configured(state, entry);
    case "nonce":
      return update(state, entry.player, () => ({ nonce: entry.nonce }));
    case "dealt":
      return dealt(state, entry);
    case "moved":
      return moved(state, entry);
    case "picked":
      return picked(state, entry);
    case "called-off":
      return calledOff(state, entry);
    case "resumed":
      return resumed(state, entry);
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
      return update(state, entry.player, () => ({
        claims: null,
        ...(entry.by === state.host && { askedFor: [] }),
      }));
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

/** Whether the wait for the host starts again: they have done something, a round has ended, or someone is new. */
function restartsHostWait(state: TableState, entry: Entry): boolean {
  if (entry.type === "moved" || entry.type === "picked") return statusOf(state) === "over";
  if (entry.type === "joined" || entry.type === "removed" || !("player" in entry)) return entry.type !== "upgraded";
  return entry.player === state.host && !UNASKED.has(entry.type);
}

/** The state after one more entry. */
export function apply(before: TableState, entry: Entry): TableState {
  const seq = LEAVES_SEQ.has(entry.type) ? before.seq : before.seq + 1;
  let state = withWalkover(applyFact({ ...before, entries: before.entries + 1, seq }, entry));
  const host = hostOf(state);
  if (host !== before.host || host !== state.host) state = { ...state, host, editing: false };
  if (state.logFormat > 1 && (host !== before.host || restartsHostWait(state, entry)))
    state = { ...state, hostQuietSince: entry.at };
  const readyAt = guestsAreReady(state) ? (state.readyAt ?? entry.at) : null;
  return readyAt === state.readyAt ? state : { ...state, readyAt };
}

/** The state that a whole log, from its first entry, leads to. */
export function replayLog([first, ...rest]: readonly Entry[]): TableState {
  if (first?.type !== "created") throw new Error("A table's log starts with its creation.");
  const { format, online, settings, secret, botSeed } = first;
  const created: TableState = {
    ...BLANK_TABLE,
    logFormat: checkFormat(format),
    online,
    settings: upgradeSettings(settings),
    secret,
    nextCommitment: commitmentOf(secret),
    botSeed,
  };
  return rest.reduce(apply, created);
}

import {
  accept,
  graceUntil,
  refuse,
  type Command,
  type Context,
  type Decision,
  type Newcomer,
  type Refused,
  type Request,
  type RequestOf,
  type Tick,
} from "../commands.ts";
import { decidePlayDuty, decidePlayRequest, decideSettings, inCurrentFormat, readSettings } from "../decide-play.ts";
import { clockRanBack } from "../duties.ts";
import { TABLE_FORMAT, type Entry, type Fact } from "../entries.ts";
import { cleanTextUpTo } from "../names.ts";
import type { TableLogic } from "../runner.ts";
import { DEFAULT_SETTINGS, type SettingsChange, type TableLimits } from "../settings.ts";
import { nextSeats, runsItself, seatLimit, statusOf, type ChatBody, type Player, type TableState } from "../state.ts";
import { apply, replayLog } from "./apply.ts";
import { approvedClaims, decideClaim, decideClaimAnswer, decideTransfer, takingBack } from "./decide-devices.ts";
import { decideJoin } from "./decide-join.ts";
import { decideIdle, decidePresence, decideRemove, decideRename } from "./decide-people.ts";
import { decideAddBot, decideOwnDeal, decideSeating, makeRoom } from "./decide-seats.ts";
import { nextDuty, ranThroughOutage } from "./duties.ts";
import { decideListing, hasPublicClock, PUBLIC_CLOCK } from "./listing.ts";
import { askerOf, mayAsk, type Asker } from "./powers.ts";
import { inSequence } from "./sequence.ts";

/** Strangers need a clock, and cards enough for all who sit. Those who are away give way to the new rules. */
function decideOnlineSettings(state: TableState, change: SettingsChange): Decision {
  const decision = decideSettings(state, state.isPublic ? { ...change, rulesName: "" } : change);
  const [fact] = decision.ok ? decision.facts : [];
  if (fact?.type !== "configured") return decision;
  const next = { ...state, settings: fact.settings };
  if (state.isPublic && !hasPublicClock(next.settings))
    return refuse("public-table", `A public table has a turn clock of at most ${PUBLIC_CLOCK.longest} seconds.`);
  if (runsItself(state) && nextSeats(next).length > seatLimit(next))
    return refuse("cannot-deal", `These rules have cards for ${seatLimit(next)} players at most.`);
  return accept(fact, ...makeRoom(next, 0));
}

/** Whether the table's waits must start again, because of an outage or a clock that was set back. */
function mustResume(
  state: TableState,
  { now, limits, reachableSince = -Infinity }: Omit<Context, "newSecret">,
): boolean {
  return clockRanBack(state, now, limits) || ranThroughOutage(state, reachableSince, limits);
}

function decideTick(state: TableState, tick: Tick, context: Context): Decision {
  if (mustResume(state, context)) return accept({ type: "resumed", graceUntil: graceUntil(context) });
  const duty = nextDuty(state);
  if (duty === null || duty.at > context.now) return accept();
  if (duty.type === "away")
    return accept({ type: "away", player: duty.player }, ...approvedClaims(state, duty.player, context));
  return duty.type === "deal" ? decideOwnDeal(state, context) : decidePlayDuty(state, duty, tick, context);
}

function decideNonce(state: TableState, player: Player, { commitment, nonce, next }: RequestOf<"nonce">): Decision {
  if (commitment !== state.nextCommitment) return refuse("wrong-commitment");
  if (player.nonce === nonce) return accept();
  return player.nonce === ""
    ? accept({ type: "nonce", player: player.id, nonce, ...(next && { next }) })
    : refuse("nonce-given");
}

/** A line that is still in the chat isn't added again. */
function decideChat(state: TableState, { id: player }: Player, body: ChatBody, ref: string | undefined): Decision {
  if (ref === undefined) return accept({ type: "chat", player, body });
  const repeats = state.chat.some((line) => line.player === player && line.ref === ref);
  return repeats ? accept() : accept({ type: "chat", player, body: { ...body, ref } });
}

function decideSay(state: TableState, player: Player, said: RequestOf<"say">, { chatLength }: TableLimits): Decision {
  if (state.isPublic) return refuse("public-table", "A public table has reactions in place of chat.");
  const text = cleanTextUpTo(said.text, chatLength);
  if (!text) return refuse("bad-chat", `A message has 1 to ${chatLength} characters.`);
  return decideChat(state, player, { type: "say", text }, said.id);
}

function decideReady(state: TableState, player: Player, type: "ready" | "unready"): Decision {
  if (statusOf(state) === "playing") return refuse("round-in-progress");
  return player.ready === (type === "ready") ? accept() : accept({ type, player: player.id });
}

/** Saying so again shows that the host is still at it. */
function decideEditing(state: TableState, editing: boolean): Decision {
  return statusOf(state) !== "playing" && (editing || state.editing) ? accept({ type: "editing", editing }) : accept();
}

/** Nobody sees a screen that is off, so it would be a way in that the host can't close. */
function decideLock(state: TableState, locked: boolean): Decision {
  if (state.locked === locked) return accept();
  const dark = state.players.filter(({ visitor, present }) => locked && visitor === "screen" && !present);
  return accept({ type: "locked", locked }, ...dark.map(({ id }): Fact => ({ type: "left", player: id })));
}

function decideRequest(state: TableState, asker: Asker, request: Request, context: Context): Decision {
  const { player } = asker;
  const { limits } = context;
  if (player.visitor && request.type !== "leave") return refuse("not-seated");
  // A move is judged by its seat, once it is known to be no repeat.
  if (request.type !== "move" && !mayAsk(asker.role, request.type)) return refuse("not-host");
  switch (request.type) {
    case "move":
    case "choose-avatar":
    case "end-circle":
    case "start":
    case "call-off":
      return decidePlayRequest(state, player, request, context);
    case "nonce":
      return decideNonce(state, player, request);
    case "say":
      return decideSay(state, player, request, limits);
    case "react":
      return decideChat(state, player, { type: "react", reaction: request.reaction }, request.id);
    case "rename":
      return decideRename(state, player, request.name, limits);
    case "sit":
    case "stand":
      return decideSeating(state, player, request.type === "sit");
    case "ready":
    case "unready":
      return decideReady(state, player, request.type);
    case "leave":
      return decideRemove(state, asker, player.id);
    case "mark-idle":
      return decideIdle(state, player, request.player, context);
    case "back":
      return accept();
    case "claim":
      return decideClaim(state, player, request.name, limits);
    case "answer-claim":
      return decideClaimAnswer(state, asker, request, context);
    case "editing":
      return decideEditing(state, request.editing);
    case "configure":
      return decideOnlineSettings(state, request.settings);
    case "add-bot":
      return decideAddBot(state, request.level);
    case "remove":
      return decideRemove(state, asker, request.player);
    case "let-in":
      return state.removed.some(({ id }) => id === request.player)
        ? accept({ type: "let-in", player: request.player })
        : accept();
    case "lock":
      return decideLock(state, request.locked);
    case "drop-in":
      return state.dropIn === request.allowed ? accept() : accept({ type: "drop-in", allowed: request.allowed });
    case "list":
      return decideListing(state, request.listed, context.openTables);
  }
}

/** Someone who was marked idle is back with any request but those that a page sends by itself. */
function decideAsked(state: TableState, command: Extract<Command, { type: "request" }>, context: Context): Decision {
  const { request } = command;
  const asker = askerOf(state, command.player, command.key);
  if (asker === null) return refuse("unknown-player");
  const automatic = request.type === "nonce" || (request.type === "editing" && !request.editing);
  const back: Fact | null =
    takingBack(state, command.key, context) ??
    (asker.player.present && asker.player.away && !automatic
      ? { type: "arrived", player: command.player, graceUntil: graceUntil(context) }
      : null);
  if (back === null) return decideRequest(state, asker, request, context);
  return inSequence(state, context.now, [() => accept(back), (next) => decideAsked(next, command, context)]);
}

function decideCommand(state: TableState, command: Command, context: Context): Decision {
  const { now, limits } = context;
  switch (command.type) {
    case "request":
      return decideAsked(state, command, context);
    case "join":
      return decideJoin(state, command, context);
    case "presence":
      return decidePresence(state, command.player, command.present, graceUntil(context));
    case "offer-transfer": {
      const { player, key, codeHash } = command;
      const asker = askerOf(state, player, key);
      if (asker === null || asker.player.visitor) return refuse("unknown-player");
      return accept({ type: "transfer-offered", player, codeHash, expiresAt: now + limits.transferMs });
    }
    case "redeem-transfer":
      return decideTransfer(state, command.codeHash, command.key, now);
    case "tick":
      return decideTick(state, command, context);
  }
}

/** What a command adds to the log, or why it is refused. It changes nothing itself. */
export function decide(state: TableState, command: Command, context: Context): Decision {
  return inCurrentFormat(state, (current) => decideCommand(current, command, context));
}

export const ONLINE_LOGIC: TableLogic = { decide, apply, nextDuty, mustResume };

export interface Opening {
  readonly settings: SettingsChange;
  readonly listed?: boolean;
  readonly host: Newcomer;
}

/** The first entries of a new table, with its host seated, and the state they make. A stranger is dealt in with bots. */
export function openTable(
  { settings: change, listed = false, host }: Opening,
  context: Context,
): { ok: true; entries: Entry[]; state: TableState } | Refused {
  const { now: at, newSecret, openTables } = context;
  const settings = readSettings(DEFAULT_SETTINGS, change);
  if ("ok" in settings) return settings;
  const first: Entry = {
    type: "created",
    format: TABLE_FORMAT,
    online: true,
    settings,
    secret: newSecret(),
    botSeed: newSecret(),
    at,
  };
  const opening = inSequence(replayLog([first]), at, [
    (state) => decideJoin(state, host, context),
    (state) => decideListing(state, listed, openTables),
    (state) => (host.as === "stranger" ? decideOwnDeal(state, context) : accept()),
  ]);
  if (!opening.ok) return opening;
  const entries = [first, ...opening.facts.map((fact): Entry => ({ ...fact, at }))];
  return { ok: true, entries, state: replayLog(entries) };
}

import { InputError } from "../engine/errors.ts";
import { apply, replayLog } from "./apply.ts";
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
} from "./commands.ts";
import { decideClaim, decideClaimAnswer, decideLoanEnd, decideOffer, decideTransfer } from "./decide-devices.ts";
import {
  decideAddBot,
  decideAvatar,
  decideIdle,
  decideJoin,
  decidePresence,
  decideRemove,
  decideRename,
  decideSeating,
} from "./decide-people.ts";
import { decideArrangement, decideCallOff, decideDeal, decideMove, decideTick } from "./decide-play.ts";
import { TABLE_FORMAT, type Entry, type Fact } from "./entries.ts";
import { decideListing, hasPublicClock, PUBLIC_CLOCK } from "./listing.ts";
import { cleanTextUpTo } from "./names.ts";
import { askerOf, mayAsk, type Asker } from "./powers.ts";
import {
  changeSettings,
  changesFixedSetting,
  DEFAULT_SETTINGS,
  type Settings,
  type SettingsChange,
  type TableLimits,
} from "./settings.ts";
import { statusOf, type ChatBody, type Player, type TableState } from "./state.ts";

export type { Context };

function readSettings(settings: Settings, change: SettingsChange): Settings | Refused {
  try {
    return changeSettings(settings, change);
  } catch (error) {
    if (error instanceof InputError) return refuse("bad-settings", error.message);
    throw error;
  }
}

function decideSettings(state: TableState, change: SettingsChange): Decision {
  const settings = readSettings(state.settings, state.isPublic ? { ...change, rulesName: "" } : change);
  if ("ok" in settings) return settings;
  if (state.isPublic && !hasPublicClock(settings))
    return refuse("public-table", `A public table has a turn clock of at most ${PUBLIC_CLOCK.longest} seconds.`);
  if (statusOf(state) === "playing" && changesFixedSetting(state.settings, settings))
    return refuse("round-in-progress");
  return JSON.stringify(settings) === JSON.stringify(state.settings)
    ? accept()
    : accept({ type: "configured", settings });
}

function decideNonce(state: TableState, player: Player, { commitment, nonce }: RequestOf<"nonce">): Decision {
  if (commitment !== state.nextCommitment) return refuse("wrong-commitment");
  if (player.nonce === nonce) return accept();
  return player.nonce === "" ? accept({ type: "nonce", player: player.id, nonce }) : refuse("nonce-given");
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

function decideRequest(state: TableState, asker: Asker, request: Request, context: Context): Decision {
  const { player } = asker;
  const { limits } = context;
  // A move is judged by its seat, once it is known to be no repeat.
  if (request.type !== "move" && !mayAsk(asker.role, request.type)) return refuse("not-host");
  switch (request.type) {
    case "move":
      return decideMove(state, player, request, context.now);
    case "nonce":
      return decideNonce(state, player, request);
    case "say":
      return decideSay(state, player, request, limits);
    case "react":
      return decideChat(state, player, { type: "react", reaction: request.reaction }, request.id);
    case "rename":
      return decideRename(state, player, request.name, limits);
    case "choose-avatar":
      return decideAvatar(player, request.avatar);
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
      return decideClaim(state, asker, request.name, limits);
    case "answer-claim":
      return decideClaimAnswer(state, asker, request, context);
    case "end-loan":
      return decideLoanEnd(asker, request.keep);
    case "start":
      return decideDeal(state, context.newSecret());
    case "call-off":
      return decideCallOff(state, player, request.round);
    case "editing":
      return decideEditing(state, request.editing);
    case "configure":
      return decideSettings(state, request.settings);
    case "add-bot":
      return decideAddBot(state, request.level);
    case "remove":
      return decideRemove(state, asker, request.player);
    case "let-in":
      return state.removed.some(({ id }) => id === request.player)
        ? accept({ type: "let-in", player: request.player })
        : accept();
    case "lock":
      return state.locked === request.locked ? accept() : accept({ type: "locked", locked: request.locked });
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
  if (!asker.player.present || !asker.player.away || automatic) return decideRequest(state, asker, request, context);

  const back: Fact = { type: "arrived", player: command.player, graceUntil: graceUntil(context) };
  const decision = decideAsked(apply(state, { ...back, at: context.now }), command, context);
  return decision.ok ? accept(back, ...decision.facts) : decision;
}

function decideCommand(state: TableState, command: Command, context: Context): Decision {
  const { now, limits, newSecret } = context;
  switch (command.type) {
    case "request":
      return decideAsked(state, command, context);
    case "join":
      return decideJoin(state, command, limits);
    case "seat-bot":
      return decideAddBot(state, command.level, command.name);
    case "presence":
      return decidePresence(state, command.player, command.present, graceUntil(context));
    case "offer-transfer": {
      const asker = askerOf(state, command.player, command.key);
      return asker ? decideOffer(asker, command.codeHash, now + limits.transferMs) : refuse("unknown-player");
    }
    case "redeem-transfer":
      return decideTransfer(state, command.codeHash, command.key, now);
    case "arrange":
      return decideArrangement(state, command.arrangement, newSecret());
    case "tick":
      return decideTick(state, command, context);
  }
}

/** What a command adds to the log, or why it is refused. It changes nothing itself. */
export function decide(state: TableState, command: Command, context: Context): Decision {
  const decision = decideCommand(state, command, context);
  if (state.logFormat === TABLE_FORMAT || !decision.ok || decision.facts.length === 0) return decision;
  return accept({ type: "upgraded", format: TABLE_FORMAT }, ...decision.facts);
}

export interface Opening {
  readonly online: boolean;
  readonly settings: SettingsChange;
  readonly listed?: boolean;
  readonly host: Newcomer;
}

/** The first entries of a new table, with its host seated, and the state they make. */
export function openTable(
  { online, settings: change, listed = false, host }: Opening,
  { now: at, limits, newSecret, openTables }: Context,
): { ok: true; entries: Entry[]; state: TableState } | Refused {
  const settings = readSettings(DEFAULT_SETTINGS, change);
  if ("ok" in settings) return settings;
  const created: Entry = {
    type: "created",
    format: TABLE_FORMAT,
    online,
    settings,
    secret: newSecret(),
    botSeed: newSecret(),
    at,
  };
  const joins = decideJoin(replayLog([created]), host, limits);
  if (!joins.ok) return joins;
  const dated = (fact: Fact): Entry => ({ ...fact, at });
  const seated = [created, ...joins.facts.map(dated)];
  const listing = decideListing(replayLog(seated), listed, openTables);
  if (!listing.ok) return listing;
  const entries = [...seated, ...listing.facts.map(dated)];
  return { ok: true, entries, state: replayLog(entries) };
}

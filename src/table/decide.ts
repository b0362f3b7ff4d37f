import { InputError } from "../engine/errors.ts";
import { replayLog } from "./apply.ts";
import { accept, refuse, type Command, type Decision, type Refused, type Request, type RequestOf } from "./commands.ts";
import {
  decideAddBot,
  decideClaim,
  decideClaimAnswer,
  decideJoin,
  decidePresence,
  decideRemove,
  decideRename,
  decideSeating,
  decideTransfer,
} from "./decide-people.ts";
import { decideArrangement, decideDeal, decideMove, decideTick } from "./decide-play.ts";
import { TABLE_FORMAT, type Entry } from "./entries.ts";
import { cleanTextUpTo } from "./names.ts";
import {
  changeSettings,
  changesFixedSetting,
  DEFAULT_SETTINGS,
  type Settings,
  type SettingsChange,
  type TableLimits,
} from "./settings.ts";
import { findPlayer, statusOf, type Player, type TableState } from "./state.ts";

/** All that a decision takes from outside. */
export interface Context {
  readonly now: number;
  readonly limits: TableLimits;
  readonly newSecret: () => string;
}

const HOST_ONLY: ReadonlySet<Request["type"]> = new Set(["start", "configure", "add-bot", "remove", "answer-claim"]);

function readSettings(settings: Settings, change: SettingsChange): Settings | Refused {
  try {
    return changeSettings(settings, change);
  } catch (error) {
    if (error instanceof InputError) return refuse("bad-settings", error.message);
    throw error;
  }
}

function decideSettings(state: TableState, change: SettingsChange): Decision {
  const settings = readSettings(state.settings, change);
  if ("ok" in settings) return settings;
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

function decideSay(player: Player, written: string, { chatLength }: TableLimits): Decision {
  const text = cleanTextUpTo(written, chatLength);
  if (!text) return refuse("bad-chat", `A message has 1 to ${chatLength} characters.`);
  return accept({ type: "chat", player: player.id, body: { type: "say", text } });
}

function decideReady(state: TableState, player: Player): Decision {
  if (statusOf(state) === "playing") return refuse("round-in-progress");
  return player.ready ? accept() : accept({ type: "ready", player: player.id });
}

function decideRequest(state: TableState, player: Player, request: Request, context: Context): Decision {
  if (HOST_ONLY.has(request.type) && player.id !== state.host) return refuse("not-host");
  switch (request.type) {
    case "move":
      return decideMove(state, player, request, context.now);
    case "nonce":
      return decideNonce(state, player, request);
    case "say":
      return decideSay(player, request.text, context.limits);
    case "react":
      return accept({ type: "chat", player: player.id, body: { type: "react", reaction: request.reaction } });
    case "rename":
      return decideRename(state, player, request.name, context.limits);
    case "sit":
    case "stand":
      return decideSeating(state, player, request.type === "sit");
    case "ready":
      return decideReady(state, player);
    case "leave":
      return decideRemove(state, player.id);
    case "claim":
      return decideClaim(state, player, request.name, context.limits);
    case "start":
      return decideDeal(state, context.newSecret());
    case "configure":
      return decideSettings(state, request.settings);
    case "add-bot":
      return decideAddBot(state, request.level);
    case "remove":
      return decideRemove(state, request.player);
    case "answer-claim":
      return decideClaimAnswer(state, request);
  }
}

/** What a command adds to the log, or why it is refused. It changes nothing itself. */
export function decide(state: TableState, command: Command, context: Context): Decision {
  const { now, limits, newSecret } = context;
  switch (command.type) {
    case "request": {
      const player = findPlayer(state, command.player);
      return player ? decideRequest(state, player, command.request, context) : refuse("unknown-player");
    }
    case "join":
      return decideJoin(state, command.name, command.key, limits);
    case "seat-bot":
      return decideAddBot(state, command.level, command.name);
    case "presence":
      return decidePresence(state, command.player, command.present, now + limits.awayMs);
    case "offer-transfer": {
      const { player, codeHash } = command;
      if (!findPlayer(state, player)) return refuse("unknown-player");
      return accept({ type: "transfer-offered", player, codeHash, expiresAt: now + limits.transferMs });
    }
    case "redeem-transfer":
      return decideTransfer(state, command.codeHash, command.key, now);
    case "arrange":
      return decideArrangement(state, command.arrangement, newSecret());
    case "tick":
      return decideTick(state, command, now, newSecret);
  }
}

export interface Opening {
  readonly online: boolean;
  readonly settings: SettingsChange;
  readonly host: { readonly name: string; readonly key: string | null };
}

/** The first entries of a new table, with its host seated, and the state they make. */
export function openTable(
  { online, settings: change, host }: Opening,
  { now: at, limits, newSecret }: Context,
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
  const joins = decideJoin(replayLog([created]), host.name, host.key, limits);
  if (!joins.ok) return joins;
  const entries = [created, ...joins.facts.map((fact): Entry => ({ ...fact, at }))];
  return { ok: true, entries, state: replayLog(entries) };
}

import { createInterface } from "node:readline";
import { redeemCode, seatCode, serverInfo, type Answer } from "../client/api.ts";
import { Connection, type ConnectionState } from "../client/connection.ts";
import { quote } from "../engine/errors.ts";
import { nameIn } from "../presenter/people.ts";
import { baseOf, formatLink, isTableId, parseCode, parseLink, type Link } from "../protocol/links.ts";
import { PROTOCOL, type Admission, type ServerInfo } from "../protocol/messages.ts";
import { readBot } from "../system/bot-list.ts";
import { defaultDataFolder } from "../system/data-folder.ts";
import { checkWritable } from "../system/files.ts";
import { chosenLanguage } from "../system/language-option.ts";
import { UsageError, valueOf } from "../system/usage.ts";
import { cleanText } from "../table/names.ts";
import { invite } from "./actions.ts";
import { commandLine } from "./advice.ts";
import { BotWorker } from "./bot-worker.ts";
import { AlertQueue, LEFT, openContext, toPlay, type Online } from "./context.ts";
import { removeIfThere } from "./data-files.ts";
import { invitation, linkForOthers, type Address } from "./invite.ts";
import { playUntilEnd, wantsPlain, type CommonFlags } from "./launch.ts";
import { nameOfBot, playAsBot } from "./own-bots.ts";
import { joinOrAskForSeat } from "./ask-for-seat.ts";
import { postTableAlerts } from "./table-alerts.ts";
import { Tokens, type TokenFile } from "./tokens.ts";
import { loadWording, type Wording } from "./wording.ts";

export interface JoinFlags extends CommonFlags {
  readonly server?: string;
  readonly watch?: boolean;
  readonly bot?: string;
}

/** A seat's code gives a token as well as the table, and so does making a table. */
type Entrance = Address & { readonly token?: string };

const CONNECT_MS = 20_000;
const ERRORS: Partial<Record<ConnectionState, string>> = {
  outdated: "This server runs another version of One Card: update the one that is older.",
  gone: "There is no such table: check the link, or ask for a new one.",
  "over-quota": "This site has used up its free plan for today: play on after midnight UTC.",
  full: "This table has no room for more watchers just now: try again later.",
};

export function readServer(server: string): string {
  const base = baseOf(server.includes("://") ? server : `http://${server}`);
  if (base === null) throw new UsageError(`${quote(server)} is not a web address.`);
  return base;
}

export async function checkedServer(base: string): Promise<ServerInfo> {
  const server = valueOf(await serverInfo(base));
  if (server.protocol !== PROTOCOL) throw new UsageError(ERRORS.outdated);
  return server;
}

function readLink(text: string, server: string | undefined): Link {
  const link = parseLink(text);
  if (link) return link;
  const code = parseCode(text);
  if (code === null) {
    throw new UsageError(
      `${quote(text)} is neither a table's link, which ends in /#/t/ and 32 characters, nor its short code.`,
    );
  }
  if (server === undefined)
    throw new UsageError("A code needs the game's address too, as in --server 192.168.1.20:3000.");
  return { base: readServer(server), code };
}

async function follow(link: Link): Promise<Entrance> {
  const { base } = link;
  if ("table" in link) return link;
  const found = valueOf(await redeemCode(base, link.code));
  if (!isTableId(found.table)) throw new UsageError(ERRORS.gone);
  return { ...found, base };
}

/** Null if the token names nobody any more. */
async function connect({ base, table }: Address, token?: string): Promise<Connection | null> {
  const connection = new Connection({ base, table, token });
  const timer = setTimeout(() => connection.close(), CONNECT_MS);
  const ready = await connection.ready();
  clearTimeout(timer);
  const { state } = connection.status();
  if (ready) return connection;
  if (state === "removed") return null;
  throw new UsageError(ERRORS[state] ?? `${base} answers, but lets no WebSocket through.`);
}

/** Null at the end of input. */
async function askName({ t }: Wording): Promise<string | null> {
  process.stderr.write(`${t("askName")} `);
  const lines = createInterface({ input: process.stdin, terminal: false });
  const { value } = await (lines[Symbol.asyncIterator]() as AsyncIterator<string, undefined>).next();
  lines.close();
  return value ?? null;
}

/** Tries the name that was given, or asks a person for one until the table takes it. */
export async function askUntilNamed(
  given: string | undefined,
  wording: Wording,
  enter: (name: string) => Promise<Answer<Admission>>,
): Promise<Admission & { readonly name: string }> {
  const asks = given === undefined && process.stdin.isTTY;
  for (;;) {
    const name = asks ? await askName(wording) : (given ?? wording.t("defaultName"));
    if (name === null) throw new UsageError("You need a name to sit down: type one, or give it with --name.");
    const answer = await enter(name);
    if (answer.ok || answer.code !== "bad-name" || !asks) return { ...valueOf(answer), name };
    process.stderr.write(`${wording.words.refusal("bad-name")}\n`);
  }
}

interface Joined {
  readonly connection: Connection;
  /** Missing for someone who only looks on. */
  readonly kept?: TokenFile;
}

async function joinOrRejoin(address: Entrance, tokens: Tokens, flags: JoinFlags, wording: Wording): Promise<Joined> {
  if (address.token !== undefined) {
    const connection = await connect(address, address.token);
    const view = connection?.view();
    if (connection && view) return { connection, kept: tokens.keep(nameIn(view, view.me), address.token) };
  }
  const earlier = flags.watch ? undefined : tokens.find(flags.name);
  const rejoined = earlier && (await connect(address, earlier.token));
  if (rejoined) return { connection: rejoined, kept: earlier };
  // By its old token the table knows a device that was removed.
  const admitted = flags.watch
    ? undefined
    : await askUntilNamed(flags.name, wording, (name) =>
        joinOrAskForSeat(address, name, earlier?.token, wording.language),
      );
  if (earlier) removeIfThere(earlier.path);
  const kept = admitted && tokens.keep(admitted.name, admitted.token);
  const connection = await connect(address, kept?.token);
  if (connection === null) throw new UsageError("The host has removed you from this table.");
  return { connection, kept };
}

function onlineParts(address: Address, server: ServerInfo, { connection, kept }: Joined, wording: Wording): Online {
  const { base, table } = address;
  return {
    link: linkForOthers(address, server),
    invitation: () => invitation(address, server, wording),
    pendingChat: connection.pendingChat,
    connected: () => connection.status().state === "connected",
    confirmed: () => toPlay(connection.confirmed() ?? connection.view()),
    async transferLink() {
      const answer = kept && (await seatCode(base, table, kept.token));
      return answer?.ok ? formatLink({ base, code: cleanText(answer.value.code) }) : null;
    },
  };
}

interface Sitting {
  /** Whether play starts with the invitation on show. */
  readonly invites?: boolean;
  /** Where the server stops with this command: the command that starts it again. */
  readonly serve?: string;
}

/** Plays at an online table until the player quits, or it is over for them. */
export async function sitAt(
  address: Entrance,
  server: ServerInfo,
  flags: JoinFlags,
  wording: Wording,
  { invites = false, serve }: Sitting = {},
): Promise<void> {
  const link = formatLink({ base: address.base, table: address.table });
  const tokens = new Tokens(flags.data ?? defaultDataFolder(), link);
  const joined = await joinOrRejoin(address, tokens, flags, wording);
  const { connection, kept } = joined;
  const botWorker = new BotWorker();
  const online = onlineParts(address, server, joined, wording);
  const { hint, review } = botWorker;
  const context = openContext({ session: connection, wording, alerts: new AlertQueue(), online, hint, review });
  connection.subscribe(() => {
    if (["connected", "reconnecting"].includes(connection.status().state)) return;
    // Play ends a moment later: if this is the answer to `leave`, that command ends play with its own reason.
    setImmediate(() => context.ending.abort());
  });
  try {
    const { bot } = flags;
    if (bot === undefined) await postTableAlerts(context, server.limits, wantsPlain(flags) ? "" : "/");
    const unattended = bot === undefined ? undefined : () => playAsBot(context, bot, botWorker.think);
    await playUntilEnd(context, flags, { first: invites ? await invite(context) : {}, unattended });
  } finally {
    connection.close();
    await botWorker.close();
  }

  const state = context.ending.signal.reason === LEFT ? "removed" : connection.status().state;
  if (kept && (context.ending.signal.reason === LEFT || state === "gone")) removeIfThere(kept.path);
  if (ERRORS[state]) throw new UsageError(ERRORS[state]);
  const { t } = wording;
  const join = commandLine(["join", link], { name: flags.name, bot: flags.bot, data: flags.data });
  const farewell =
    serve === undefined
      ? t(state === "stopped" ? "hostStopped" : "seatKept", { join })
      : t("serverStopped", { serve, join });
  if (kept) process.stderr.write(`${state === "removed" ? t("removed") : farewell}\n`);
}

export async function runJoin(text: string, flags: JoinFlags): Promise<void> {
  const wording = await loadWording(chosenLanguage(flags));
  checkWritable(flags.record);
  const link = readLink(text, flags.server);
  const server = await checkedServer(link.base);
  const bot = flags.bot === undefined ? undefined : readBot(flags.bot);
  await sitAt(await follow(link), server, { ...flags, bot, name: flags.name ?? (bot && nameOfBot(bot)) }, wording);
}

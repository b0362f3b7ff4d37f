import { createInterface } from "node:readline";
import { joinTable, redeemCode, seatCode, serverInfo, type Answer } from "../client/api.ts";
import { Connection, type ConnectionState } from "../client/connection.ts";
import { quote } from "../engine/errors.ts";
import { nameIn } from "../presenter/people.ts";
import { baseOf, formatLink, isTableId, parseCode, parseLink, type Link } from "../protocol/links.ts";
import { PROTOCOL } from "../protocol/messages.ts";
import { defaultDataFolder } from "../system/data-folder.ts";
import { chosenLanguage } from "../system/language-option.ts";
import { UsageError } from "../system/usage.ts";
import { cleanText } from "../table/names.ts";
import { BotWorker } from "./bot-worker.ts";
import { AlertQueue, LEFT, openContext, type Online } from "./context.ts";
import { checkRecordPath, playUntilEnd, type CommonFlags } from "./launch.ts";
import { Tokens, type KeptToken } from "./tokens.ts";
import { loadWording, type Wording } from "./wording.ts";

export interface JoinFlags extends CommonFlags {
  readonly server?: string;
  readonly watch?: boolean;
}

interface Address {
  readonly base: string;
  readonly table: string;
}

const CONNECT_MS = 20_000;
const ERRORS: Partial<Record<ConnectionState, string>> = {
  outdated: "This server runs another version of One Card: update the one that is older.",
  gone: "There is no such table: check the link, or ask for a new one.",
  full: "This table has no room for more watchers just now: try again later.",
};

function valueOf<Value>(answer: Answer<Value>): Value {
  if (answer.ok) return answer.value;
  throw new UsageError(cleanText(answer.message));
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
  const base = baseOf(server.includes("://") ? server : `http://${server}`);
  if (base === null) throw new UsageError(`${quote(server)} is not a web address.`);
  return { base, code };
}

/** A seat's code gives a token as well as the table. */
async function follow(link: Link): Promise<Address & { readonly token?: string }> {
  const { base } = link;
  if (valueOf(await serverInfo(base)).protocol !== PROTOCOL) throw new UsageError(ERRORS.outdated);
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

async function joinAsNew(
  { base, table }: Address,
  given: string | undefined,
  wording: Wording,
): Promise<[name: string, token: string]> {
  const asks = given === undefined && process.stdin.isTTY;
  for (;;) {
    const name = asks ? await askName(wording) : (given ?? wording.t("defaultName"));
    if (name === null) throw new UsageError("You need a name to sit down: type one, or give it with --name.");
    const answer = await joinTable(base, table, name);
    if (answer.ok || answer.code !== "bad-name" || !asks) return [name, valueOf(answer).token];
    process.stderr.write(`${wording.words.refusal("bad-name")}\n`);
  }
}

interface Joined {
  readonly connection: Connection;
  /** Missing for someone who only looks on. */
  readonly kept?: KeptToken;
}

async function joinOrRejoin(
  address: Address & { readonly token?: string },
  tokens: Tokens,
  flags: JoinFlags,
  wording: Wording,
): Promise<Joined> {
  if (address.token !== undefined) {
    const connection = await connect(address, address.token);
    const view = connection?.view();
    if (connection && view) return { connection, kept: tokens.keep(nameIn(view, view.me), address.token) };
  }
  const earlier = flags.watch ? undefined : tokens.find(flags.name);
  if (earlier) {
    const connection = await connect(address, earlier.token);
    if (connection) return { connection, kept: earlier };
    tokens.forget(earlier);
  }
  const kept = flags.watch ? undefined : tokens.keep(...(await joinAsNew(address, flags.name, wording)));
  const connection = await connect(address, kept?.token);
  if (connection === null) throw new UsageError("The host has removed you from this table.");
  return { connection, kept };
}

function onlineParts({ base, table }: Address, { connection, kept }: Joined): Online {
  return {
    link: formatLink({ base, table }),
    connected: () => connection.status().state === "connected",
    confirmed: () => connection.confirmed() ?? connection.view(),
    async transferLink() {
      const answer = kept && (await seatCode(base, table, kept.token));
      return answer?.ok ? formatLink({ base, code: cleanText(answer.value.code) }) : null;
    },
  };
}

export async function runJoin(text: string, flags: JoinFlags): Promise<void> {
  const wording = await loadWording(chosenLanguage(flags));
  checkRecordPath(flags);
  const address = await follow(readLink(text, flags.server));
  const link = formatLink({ base: address.base, table: address.table });
  const tokens = new Tokens(flags.data ?? defaultDataFolder(), link);
  const joined = await joinOrRejoin(address, tokens, flags, wording);
  const { connection, kept } = joined;
  const botWorker = new BotWorker();
  const online = onlineParts(address, joined);
  const context = openContext({ session: connection, wording, alerts: new AlertQueue(), online, hint: botWorker.hint });
  connection.subscribe(() => {
    if (!["connected", "reconnecting"].includes(connection.status().state)) context.ending.abort();
  });
  try {
    await playUntilEnd(context, flags);
  } finally {
    connection.close();
    await botWorker.close();
  }

  const state = context.ending.signal.reason === LEFT ? "removed" : connection.status().state;
  if (kept && (state === "removed" || state === "gone")) tokens.forget(kept);
  if (ERRORS[state]) throw new UsageError(ERRORS[state]);
  const lastLine = state === "removed" ? wording.t("removed") : wording.t("seatKept", { link: `'${link}'` });
  if (kept) process.stderr.write(`${lastLine}\n`);
}

// The HTTP calls that go with a table's socket: making, joining and sharing a table.
import { isObject } from "../engine/errors.ts";
import type { RoundRecord } from "../engine/records/record.ts";
import type { HttpView } from "../protocol/http-view.ts";
import { isLoopback, isPrivate } from "../protocol/links.ts";
import type { Admission, CodeTarget, ErrorCode, IssuedCode, ListedTable, ServerInfo } from "../protocol/messages.ts";
import type { AvatarId } from "../table/avatars.ts";
import { randomHex } from "../table/random.ts";
import type { SettingsChange } from "../table/settings.ts";

export interface Failure {
  readonly ok: false;
  /** `unreachable`: nothing answered. `no-server`: something else answered, such as a host of static files. */
  readonly code: ErrorCode | "unreachable" | "no-server";
  /** An English sentence. */
  readonly message: string;
}

/** These calls never reject. */
export type Answer<Value> = { readonly ok: true; readonly value: Value } | Failure;

export interface NewTable {
  readonly name: string;
  readonly avatar?: AvatarId;
  readonly settings?: SettingsChange;
  readonly password?: string;
  /** Lists it among the server's open tables. */
  readonly listed?: boolean;
  readonly as?: "screen";
}

const TIMEOUT_MS = 15_000;
const RETRY_DELAYS_MS = [300, 1000, 2000];

interface Call {
  readonly body?: object;
  readonly token?: string;
}

async function call<Value>(base: string, path: string, { body, token }: Call = {}): Promise<Answer<Value>> {
  let response: Response;
  let text: string;
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), TIMEOUT_MS);
  try {
    response = await fetch(`${base}/api/${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        ...(body && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: request.signal,
    });
    text = await response.text();
  } catch {
    return { ok: false, code: "unreachable", message: `Nothing answers at ${base}.` };
  } finally {
    clearTimeout(timer);
  }
  const value = readJson(text);
  if (response.ok && value !== undefined) return { ok: true, value: value as Value };
  if (isObject(value) && typeof value.error === "string" && typeof value.message === "string") {
    return { ok: false, code: value.error as ErrorCode, message: value.message };
  }
  // Cloudflare's own page for a Worker that has had its day's requests.
  if (response.status === 429 && /\b1027\b/.test(text)) {
    return { ok: false, code: "over-quota", message: `The site at ${base} has used up its free plan for today.` };
  }
  // A proxy answers so for a server that is down or busy.
  if (response.status >= 500 || [408, 425, 429].includes(response.status)) {
    return { ok: false, code: "unreachable", message: `The server at ${base} is down or busy.` };
  }
  return noServer(base);
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function noServer(base: string): Failure {
  return { ok: false, code: "no-server", message: `There is no One Card server at ${base}.` };
}

/** For calls that do no harm when they arrive twice. */
async function callWithRetries<Value>(base: string, path: string, options?: Call): Promise<Answer<Value>> {
  let answer = await call<Value>(base, path, options);
  for (const delay of RETRY_DELAYS_MS) {
    if (answer.ok || (answer.code !== "unreachable" && answer.code !== "unavailable")) break;
    await new Promise((resolve) => setTimeout(resolve, delay));
    answer = await call<Value>(base, path, options);
  }
  return answer;
}

export async function serverInfo(base: string): Promise<Answer<ServerInfo>> {
  const answer = await call<unknown>(base, "server");
  if (!answer.ok)
    return ["unreachable", "unavailable", "too-fast", "over-quota"].includes(answer.code) ? answer : noServer(base);
  return isObject(answer.value) && answer.value.name === "onecard" ? (answer as Answer<ServerInfo>) : noServer(base);
}

export function createTable(base: string, table: NewTable): Promise<Answer<Admission>> {
  return callWithRetries(base, "tables", { body: { ...table, socket: true } });
}

/**
 * Sits down, or watches if the table is full or playing. The token is made here, so that a retry takes no second seat.
 * A device that has been at this table gives its old one, by which the table knows if it was removed.
 */
export function joinTable(
  base: string,
  table: string,
  name: string,
  token = randomHex(32),
  avatar?: AvatarId,
  as?: "screen" | "claimant",
): Promise<Answer<Admission>> {
  return callWithRetries(base, `tables/${table}/seats`, { body: { name, avatar, token, as, socket: true } });
}

export function listedTables(base: string): Promise<Answer<ListedTable[]>> {
  return call(base, "open-tables");
}

/** Sits down at an open table that isn't among those to avoid. If there is none, it makes and lists this one. */
export function joinAnyTable(base: string, table: NewTable, avoid: readonly string[]): Promise<Answer<Admission>> {
  return call(base, "open-tables/seats", { body: { ...table, avoid, socket: true } });
}

/** The table's short code, for reading aloud. Ask again once it has expired. */
export function tableCode(base: string, table: string): Promise<Answer<IssuedCode>> {
  return callWithRetries(base, `tables/${table}/code`, { body: {} });
}

/** A code that works once, and lets another device play as this player. */
export function seatCode(base: string, table: string, token: string): Promise<Answer<IssuedCode>> {
  return callWithRetries(base, `tables/${table}/transfer`, { body: {}, token });
}

/** A table's code gives the table. A seat's code gives a token too, and is used up. */
export function redeemCode(base: string, code: string): Promise<Answer<Admission | { readonly table: string }>> {
  return callWithRetries(base, "codes", { body: { code, token: randomHex(32), socket: true } });
}

/** Where a code leads, without using it up. A seat's code gives the seat's player and name too. */
export function lookUpCode(base: string, code: string): Promise<Answer<CodeTarget>> {
  return callWithRetries(base, "codes", { body: { code, look: true } });
}

export function viewOf(base: string, table: string, token: string): Promise<Answer<HttpView>> {
  return callWithRetries(base, `tables/${table}`, { token });
}

/** The finished rounds, the first round first. A locked table asks for a token. */
export function tableRecords(base: string, table: string, token?: string): Promise<Answer<RoundRecord[]>> {
  return callWithRetries(base, `tables/${table}/records`, { token });
}

export interface Sharing {
  /** The base for links that others get. */
  readonly base: string;
  /** Who can open them. */
  readonly reach: "this-device" | "this-network" | "anyone";
}

function reachOf(base: string): Sharing["reach"] {
  return isLoopback(base) ? "this-device" : isPrivate(base) ? "this-network" : "anyone";
}

/** The server's public address, unless the one in use reaches further, as through a tunnel. */
export function sharing(base: string, { publicUrl }: Pick<ServerInfo, "publicUrl">): Sharing {
  const useOwn = publicUrl === null || (reachOf(publicUrl) !== "anyone" && !isLoopback(base));
  const shared = useOwn ? base : publicUrl;
  return { base: shared, reach: reachOf(shared) };
}

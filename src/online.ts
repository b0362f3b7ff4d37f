// `onecard/online`: a seat at an online table, for programs. Whatever is exported here is kept in every later version,
// so it shows little of the client behind it. docs/library.md describes it.
import type { Level } from "./bots/levels.ts";
import * as api from "./client/api.ts";
import { Connection } from "./client/connection.ts";
import type { Move } from "./engine/moves.ts";
import type { RoundRecord } from "./engine/records/record.ts";
import type { RulesInput } from "./engine/rules/rules.ts";
import type { View } from "./engine/view.ts";
import { baseOf, formatLink, parseLink } from "./protocol/links.ts";
import type { Request } from "./table/commands.ts";
import { sendMove } from "./table/session.ts";
import { seatNames } from "./table/view.ts";

const CONNECT_MS = 20_000;

/** The table can't be reached or joined. `code` is one of the server's error codes, or `bad-link` or `unreachable`. */
export class TableError extends Error {
  override readonly name: string = "TableError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export interface TableState {
  readonly status: "lobby" | "playing" | "over";
  /** Counts the deals. */
  readonly roundNumber: number;
  /** This player's view of the current or last round; null before the first. */
  readonly round: View | null;
  /** By seat of that round: who sits there, and their rounds won and points in this match. */
  readonly names: readonly string[];
  readonly wins: readonly number[];
  readonly totals: readonly number[];
  /** Whether this player has a seat for the next deal. */
  readonly seated: boolean;
  /** Once the round is over. */
  readonly record: RoundRecord | null;
  /** The names of those who have won the match; empty until someone has. */
  readonly champions: readonly string[];
  /** The latest lines. A line's `id` is above those before it. */
  readonly chat: readonly { readonly id: number; readonly name: string; readonly text: string }[];
}

/** A refusal's `code` is one of the rules' or of the server's. */
export type Answer = { readonly ok: true } | { readonly ok: false; readonly code: string };

/** A player's connection to a table. It reconnects and resends by itself, so a request is made exactly once. */
export interface OnlineTable extends AsyncIterable<TableState> {
  readonly link: string;
  /** Give it to `joinTable` to come back as the same player. It is a secret. */
  readonly token: string;
  state(): TableState;
  play(move: Move | string): Promise<Answer>;
  say(text: string): Promise<Answer>;
  /** Takes a seat from the next deal on. */
  sit(): Promise<Answer>;
  /** Between rounds. Once all but the host are ready, the table soon deals. */
  ready(): Promise<Answer>;
  /** For the host. `start` deals each round. */
  addBot(level: Level): Promise<Answer>;
  start(): Promise<Answer>;
  /** Gives the seat up, and disconnects. */
  leave(): Promise<Answer>;
  /** Disconnects, and keeps the seat. */
  close(): void;
}

function valueOf<Value>(answer: api.Answer<Value>): Value {
  if (answer.ok) return answer.value;
  throw new TableError(answer.code, answer.message);
}

function stateOf(connection: Connection): TableState {
  const view = connection.confirmed() ?? connection.view();
  const { status, roundNumber, round, record, players } = view;
  const inSeats = view.seats.map((id) => players.find((player) => player.id === id));
  return {
    status,
    roundNumber,
    round,
    names: seatNames(view),
    wins: inSeats.map((player) => player?.wins ?? 0),
    totals: inSeats.map((player) => player?.points ?? 0),
    seated: view.seating.some((id) => id === view.me),
    record,
    champions: seatNames({ seats: view.champions, players }),
    chat: view.chat.flatMap((line) => (line.type === "say" ? [{ id: line.id, name: line.name, text: line.text }] : [])),
  };
}

/** The state now, and the latest each time that it has changed, until the connection ends. */
async function* statesOf(connection: Connection): AsyncGenerator<TableState> {
  let seen = null;
  while (["connected", "reconnecting"].includes(connection.status().state)) {
    if (seen === connection.confirmed()) {
      let unsubscribe = (): void => undefined;
      await new Promise<void>((resolve) => (unsubscribe = connection.subscribe(resolve)));
      unsubscribe();
    } else {
      seen = connection.confirmed();
      yield stateOf(connection);
    }
  }
}

async function connect(base: string, table: string, token: string): Promise<OnlineTable> {
  const connection = new Connection({ base, table, token });
  const timer = setTimeout(() => connection.close(), CONNECT_MS);
  const ready = await connection.ready();
  clearTimeout(timer);
  const { state } = connection.status();
  if (state === "closed") throw new TableError("unreachable", `No WebSocket gets through to ${base}.`);
  if (state === "removed") throw new TableError("unknown-player", "The token names nobody at this table.");
  if (!ready) throw new TableError("unreachable", `The table refused the connection: ${state}.`);

  const send = (request: Request): Promise<Answer> => connection.send(request);
  return {
    link: formatLink({ base, table }),
    token,
    state: () => stateOf(connection),
    [Symbol.asyncIterator]: () => statesOf(connection),
    play: (move) => sendMove(connection, move),
    say: (text) => send({ type: "say", text }),
    sit: () => send({ type: "sit" }),
    ready: () => send({ type: "ready" }),
    addBot: (level) => send({ type: "add-bot", level }),
    start: () => send({ type: "start" }),
    leave: () => send({ type: "leave" }).finally(() => connection.close()),
    close: () => connection.close(),
  };
}

/** Sits down under this name, or watches if the table is full or playing; or comes back with a token. */
export async function joinTable(
  link: string,
  as: { readonly name: string } | { readonly token: string },
): Promise<OnlineTable> {
  const found = typeof link === "string" ? parseLink(link) : null;
  if (found === null)
    throw new TableError("bad-link", "A table's link ends in /#/t/ and 32 characters, or /#/c/ and its code.");
  const { base } = found;
  const { table } = "table" in found ? found : valueOf(await api.lookUpCode(base, found.code));
  return connect(base, table, "token" in as ? as.token : valueOf(await api.joinTable(base, table, as.name)).token);
}

export interface HostOptions {
  readonly name: string;
  readonly rules?: RulesInput;
  /** Where the server asks for one to make a table. */
  readonly password?: string;
}

/** Makes a table on the server at this address, and sits down as its host. */
export async function hostTable(server: string, { name, rules, password }: HostOptions): Promise<OnlineTable> {
  const base = typeof server === "string" ? baseOf(server) : null;
  if (base === null) throw new TableError("bad-link", "A server's address starts with http:// or https://.");
  const { table, token } = valueOf(await api.createTable(base, { name, settings: { rules }, password }));
  return connect(base, table, token);
}

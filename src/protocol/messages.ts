// What goes over the wire. The schemas that check it are in schemas.ts, which clients don't load.
import type { PresetName } from "../engine/rules/rules.ts";
import type { Outcome, Refused, Request } from "../table/commands.ts";
import type { OpenTables, TableLimits } from "../table/settings.ts";
import type { Player, PlayerId } from "../table/state.ts";
import type { Patch, WireView } from "./patch.ts";

/** Rises when a client of the version before could no longer play. */
export const PROTOCOL = 2;

/** The name of the meta tag in which the server tells its page which build it is. */
export const BUILD_META = "onecard-build";

export interface ServerInfo {
  readonly name: "onecard";
  readonly version: string;
  readonly protocol: number;
  /** Changes whenever the web game does. */
  readonly build: string;
  /** The address to give to others, if the host has set one or opened the server to the home network. */
  readonly publicUrl: string | null;
  /** Whether making a table takes a password. */
  readonly password: boolean;
  /** Whether it lists open tables, and for whom. */
  readonly openTables: OpenTables;
  readonly limits: TableLimits & {
    /** How long a table's short code lasts. */
    readonly codeMs: number;
    /** How long after its last use a table is deleted. */
    readonly keepMs: number;
  };
}

/** The errors that come from the server and not from a table. */
export type ServerErrorCode =
  | "bad-request"
  | "too-large"
  | "too-fast"
  | "not-found"
  | "no-such-table"
  | "token-needed"
  | "wrong-password"
  | "wrong-site"
  | "outdated"
  | "stopped";

export type ErrorCode = ServerErrorCode | Refused["code"];

export interface ErrorBody {
  readonly error: ErrorCode;
  readonly message: string;
}

/** Whoever holds the token is that player. */
export interface Admission {
  readonly table: string;
  readonly token: string;
  readonly player: PlayerId;
}

/** A table in the list of open tables. */
export interface ListedTable {
  readonly table: string;
  /** The host's name. */
  readonly host: string;
  readonly preset: PresetName | null;
  /** Whether the rules are more than that preset. Their name may be empty. */
  readonly houseRules: boolean;
  readonly rulesName: string;
  /** A round is under way, so a newcomer plays from the next. */
  readonly playing: boolean;
  readonly players: readonly Pick<Player, "name" | "avatar" | "bot">[];
  readonly freeSeats: number;
}

/** Where a code leads. A seat's code names the seat's holder too. */
export interface CodeTarget {
  readonly table: string;
  readonly player?: PlayerId;
  readonly name?: string;
}

export interface IssuedCode {
  readonly code: string;
  readonly expiresAt: number;
}

/** A socket's first message. Without a token it watches. */
export interface Hello {
  readonly type: "hello";
  readonly protocol: number;
  readonly build?: string;
  readonly token?: string | null;
}

export interface Welcome {
  readonly view: WireView;
  /** The server's clock. */
  readonly now: number;
  /** The client named a build, and the server has another. It may play on meanwhile. */
  readonly reload: boolean;
}

/** The client's name for a request, which its answer repeats. */
export type MessageId = number | string;

export type ServerMessage =
  /** The whole view: after the hello, and whenever no patch can tell a change. */
  | ({ readonly type: "state" } & Welcome)
  | { readonly type: "patch"; readonly patch: Patch }
  /** It brings any patch that is due, so that a move and its result arrive together. */
  | { readonly type: "answer"; readonly id: MessageId | null; readonly outcome: Outcome; readonly patch?: Patch }
  /** The server's clock: when asked, and when it may have jumped. */
  | { readonly type: "time"; readonly now: number }
  | { readonly type: "pong" }
  /** Why the server is about to close the socket. */
  | ({ readonly type: "bye" } & ErrorBody);

export type ClientMessage =
  | Hello
  | { readonly type: "request"; readonly id?: MessageId; readonly request: Request }
  | { readonly type: "time" | "ping" };

/** Written just so, a ping is answered without waking a table that sleeps. */
export const PING = '{"type":"ping"}';
export const PONG = '{"type":"pong"}';

export function socketUrl(base: string, table: string): string {
  return `${base.replace(/^http/, "ws")}/api/tables/${table}/socket`;
}

import { InputError } from "../engine/errors.ts";
import { isTurnMove, type Move } from "../engine/moves.ts";
import { parseMove } from "../engine/notation.ts";
import { checkMove } from "../engine/view.ts";
import { BUILD_META, PROTOCOL, socketUrl, type ErrorBody, type ErrorCode, type Welcome } from "../protocol/messages.ts";
import { applyPatch, fromWire, type Patch } from "../protocol/patch.ts";
import { createListeners } from "../table/listeners.ts";
import { refuse, type Outcome, type Request, type RequestOf } from "../table/commands.ts";
import { randomHex } from "../table/random.ts";
import { systemClock, type Clock } from "../table/runner.ts";
import type { TableSession } from "../table/session.ts";
import type { TableView } from "../table/view.ts";
import { serverInfo } from "./api.ts";
import { Outbox } from "./outbox.ts";
import { predict } from "./predict.ts";
import { ReconnectingSocket } from "./reconnecting-socket.ts";
import { Witness, type Witnessed, type WitnessLog } from "./witness.ts";

/**
 * All but the first three are final. `outdated`: the server speaks another protocol. `removed`: the token names nobody,
 * as after leaving, being removed, or the seat being given to someone else. `gone`: there is no such table. `stopped`: the
 * server has stopped for good, as when a terminal's host quits. `full` and `over-quota`: at the first try, the table had no
 * socket to spare, or the site had used up its free plan for the day; a connection that was once admitted keeps trying.
 */
export type ConnectionState =
  | "connecting"
  | "connected"
  | "reconnecting"
  | "outdated"
  | "removed"
  | "gone"
  | "stopped"
  | "full"
  | "over-quota"
  | "closed";

export interface ConnectionStatus {
  readonly state: ConnectionState;
  /** Whether there is a view yet. It stays when the socket drops. */
  readonly hasView: boolean;
  /** The server has another build of the page. The game goes on, and a reload keeps the seat. */
  readonly reload: boolean;
  /** It can't reconnect because the site has used up its free plan for the day. */
  readonly overQuota?: boolean;
}

export interface ConnectOptions {
  readonly base: string;
  readonly table: string;
  /** Without one, the connection only watches. */
  readonly token?: string;
  readonly witnessLog?: WitnessLog;
  readonly clock?: Clock;
}

/** A move on its way, and the moment of the round that it was made for. */
interface Intent {
  readonly move: Move;
  readonly roundNumber: number;
  readonly turnMoves: number;
}

export type PendingChat = RequestOf<"say" | "react">;

const FINAL_STATES: Partial<Record<ErrorCode, ConnectionState>> = {
  outdated: "outdated",
  stopped: "stopped",
  "unknown-player": "removed",
  "no-such-table": "gone",
  "bad-request": "gone",
};

const FINAL_AT_FIRST: typeof FINAL_STATES = { "table-full": "full", "over-quota": "over-quota" };

const FAILURES_BEFORE_ASKING = 3;

const inBrowser = typeof document !== "undefined";

/** One person's place at an online table. It reconnects, resends, gives nonces, and shows the player's own move at once. */
export class Connection implements TableSession {
  readonly #socket: ReconnectingSocket;
  readonly #outbox: Outbox<Intent | null>;
  readonly #witness: Witness;
  readonly #listeners = createListeners();
  #status: ConnectionStatus = { state: "connecting", hasView: false, reload: false };
  #ended = false;
  #confirmed: TableView | null = null;
  #shown: TableView | null = null;
  #pendingChat: readonly PendingChat[] = [];

  constructor({ base, table, token, witnessLog = new Map(), clock = systemClock }: ConnectOptions) {
    const build = inBrowser ? document.querySelector<HTMLMetaElement>(`meta[name=${BUILD_META}]`)?.content : undefined;
    this.#outbox = new Outbox(clock, () => this.#show());
    this.#witness = new Witness(witnessLog, (request) => this.#outbox.post(request, null));
    this.#socket = new ReconnectingSocket(
      socketUrl(base, table),
      { type: "hello", protocol: PROTOCOL, build, token },
      clock,
      {
        state: (welcome) => this.#welcomed(welcome),
        patch: (patch) => {
          this.#patch(patch);
          this.#show();
        },
        down: (error, times) => {
          this.#disconnected(error);
          // A socket that is refused outright doesn't say why, but a request does.
          if (error === null && times === FAILURES_BEFORE_ASKING) void this.#askWhy(base);
        },
      },
    );
    if (inBrowser) {
      addEventListener("online", this.check);
      addEventListener("offline", this.check);
      document.addEventListener("visibilitychange", this.check);
    }
  }

  /** The same object until something changes; `subscribe` tells of that too. */
  readonly status = (): ConnectionStatus => this.#status;

  /** Throws until `status().hasView`. */
  readonly view = (): TableView => {
    if (this.#shown === null) throw new Error("This connection has no view yet.");
    return this.#shown;
  };

  /** The view without the player's unanswered moves; null until there is one. */
  readonly confirmed = (): TableView | null => this.#confirmed;

  readonly subscribe = this.#listeners.subscribe;

  readonly now = (): number => this.#socket.now();

  /** Never rejects. The view is up to date by the time it resolves. */
  readonly send = (request: Request): Promise<Outcome> => {
    if (this.#ended) return Promise.resolve(this.#finalOutcome());
    if (request.type === "move") return this.#sendMove(request);
    if (request.type !== "say" && request.type !== "react") return this.#outbox.post(request, null);
    const outcome = this.#outbox.post({ ...request, id: request.id ?? randomHex(8) }, null);
    this.#show();
    return outcome;
  };

  /** The player's messages and reactions that aren't in the chat yet. The same list until `subscribe` tells of a change. */
  readonly pendingChat = (): readonly PendingChat[] => this.#pendingChat;

  /** Tests the socket now, or tries again without waiting. A page does so by itself when it wakes or comes online. */
  readonly check = (): void => this.#socket.check();

  /** Resolves to true once there is a view, or to false if there never will be. */
  ready(): Promise<boolean> {
    return new Promise((resolve) => {
      const settle = (): void => {
        if (!this.#status.hasView && !this.#ended) return;
        unsubscribe();
        resolve(this.#status.hasView);
      };
      const unsubscribe = this.subscribe(settle);
      settle();
    });
  }

  /** What this device saw of a round, to check its record against. */
  witnessed(roundNumber: number): Witnessed {
    return this.#witness.of(roundNumber);
  }

  /** Disconnects. The seat is kept. */
  close(): void {
    this.#end("closed");
  }

  #sendMove(request: RequestOf<"move">): Promise<Outcome> {
    let move: Move;
    try {
      move = parseMove(request.move);
    } catch (error) {
      if (error instanceof InputError) return Promise.resolve(refuse("bad-move", error.message));
      throw error;
    }
    const round = this.#shown?.round;
    const doubleTap = this.#outbox.pending.find(
      ({ request: sent }) =>
        sent.type === "move" &&
        sent.move === request.move &&
        (sent.seq === request.seq || (round != null && checkMove(round, move) !== null)),
    );
    if (doubleTap) return doubleTap.outcome;
    const intent = { move, roundNumber: this.#shown?.roundNumber ?? 0, turnMoves: round?.moves ?? 0 };
    const outcome = this.#outbox.post(request, intent);
    this.#show();
    return outcome;
  }

  #welcomed({ view, reload }: Welcome): void {
    this.#outbox.connected((request, answered) => {
      this.#socket.request(request, (outcome, patch) => {
        if (patch) this.#patch(patch);
        answered(outcome);
        this.#show();
      });
    });
    this.#confirm(fromWire(view));
    this.#status = { state: "connected", hasView: true, reload };
    this.#show();
  }

  #patch(patch: Patch): void {
    if (this.#confirmed !== null) this.#confirm(applyPatch(this.#confirmed, patch));
  }

  #confirm(view: TableView): void {
    this.#confirmed = view;
    this.#witness.see(view);
  }

  #disconnected(error: ErrorBody | null): void {
    const final =
      error && (FINAL_STATES[error.error] ?? (this.#status.hasView ? undefined : FINAL_AT_FIRST[error.error]));
    if (final) {
      this.#end(final);
      return;
    }
    this.#outbox.disconnected();
    if (this.#status.state === "connected") this.#status = { ...this.#status, state: "reconnecting" };
    if (error?.error === "over-quota") this.#status = { ...this.#status, overQuota: true };
    this.#show();
  }

  async #askWhy(base: string): Promise<void> {
    const answer = await serverInfo(base);
    if (answer.ok || answer.code !== "over-quota" || this.#ended || this.#status.state === "connected") return;
    this.#disconnected({ error: answer.code, message: answer.message });
  }

  #end(state: ConnectionState): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#status = { ...this.#status, state };
    this.#socket.close();
    this.#outbox.close(({ type }) => (type === "leave" && state === "removed" ? { ok: true } : this.#finalOutcome()));
    if (inBrowser) {
      removeEventListener("online", this.check);
      removeEventListener("offline", this.check);
      document.removeEventListener("visibilitychange", this.check);
    }
    this.#show();
  }

  #finalOutcome(): Outcome {
    return refuse(this.#status.state === "removed" ? "unknown-player" : "unavailable");
  }

  /** Shows the server's view with the unanswered moves on top, except those that the round has moved past. */
  #show(): void {
    let view = this.#confirmed;
    for (const { note: intent } of this.#outbox.pending) {
      if (intent === null || view?.roundNumber !== intent.roundNumber) continue;
      if (!isTurnMove(intent.move) || view.round?.moves === intent.turnMoves)
        view = predict(view, intent.move, this.now());
    }
    this.#shown = view;
    this.#pendingChat = this.#outbox.pending.flatMap(({ request }) => {
      if (request.type !== "say" && request.type !== "react") return [];
      return view?.chat.some(({ player, ref }) => player === view.me && ref === request.id) ? [] : [request];
    });
    this.#listeners.notify();
  }
}

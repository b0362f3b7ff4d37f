import type { TableState } from "../../table/state.ts";
import { ViewDiff } from "./view-diff.ts";
import type { OpenTable } from "../tables/table-cache.ts";
import type { SocketSession } from "./session.ts";

/** The sockets that this node has at one table. */
export class Broadcast {
  readonly table: OpenTable;
  readonly visits = new Set<SocketSession>();
  readonly close: () => void;
  #change: ViewDiff | null = null;

  /** `pushSoon` is told of each change, and must call `push`. */
  constructor(table: OpenTable, pushSoon: (room: Broadcast) => void) {
    this.table = table;
    this.close = table.runner.subscribe(() => pushSoon(this));
  }

  /** Null if nothing has happened since. */
  changeSince(shown: TableState): ViewDiff | null {
    const { state } = this.table.runner;
    if (shown === state) return null;
    if (this.#change?.before !== shown || this.#change.after !== state) this.#change = new ViewDiff(shown, state);
    return this.#change;
  }

  push(): void {
    for (const visit of this.visits) visit.push();
    // Kept until the next move, it would outlive the young generation, and cost more to collect than to make.
    this.#change = null;
  }
}

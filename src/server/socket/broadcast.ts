import type { TableState } from "../../table/state.ts";
import { Change } from "./view-diff.ts";
import type { OpenTable } from "../tables/table-cache.ts";
import type { Visit } from "./session.ts";

/** The sockets that this node has at one table. */
export class Room {
  readonly table: OpenTable;
  readonly visits = new Set<Visit>();
  readonly close: () => void;
  #change: Change | null = null;

  /** `pushSoon` is told of each change, and must call `push`. */
  constructor(table: OpenTable, pushSoon: (room: Room) => void) {
    this.table = table;
    this.close = table.runner.subscribe(() => pushSoon(this));
  }

  /** Null if nothing has happened since. */
  changeSince(shown: TableState): Change | null {
    const { state } = this.table.runner;
    if (shown === state) return null;
    if (this.#change?.before !== shown || this.#change.after !== state) this.#change = new Change(shown, state);
    return this.#change;
  }

  push(): void {
    for (const visit of this.visits) visit.push();
    // Kept until the next move, it would outlive the young generation, and cost more to collect than to make.
    this.#change = null;
  }
}

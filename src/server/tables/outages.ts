import type { NodeContext } from "../context.ts";

/** A check that is this late means that the node was frozen, or that its database or another node didn't answer. */
const LATE_MS = 1500;

/** Tells from a node's regular checks since when players have been able to reach their tables. */
export class Outages {
  readonly #context: NodeContext;
  #reachableSince: number;
  #passedAt: number;

  constructor(context: NodeContext) {
    this.#context = context;
    this.#reachableSince = this.#passedAt = context.clock.now();
  }

  /** After a freeze, a table's timer can fire before the next check does. */
  readonly reachableSince = (): number => (this.#isOverdue() ? this.#context.clock.now() : this.#reachableSince);

  /** A check has passed. Gives whether that ends an outage. */
  passed(): boolean {
    const ends = this.#isOverdue();
    this.#passedAt = this.#context.clock.now();
    if (ends) this.#reachableSince = this.#passedAt;
    return ends;
  }

  /** A clock that was set back counts as one. */
  #isOverdue(): boolean {
    const { clock, limits } = this.#context;
    const sinceMs = clock.now() - this.#passedAt;
    return sinceMs > limits.sweepMs + LATE_MS || sinceMs < -LATE_MS;
  }
}

// A node's periodic jobs. Every node runs all of them; the logs' unique keys keep anything from happening twice.
import type { Context } from "../context.ts";
import { DAY, MINUTE, SECOND } from "../limits/limits.ts";
import type { Presence } from "./presence.ts";
import type { TableCache } from "./table-cache.ts";
import { RENEW_LISTINGS_MS, type TableList } from "./table-list.ts";
import type { TableService } from "./table-service.ts";

/** How long a duty is left to the node that planned it, before another takes it over. */
const TAKEOVER_MS = 1500;
const HEARTBEATS_PER_LEASE = 4;
const DUE_AT_ONCE = 1000;
const CLEAN_UP_MS = 10 * MINUTE;

export class BackgroundJobs {
  readonly #context: Context;
  readonly #tables: TableCache;
  readonly #presence: Presence;
  readonly #list: TableList;
  readonly #running = new Set<Promise<void>>();

  constructor(context: Context, { tables, presence, list }: TableService) {
    this.#context = context;
    this.#tables = tables;
    this.#presence = presence;
    this.#list = list;
  }

  /** Resolves after the first round of each job, which is all the recovery that a restart needs. */
  async start(): Promise<void> {
    const { store, clock, limits, openTables } = this.#context;
    const leaseMs = limits.leaseSeconds * SECOND;
    await this.#every(leaseMs / HEARTBEATS_PER_LEASE, () => store.leases.renew(clock.now() + leaseMs));
    await this.#every(limits.sweepMs, () => this.#sweep());
    if (openTables !== "off") await this.#every(RENEW_LISTINGS_MS, () => this.#list.renew());
    await this.#every(CLEAN_UP_MS, () => this.#cleanUp());
  }

  /** Resolves once the running jobs are done. No more start once the node is closing. */
  async settled(): Promise<void> {
    await Promise.all(this.#running);
  }

  #every(periodMs: number, job: () => Promise<void>): Promise<void> {
    const { clock, report, closing } = this.#context;
    let cancel = (): void => undefined;
    closing.addEventListener("abort", () => cancel());
    const run = async (): Promise<void> => {
      const running = job().catch(report);
      this.#running.add(running);
      await running;
      this.#running.delete(running);
      if (!closing.aborted) cancel = clock.at(clock.now() + periodMs, () => void run());
    };
    return run();
  }

  /** Absence comes before duties, so that after an outage no clock runs out on people who couldn't be there. */
  async #sweep(): Promise<void> {
    this.#tables.unloadIdle();
    if (this.#tables.shared) await this.#catchUp();
    await this.#presence.sweep();
    if (!(await this.#hasSilentPeer())) this.#tables.reachable();
    await this.#wakeDue();
  }

  /** The players on a node that has missed its heartbeat can't move, though the clock may be running on this one. */
  async #hasSilentPeer(): Promise<boolean> {
    const { store, clock, limits } = this.#context;
    if (!this.#tables.shared) return false;
    const leaseMs = limits.leaseSeconds * SECOND;
    return store.leases.hasPeerExpiring(
      clock.now(),
      clock.now() + leaseMs - leaseMs / HEARTBEATS_PER_LEASE - TAKEOVER_MS,
    );
  }

  /** Notifications between nodes can be lost. */
  async #catchUp(): Promise<void> {
    const known = [...this.#tables.inMemory].map(([id, { runner }]) => ({ id, entries: runner.state.entries }));
    if (known.length === 0) return;
    const lengths = await this.#context.store.lengths(known.map(({ id }) => id));
    for (const { id, entries } of known) {
      const stored = lengths.get(id) ?? 0;
      if (stored < entries) this.#tables.drop(id, stored === 0 ? "no-such-table" : "unavailable");
    }
    await Promise.all([...lengths].map(([id, entries]) => this.#tables.catchUp(id, entries)));
  }

  async #wakeDue(): Promise<void> {
    const { store, clock, report, closing } = this.#context;
    const due = await store.due(clock.now() - (this.#tables.shared ? TAKEOVER_MS : 0), DUE_AT_ONCE);
    const wake = (id: string): Promise<void> =>
      this.#tables.use(id, ({ runner }) => {
        if (!closing.aborted) runner.wake();
      });
    await Promise.all(due.map((id) => wake(id).catch(report)));
  }

  async #cleanUp(): Promise<void> {
    const { store, clock, limits, log } = this.#context;
    const deleted = await store.deleteOld(clock.now() - limits.keepDays * DAY, clock.now());
    for (const id of deleted) this.#tables.drop(id, "no-such-table");
    if (deleted.length > 0) log.info({ tables: deleted.length }, "deleted old tables");
  }
}

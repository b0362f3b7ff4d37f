// A node's periodic jobs. Every node runs all of them; the logs' unique keys keep anything from happening twice.
import { ApiError } from "../../host/errors.ts";
import { keepMs, MINUTE, SECOND } from "../../host/limits.ts";
import type { TableId } from "../../host/ports.ts";
import { LEASE_SLACK_MS } from "../../host/presence.ts";
import { hasStandings } from "../../table/standings.ts";
import type { PlayerId } from "../../table/state.ts";
import type { NodeContext } from "../context.ts";
import { RENEW_LISTINGS_MS } from "./stored-directory.ts";
import type { TableCache } from "./table-cache.ts";

/** How long a duty is left to the node that planned it, before another takes it over. */
const TAKEOVER_MS = 1500;
const HEARTBEATS_PER_LEASE = 4;
const DUE_AT_ONCE = 1000;
const LAPSED_AT_ONCE = 2000;
/** A repair looks at every player in memory. */
const SWEEPS_PER_REPAIR = 5;
const CLEAN_UP_MS = 10 * MINUTE;

export class BackgroundJobs {
  readonly #context: NodeContext;
  readonly #tables: TableCache;
  readonly #running = new Set<Promise<void>>();
  #sweeps = 0;
  #sweptAt = Infinity;

  constructor(context: NodeContext, tables: TableCache) {
    this.#context = context;
    this.#tables = tables;
  }

  /** Resolves after the first round of each job, which is all the recovery that a restart needs. */
  async start(): Promise<void> {
    const { store, clock, limits, openTables } = this.#context;
    const leaseMs = limits.leaseSeconds * SECOND;
    await this.#every(leaseMs / HEARTBEATS_PER_LEASE, () => store.leases.renew(clock.now() + leaseMs));
    await this.#every(limits.sweepMs, () => this.#sweep());
    if (openTables !== "off")
      await this.#every(RENEW_LISTINGS_MS, () => this.#tables.directory.renew(this.#tables.inMemory.values()));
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
    await this.#noteClock();
    this.#tables.unloadIdle();
    if (this.#tables.shared) await this.#catchUp();
    await this.#seeWhoIsGone();
    if (!(await this.#hasSilentPeer())) this.#tables.reachable();
    await this.#wakeDue();
  }

  /** Leases that were taken before the clock was set back, even by an earlier process, would keep people present. */
  async #noteClock(): Promise<void> {
    const { store, clock, limits, report } = this.#context;
    const [now, before] = [clock.now(), this.#sweptAt];
    this.#sweptAt = now;
    if (now >= before) return;
    const longest = { request: limits.presenceSeconds * SECOND + LEASE_SLACK_MS, node: limits.leaseSeconds * SECOND };
    await store.leases.shorten(now + longest.request, now + longest.node).catch(report);
  }

  /** Logs the departure of those whose leases have ended. */
  async #seeWhoIsGone(): Promise<void> {
    const { store, clock, report } = this.#context;
    const lapsed = await store.leases.lapsed(clock.now(), LAPSED_AT_ONCE);
    await Promise.all(lapsed.map(({ table, player }) => this.#depart(table, player).catch(report)));
    if (this.#sweeps++ % SWEEPS_PER_REPAIR !== 0) return;
    await Promise.all([...this.#tables.inMemory.values()].flatMap(({ presence }) => presence.repair()));
  }

  async #depart(table: TableId, player: PlayerId): Promise<void> {
    try {
      await this.#tables.reach(table, ({ presence }) => presence.departIfGone(player));
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "no-such-table")) throw error;
      await this.#context.store.leases.forget({ table, player }, this.#context.clock.now());
    }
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
      this.#tables.reach(id, ({ runner }) => {
        if (!closing.aborted) runner.wake();
      });
    await Promise.all(due.map((id) => wake(id).catch(report)));
  }

  async #cleanUp(): Promise<void> {
    const { store, clock, limits, log } = this.#context;
    const now = clock.now();
    // Time when no server ran doesn't age a table.
    const ranSince = await store.uptime.note(now, 2 * CLEAN_UP_MS);
    const longer = { idleSince: ranSince(keepMs(limits, true)), applies: hasStandings };
    const deleted = await store.deleteOld(ranSince(keepMs(limits, false)), now, longer);
    for (const id of deleted) this.#tables.drop(id, "no-such-table");
    if (deleted.length > 0) log.info({ tables: deleted.length }, "deleted old tables");
  }
}

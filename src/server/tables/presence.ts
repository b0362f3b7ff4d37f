// Leases in storage say who is present; this renews them, and keeps each table's log in step with them.
import { findPlayer, hasPresence, type PlayerId } from "../../table/state.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { SECOND } from "../limits/limits.ts";
import type { LocalPresence, LoadedTable } from "./loaded-table.ts";
import type { TableCache } from "./table-cache.ts";

/** A lease runs this much longer than it must, so that a quick script doesn't write one for each request. */
const LEASE_SLACK_MS = 1000;
const CONNECTING_MS = 10 * SECOND;
const LAPSED_AT_ONCE = 2000;
/** An audit looks at every player in memory, and seldom finds anything. */
const SWEEPS_PER_AUDIT = 5;

function localPresence({ presence }: LoadedTable, player: PlayerId): LocalPresence {
  const known = presence.get(player) ?? { sockets: 0, leaseUntil: 0 };
  presence.set(player, known);
  return known;
}

/** No method but `sweep` rejects: whatever fails is repaired by a later sweep. */
export class Presence {
  readonly #context: Context;
  readonly #tables: TableCache;
  #sweeps = 0;

  constructor(context: Context, tables: TableCache) {
    this.#context = context;
    this.#tables = tables;
  }

  async socketOpened(table: LoadedTable, player: PlayerId): Promise<void> {
    const { store, report } = this.#context;
    if (localPresence(table, player).sockets++ === 0)
      await store.leases.hold({ table: table.id, player }).catch(report);
    await this.#arrive(table, player);
  }

  async socketClosed(table: LoadedTable, player: PlayerId): Promise<void> {
    const { store, report, closing } = this.#context;
    // A closing node leaves its leases to run out, which gives its players time to reach another.
    if (--localPresence(table, player).sockets > 0 || closing.aborted) return;
    try {
      await store.leases.release({ table: table.id, player });
      await this.#departIfGone(table, player);
    } catch (error) {
      report(error);
    }
  }

  /** The player has made an HTTP request. If a socket follows, it need only bridge the time until that opens. */
  async seen(table: LoadedTable, player: PlayerId, socketFollows = false): Promise<void> {
    const { store, clock, limits, report } = this.#context;
    const until = clock.now() + Math.min(limits.presenceSeconds * SECOND, socketFollows ? CONNECTING_MS : Infinity);
    try {
      if ((table.presence.get(player)?.leaseUntil ?? 0) < until) {
        await store.leases.extend({ table: table.id, player }, until + LEASE_SLACK_MS);
        localPresence(table, player).leaseUntil = until + LEASE_SLACK_MS;
      }
      await this.#arrive(table, player);
    } catch (error) {
      report(error);
    }
  }

  /** Logs the departure of those whose leases have ended, and repairs whatever races and failures have left wrong. */
  async sweep(): Promise<void> {
    const { store, clock, report } = this.#context;
    const lapsed = new Map<string, PlayerId[]>();
    for (const { table, player } of await store.leases.lapsed(clock.now(), LAPSED_AT_ONCE)) {
      lapsed.set(table, [...(lapsed.get(table) ?? []), player]);
    }
    await Promise.all([...lapsed].map(([id, players]) => this.#departAll(id, players).catch(report)));
    if (this.#sweeps++ % SWEEPS_PER_AUDIT !== 0) return;
    const repairs: Promise<unknown>[] = [];
    for (const table of this.#tables.inMemory.values()) this.#audit(table, repairs);
    await Promise.all(repairs);
  }

  async #departAll(id: string, players: readonly PlayerId[]): Promise<void> {
    const { store, clock } = this.#context;
    try {
      await this.#tables.use(id, (table) => Promise.all(players.map((player) => this.#departIfGone(table, player))));
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "no-such-table")) throw error;
      await Promise.all(players.map((player) => store.leases.forget({ table: id, player }, clock.now())));
    }
  }

  #audit(table: LoadedTable, repairs: Promise<unknown>[]): void {
    const { clock, report } = this.#context;
    const { presence, runner } = table;
    for (const player of runner.state.players) {
      if (!hasPresence(player)) continue;
      const known = presence.get(player.id);
      if (known === undefined) {
        // A node that died between logging someone's arrival and taking their lease has left them present for good.
        if (player.present) repairs.push(this.#recheck(table, player.id).catch(report));
      } else if (!player.present) {
        if (known.sockets > 0 || known.leaseUntil > clock.now()) repairs.push(this.#arrive(table, player.id));
        else presence.delete(player.id);
      }
    }
    for (const [player, { sockets }] of presence) {
      if (sockets === 0 && !findPlayer(runner.state, player)) presence.delete(player);
    }
  }

  async #recheck(table: LoadedTable, player: PlayerId): Promise<void> {
    if (await this.#departIfGone(table, player)) localPresence(table, player);
  }

  async #arrive(table: LoadedTable, player: PlayerId): Promise<void> {
    if (findPlayer(table.runner.state, player)?.present === false) {
      await table.submit({ type: "presence", player, present: true });
    }
  }

  /** Resolves to whether the player is still present. */
  async #departIfGone(table: LoadedTable, player: PlayerId): Promise<boolean> {
    const { store, clock } = this.#context;
    const who = { table: table.id, player };
    const hasSocket = (): boolean => (table.presence.get(player)?.sockets ?? 0) > 0;
    if ((await store.leases.isPresent(who, clock.now())) || hasSocket()) return true;
    const outcome = await table.submit({ type: "presence", player, present: false });
    if (outcome.ok) await store.leases.forget(who, clock.now());
    // They may have come back while their departure was being logged.
    if (hasSocket()) await this.#arrive(table, player);
    return false;
  }
}

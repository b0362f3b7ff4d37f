// Sockets and leases say who is present; this keeps a table's log in step with them.
import type { Command, Outcome } from "../table/commands.ts";
import type { TableRunner } from "../table/runner.ts";
import { findPlayer, hasPresence, type PlayerId } from "../table/state.ts";
import { SECOND } from "./limits.ts";
import type { Context, Leases, Person, TableId } from "./ports.ts";

/** A lease runs this much longer than it must, so that a quick script doesn't write one for each request. */
export const LEASE_SLACK_MS = 1000;
const CONNECTING_MS = 10 * SECOND;

/** What this process knows of why a person is present. */
interface Reasons {
  sockets: number;
  /** The end of the lease that it last took for an HTTP request. */
  leaseUntil: number;
}

interface Table {
  readonly id: TableId;
  readonly runner: TableRunner;
  submit(command: Command): Promise<Outcome>;
}

/** No method but `departIfGone` rejects: whatever fails is mended by a later `repair`. */
export class Presence {
  readonly #table: Table;
  readonly #leases: Leases;
  readonly #context: Context;
  readonly #known = new Map<PlayerId, Reasons>();
  /** The departures that are being looked into, or logged. */
  readonly #departures = new Set<Promise<boolean>>();

  constructor(table: Table, leases: Leases, context: Context) {
    this.#table = table;
    this.#leases = leases;
    this.#context = context;
  }

  hasSocket(player: PlayerId): boolean {
    return (this.#known.get(player)?.sockets ?? 0) > 0;
  }

  async socketOpened(player: PlayerId): Promise<void> {
    if (this.#reasons(player).sockets++ === 0) await this.#leases.hold(this.#who(player)).catch(this.#context.report);
    await this.#arrive(player);
  }

  async socketClosed(player: PlayerId): Promise<void> {
    const { report, closing } = this.#context;
    // A closing process leaves its leases to run out, which gives its players time to reach another.
    if (--this.#reasons(player).sockets > 0 || closing.aborted) return;
    try {
      await this.#leases.release(this.#who(player));
      await this.departIfGone(player);
    } catch (error) {
      report(error);
    }
  }

  /** The player has made an HTTP request. If a socket follows, it need only bridge the time until that opens. */
  async seen(player: PlayerId, socketFollows = false): Promise<void> {
    const { clock, limits, report } = this.#context;
    const lastsMs = limits.presenceSeconds * SECOND;
    const until = clock.now() + Math.min(lastsMs, socketFollows ? CONNECTING_MS : Infinity);
    // Known from now on, a newcomer isn't taken for gone while their first lease is being written.
    const leased = this.#reasons(player).leaseUntil;
    try {
      // A lease that seems longer than any is from before the clock was set back.
      if (leased < until || leased > clock.now() + lastsMs + LEASE_SLACK_MS) {
        await this.#leases.extend(this.#who(player), until + LEASE_SLACK_MS);
        this.#reasons(player).leaseUntil = until + LEASE_SLACK_MS;
      }
      await this.#arrive(player);
    } catch (error) {
      if (!this.hasSocket(player)) this.#known.delete(player);
      report(error);
    }
  }

  /** Resolves to whether the player is still present. */
  departIfGone(player: PlayerId): Promise<boolean> {
    const departure = this.#depart(player).finally(() => this.#departures.delete(departure));
    this.#departures.add(departure);
    return departure;
  }

  /** Mends whatever races and failures have left wrong. It seldom finds anything. */
  repair(): Promise<unknown>[] {
    const { clock, report } = this.#context;
    const { state } = this.#table.runner;
    const repairs: Promise<unknown>[] = [];
    for (const { id, present } of state.players.filter(hasPresence)) {
      const known = this.#known.get(id);
      if (known === undefined) {
        // A process that died between logging someone's arrival and taking their lease has left them present for good.
        if (present) repairs.push(this.#recheck(id).catch(report));
      } else if (!present) {
        if (known.sockets > 0 || known.leaseUntil > clock.now()) repairs.push(this.#arrive(id));
        else this.#known.delete(id);
      }
    }
    for (const [id, { sockets }] of this.#known) if (sockets === 0 && !findPlayer(state, id)) this.#known.delete(id);
    return repairs;
  }

  async #recheck(player: PlayerId): Promise<void> {
    if (await this.departIfGone(player)) this.#reasons(player);
    else if (!this.hasSocket(player)) this.#known.delete(player);
  }

  async #depart(player: PlayerId): Promise<boolean> {
    const { clock } = this.#context;
    if ((await this.#leases.isPresent(this.#who(player), clock.now())) || this.hasSocket(player)) return true;
    this.#reasons(player).leaseUntil = 0;
    const outcome = await this.#table.submit({ type: "presence", player, present: false });
    if (outcome.ok) await this.#leases.forget(this.#who(player), clock.now());
    return false;
  }

  async #arrive(player: PlayerId): Promise<void> {
    // One that began before the player's lease or socket still has them present, and is about to log them as gone.
    await Promise.allSettled(this.#departures);
    if (findPlayer(this.#table.runner.state, player)?.present === false) {
      await this.#table.submit({ type: "presence", player, present: true });
    }
  }

  #reasons(player: PlayerId): Reasons {
    const known = this.#known.get(player) ?? { sockets: 0, leaseUntil: 0 };
    this.#known.set(player, known);
    return known;
  }

  #who(player: PlayerId): Person {
    return { table: this.#table.id, player };
  }
}

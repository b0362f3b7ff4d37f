import { randomUUID } from "node:crypto";
import { sql, type RawBuilder } from "kysely";
import type { Leases, Person } from "../../host/ports.ts";
import { Batcher } from "./batcher.ts";
import { inLockOrder, selectRows, type Database, type Schema } from "./database.ts";

type LeaseRow = Schema["leases"];

/** A socket's lease has no end of its own, so a heartbeat writes one row however many sockets its node has. */
const WITH_ITS_NODE = Number.MAX_SAFE_INTEGER;
const ENDED = 0;
const NO_NODE = "";
const LEASE_COLUMNS = { table_id: "text", player: "text", holder: "text", expires_at: "bigint" } as const;

function keyOf({ table, player }: Person): string {
  return `${table} ${player}`;
}

/** Whether a lease runs, among those that `which` picks by the name `lease`. */
export function someLeaseRuns(which: RawBuilder<unknown>, now: number): RawBuilder<boolean> {
  return sql`exists (
    select 1 from leases lease where ${which} and lease.expires_at > ${now} and (
      lease.holder = ${sql.lit(NO_NODE)} or (select expires_at from nodes where id = lease.holder) > ${now}))`;
}

/** Who is present, across nodes. A person is present while any of their leases runs. */
export class StoredLeases implements Leases {
  readonly #database: Database;
  readonly #node = randomUUID();
  readonly #held = new Map<string, Person>();
  /** Those whose stored lease may not match `#held`. */
  readonly #unsaved = new Map<string, Person>();
  readonly #writes = new Batcher(this.#upsert.bind(this));

  constructor(database: Database) {
    this.#database = database;
  }

  /** A lease that runs until `release`, or until this node stops calling `renew`. That also retries a failed write. */
  hold(who: Person): Promise<void> {
    this.#held.set(keyOf(who), who);
    return this.#save(who);
  }

  release(who: Person): Promise<void> {
    this.#held.delete(keyOf(who));
    return this.#save(who);
  }

  /** A lease that belongs to no node and runs until a time, as after an HTTP request. It is never shortened. */
  extend({ table, player }: Person, until: number): Promise<void> {
    return this.#writes.add({ table_id: table, player, holder: NO_NODE, expires_at: Math.ceil(until) });
  }

  /** This node's heartbeat, first due before any `hold`. If the node was taken for dead, its leases come back. */
  async renew(until: number): Promise<void> {
    const { db } = this.#database;
    const alive = { expires_at: Math.ceil(until), taken_for_dead: 0 } as const;
    const { numUpdatedRows } = await db
      .updateTable("nodes")
      .set(alive)
      .where("id", "=", this.#node)
      .where("taken_for_dead", "=", 0)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) {
      for (const [key, who] of this.#held) this.#unsaved.set(key, who);
      await db
        .insertInto("nodes")
        .values({ id: this.#node, ...alive })
        .onConflict((conflict) => conflict.column("id").doUpdateSet(alive))
        .execute();
    }
    await Promise.all([...this.#unsaved.values()].map((who) => this.#save(who)));
  }

  /** Ends the leases of requests, and the lives of nodes, by these times at the latest. */
  async shorten(requestsUntil: number, nodesUntil: number): Promise<void> {
    const { db } = this.#database;
    const [requests, nodes] = [Math.ceil(requestsUntil), Math.ceil(nodesUntil)];
    await db.updateTable("nodes").set({ expires_at: nodes }).where("expires_at", ">", nodes).execute();
    const ofRequests = db.updateTable("leases").where("holder", "=", NO_NODE);
    await ofRequests.set({ expires_at: requests }).where("expires_at", ">", requests).execute();
  }

  async isPresent({ table, player }: Person, now: number): Promise<boolean> {
    const runs = someLeaseRuns(sql`lease.table_id = ${table} and lease.player = ${player}`, now);
    return (await sql`select 1 where ${runs}`.execute(this.#database.db)).rows.length > 0;
  }

  /** Whether another node is not yet dead, but will be by `until` unless it renews. */
  async hasPeerExpiring(now: number, until: number): Promise<boolean> {
    const peers = this.#database.db.selectFrom("nodes").select("id").where("id", "<>", this.#node);
    return (
      (await peers.where("expires_at", ">", now).where("expires_at", "<", Math.ceil(until)).executeTakeFirst()) !==
      undefined
    );
  }

  /** Those whose last lease has ended. They are listed, on every node, until `forget`. */
  async lapsed(now: number, limit: number): Promise<Person[]> {
    const { db } = this.#database;
    await this.#endDeadNodesLeases(now);
    const ended = db.selectFrom("leases").where("expires_at", "<=", now);
    if ((await ended.select("player").limit(1).executeTakeFirst()) === undefined) return [];

    const anotherRuns = someLeaseRuns(sql`lease.table_id = leases.table_id and lease.player = leases.player`, now);
    await db.deleteFrom("leases").where("expires_at", "<=", now).where(anotherRuns).execute();
    return ended
      .select(["table_id as table", "player"])
      .distinct()
      .where((where) => where.not(anotherRuns))
      .limit(limit)
      .execute();
  }

  /** Drops their ended leases, once the table's log says that they have gone. */
  async forget({ table, player }: Person, now: number): Promise<void> {
    await this.#database.db
      .deleteFrom("leases")
      .where("table_id", "=", table)
      .where("player", "=", player)
      .where("expires_at", "<=", now)
      .execute();
  }

  /** Resolves once the queued writes are done. */
  settle(): Promise<void> {
    return this.#writes.settle();
  }

  /** A released lease stays, as ended: if this node dies before it logs the departure, another will. */
  async #save(who: Person): Promise<void> {
    const expires_at = this.#held.has(keyOf(who)) ? WITH_ITS_NODE : ENDED;
    this.#unsaved.delete(keyOf(who));
    try {
      await this.#writes.add({ table_id: who.table, player: who.player, holder: this.#node, expires_at });
    } catch (error) {
      this.#unsaved.set(keyOf(who), who);
      throw error;
    }
  }

  async #upsert(writes: LeaseRow[]): Promise<undefined[]> {
    const { db, engine } = this.#database;
    const rowKey = (row: LeaseRow): string => `${row.table_id} ${row.player} ${row.holder}`;
    const latest = new Map<string, LeaseRow>();
    for (const row of writes) {
      const shortens = row.holder === NO_NODE && row.expires_at < (latest.get(rowKey(row))?.expires_at ?? 0);
      if (!shortens) latest.set(rowKey(row), row);
    }
    const given = selectRows(engine, LEASE_COLUMNS)(inLockOrder([...latest.values()], rowKey));
    await sql`
      insert into leases ${given} where true
      on conflict (table_id, player, holder) do update set expires_at = excluded.expires_at
      where leases.holder <> ${sql.lit(NO_NODE)} or leases.expires_at < excluded.expires_at`.execute(db);
    return [];
  }

  async #endDeadNodesLeases(now: number): Promise<void> {
    const dead = await this.#database.db
      .selectFrom("nodes")
      .select("id")
      .where("expires_at", "<=", now)
      .where("id", "<>", this.#node)
      .where(sql<boolean>`(select max(expires_at) from leases where holder = nodes.id) > ${sql.lit(ENDED)}`)
      .execute();
    for (const { id } of dead) {
      await this.#database.db.transaction().execute(async (db) => {
        const marking = db.updateTable("nodes").set({ taken_for_dead: 1 }).where("id", "=", id);
        const { numUpdatedRows } = await marking.where("expires_at", "<=", now).executeTakeFirst();
        if (numUpdatedRows === 0n) return;
        await db.updateTable("leases").set({ expires_at: ENDED }).where("holder", "=", id).execute();
      });
    }
  }
}

// Tells the other nodes which logs have grown. A lost notice only delays them until their next sweep.
import { randomUUID } from "node:crypto";
import type { Client } from "pg";
import type { TableId } from "../../host/ports.ts";

const CHANNEL = "onecard";
/** Notices are batched for this long, since a NOTIFY costs more than the append that it tells of. */
const BATCH_MS = 10;
/** As many as fit in one NOTIFY. */
const BATCH_SIZE = 150;
const RECONNECT_MS = 500;

type Notice = [node: string, logs: [table: TableId, entries: number][]];

export class Notices {
  readonly #node = randomUUID();
  readonly #newClient: () => Client;
  readonly #onError: (error: unknown) => void;
  readonly #unsent = new Map<TableId, number>();
  #hear: (table: TableId, entries: number) => void = () => undefined;
  #client: Client | null = null;
  #sending: Promise<void> | null = null;
  #closed = false;

  constructor(newClient: () => Client, onError: (error: unknown) => void) {
    this.#newClient = newClient;
    this.#onError = onError;
  }

  /** Never rejects: it connects again whenever it has to, until `close`. */
  async connect(): Promise<void> {
    if (this.#closed) return;
    try {
      const client = (this.#client = this.#newClient());
      client.on("error", (error) => this.#lost(client, error));
      client.on("notification", ({ payload = "" }) => this.#receive(payload));
      await client.connect();
      // A notice need not wait for the disk.
      await client.query(`listen ${CHANNEL}; set synchronous_commit = off`);
    } catch (error) {
      this.#lost(this.#client, error);
    }
  }

  listen(hear: (table: TableId, entries: number) => void): void {
    this.#hear = hear;
  }

  send(table: TableId, entries: number): void {
    this.#unsent.set(table, entries);
    this.#sending ??= this.#sendAll();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#sending;
    this.#lost(this.#client, null);
  }

  #receive(payload: string): void {
    try {
      const [node, logs] = JSON.parse(payload) as Notice;
      if (node !== this.#node) for (const [table, entries] of logs) this.#hear(table, entries);
    } catch (error) {
      this.#onError(error);
    }
  }

  async #sendAll(): Promise<void> {
    while (this.#unsent.size > 0) {
      await new Promise((resolve) => setTimeout(resolve, BATCH_MS));
      const [client, logs] = [this.#client, [...this.#unsent]];
      this.#unsent.clear();
      try {
        while (logs.length > 0) {
          const notice: Notice = [this.#node, logs.splice(0, BATCH_SIZE)];
          await client?.query("select pg_notify($1, $2)", [CHANNEL, JSON.stringify(notice)]);
        }
      } catch (error) {
        if (client !== null) this.#lost(client, error);
      }
    }
    this.#sending = null;
  }

  #lost(client: Client | null, error: unknown): void {
    if (client !== this.#client) return;
    this.#client = null;
    client?.end().catch(() => undefined);
    if (this.#closed) return;
    this.#onError(error);
    setTimeout(() => void this.connect(), RECONNECT_MS).unref();
  }
}

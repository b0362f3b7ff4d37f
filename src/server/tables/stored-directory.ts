import { ApiError } from "../../host/errors.ts";
import { useTable, type HostedTable, type Tables } from "../../host/hosted-table.ts";
import { SECOND } from "../../host/limits.ts";
import { MOST_LOOKED_AT } from "../../host/listing.ts";
import type { Codes, Directory, TableId } from "../../host/ports.ts";
import type { ListedTable } from "../../protocol/messages.ts";
import type { NodeContext } from "../context.ts";

export const RENEW_LISTINGS_MS = 5 * SECOND;
const LISTING_MS = 3 * RENEW_LISTINGS_MS;
/** Every page that shows the list asks for it again and again, so one reading serves them all for this long. */
const FRESH_MS = SECOND;

/** A node's directory. Storage says which tables to look at for the list, and each is described from its own state. */
export class StoredDirectory implements Directory {
  readonly codes: Codes;
  readonly #context: NodeContext;
  readonly #tables: Tables;
  #latest: { readonly at: number; readonly tables: Promise<ListedTable[]> } | null = null;

  constructor(context: NodeContext, tables: Tables) {
    this.codes = context.store.codes;
    this.#context = context;
    this.#tables = tables;
  }

  storedBytes(): Promise<number> {
    return this.#context.store.bytes();
  }

  list(table: TableId, listing: ListedTable | null): Promise<void> {
    return this.#keepListed(listing === null ? [] : [table]);
  }

  /** Keeps those of these tables that are open in the list for a while. */
  renew(tables: Iterable<HostedTable>): Promise<void> {
    return this.#keepListed([...tables].filter((table) => table.listing() !== null).map(({ id }) => id));
  }

  listed(fresh: boolean): Promise<ListedTable[]> {
    const at = this.#context.clock.now();
    if (fresh || this.#latest === null || Math.abs(at - this.#latest.at) >= FRESH_MS)
      this.#latest = { at, tables: this.#read() };
    return this.#latest.tables;
  }

  async #keepListed(open: readonly TableId[]): Promise<void> {
    const { store, clock } = this.#context;
    if (open.length > 0) await store.listings.renew(open, clock.now() + LISTING_MS);
    this.#latest = null;
  }

  async #read(): Promise<ListedTable[]> {
    const { store, clock } = this.#context;
    const ids = await store.listings.current(clock.now(), MOST_LOOKED_AT);
    return (await Promise.all(ids.map((id) => this.#look(id)))).filter((listing) => listing !== null);
  }

  #look(id: TableId): Promise<ListedTable | null> {
    return useTable(this.#tables, id, (table) => table.listing()).catch((error: unknown) => {
      if (error instanceof ApiError && error.code === "no-such-table") return null;
      throw error;
    });
  }
}

// The list of open tables. Storage says which tables to look at, and each is described from its own state.
import type { ListedTable } from "../../protocol/messages.ts";
import { chosenPreset } from "../../table/chosen-preset.ts";
import { freeSeats, isOpen } from "../../table/listing.ts";
import { findPlayer, statusOf, type TableState } from "../../table/state.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { SECOND } from "../limits/limits.ts";
import type { TableId } from "../storage/database.ts";
import type { LoadedTable } from "./loaded-table.ts";
import type { TableCache } from "./table-cache.ts";

export const RENEW_LISTINGS_MS = 5 * SECOND;
const LISTING_MS = 3 * RENEW_LISTINGS_MS;
const MOST_LOOKED_AT = 100;
const MOST_SHOWN = 30;
/** Every page that shows the list asks for it again and again, so one reading serves them all for this long. */
const FRESH_MS = SECOND;

function describe(table: TableId, state: TableState): ListedTable {
  const { ruleSet, rulesName } = state.settings;
  const seated = state.seating.flatMap((id) => findPlayer(state, id) ?? []).filter(({ away }) => !away);
  return {
    table,
    host: findPlayer(state, state.host)?.name ?? "",
    preset: ruleSet.preset ?? null,
    rulesName,
    houseRules: chosenPreset(state.settings) === null,
    playing: statusOf(state) === "playing",
    players: seated.map(({ name, avatar, bot }) => ({ name, avatar, bot })),
    freeSeats: freeSeats(state),
  };
}

function peopleAt({ players }: ListedTable): number {
  return players.filter(({ bot }) => bot === null).length;
}

export class TableList {
  readonly #context: Context;
  readonly #tables: TableCache;
  #latest: { readonly at: number; readonly tables: Promise<ListedTable[]> } | null = null;

  constructor(context: Context, tables: TableCache) {
    this.#context = context;
    this.#tables = tables;
  }

  /** Those that wait for a deal come first, and of them the ones with the most people. */
  get({ fresh = false } = {}): Promise<ListedTable[]> {
    const at = this.#context.clock.now();
    if (fresh || this.#latest === null || at - this.#latest.at >= FRESH_MS) this.#latest = { at, tables: this.#read() };
    return this.#latest.tables;
  }

  /** Keeps these tables in the list for a while, if they are open. */
  async renew(tables: Iterable<LoadedTable> = this.#tables.inMemory.values()): Promise<void> {
    const { store, clock, openTables } = this.#context;
    const open = [...tables].filter(({ runner }) => isOpen(runner.state, openTables)).map(({ id }) => id);
    if (open.length > 0) await store.listings.renew(open, clock.now() + LISTING_MS);
    this.#latest = null;
  }

  async #read(): Promise<ListedTable[]> {
    const { store, clock } = this.#context;
    const ids = await store.listings.current(clock.now(), MOST_LOOKED_AT);
    return (await Promise.all(ids.map((id) => this.#look(id))))
      .flat()
      .sort(
        (a, b) => Number(a.playing) - Number(b.playing) || peopleAt(b) - peopleAt(a) || (a.table < b.table ? -1 : 1),
      )
      .slice(0, MOST_SHOWN);
  }

  async #look(id: TableId): Promise<ListedTable[]> {
    try {
      const state = await this.#tables.use(id, ({ runner }) => runner.state);
      return isOpen(state, this.#context.openTables) ? [describe(id, state)] : [];
    } catch (error) {
      if (error instanceof ApiError && error.code === "no-such-table") return [];
      throw error;
    }
  }
}

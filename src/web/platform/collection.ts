// Stores that only grow, such as History, are in IndexedDB: local storage holds a few megabytes in all.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { useEffect, useState } from "react";
import * as v from "valibot";
import { createSignal } from "./signal.ts";
import { reportProblem, type Declaration } from "./storage.ts";

export interface Item {
  readonly id: string;
  /** The time that orders it. */
  readonly at: number;
}

/** Each item has its own format number, so that a newer version's items can lie among older ones. */
interface Row extends Item {
  readonly key: string;
  readonly format: number;
  readonly data: unknown;
}

interface Database extends DBSchema {
  items: { key: [key: string, id: string]; value: Row; indexes: { time: [key: string, at: number] } };
}

export interface Collection<Value extends Item> extends Omit<Declaration<Value>, "upgrade"> {
  readonly get: (id: string) => Promise<Value | undefined>;
  /** Newest first. If the database can't be read, it calls `onUnreadable` and gives what is in memory. */
  readonly list: (count?: number, onUnreadable?: () => void) => Promise<Value[]>;
  readonly ids: () => Promise<string[]>;
  /** The newest that passes the test. For speed, the test sees items before they are checked. */
  readonly find: (test: (unchecked: Value) => boolean) => Promise<Value | undefined>;
  /** Replaces the item of its id. What can't be saved lives on in memory, and the page says so. */
  readonly put: (item: Value) => Promise<void>;
  /** Saves all or none, and tells which. */
  readonly tryPut: (items: readonly Value[]) => Promise<boolean>;
  /** With no ids it removes every item. */
  readonly remove: (ids?: readonly string[]) => Promise<void>;
  /** Tells of changes, in this tab or another. */
  readonly subscribe: (listener: () => void) => () => void;
}

let connection: Promise<IDBPDatabase<Database>> | null = null;

function connect(): Promise<IDBPDatabase<Database>> {
  return (connection ??= openDB<Database>("onecard", 1, {
    upgrade: (db) => db.createObjectStore("items", { keyPath: ["key", "id"] }).createIndex("time", ["key", "at"]),
  }));
}

/** Null where storage is blocked or full. Safari drops the connection of a tab that has slept, so it tries a new one. */
async function withDatabase<Result>(work: (db: IDBPDatabase<Database>) => Promise<Result>): Promise<Result | null> {
  const attempt = async (): Promise<Result> => work(await connect());
  try {
    return await attempt();
  } catch {
    connection = null;
    return attempt().catch(() => null);
  }
}

async function write(rows: readonly Row[]): Promise<boolean> {
  const written = await withDatabase((db) => {
    const { store, done } = db.transaction("items", "readwrite");
    return Promise.all([done, ...rows.map((row) => store.put(row))]);
  });
  return written !== null;
}

interface CollectionOptions<Value> extends Omit<Declaration<Value>, "upgrade"> {
  /** Items that are stored elsewhere. `moved` is called once they are safe in the collection. */
  readonly takeOver?: () => { readonly items: readonly Item[]; readonly moved: () => void } | null;
}

/** A list of items on the device, of which none goes until it is removed. One that can't be read is left as it is. */
export function createCollection<Value extends Item>(options: CollectionOptions<Value>): Collection<Value> {
  const { key, format, schema, takeOver } = options;
  const rowOf = (data: Item): Row => ({ key, format, id: data.id, at: data.at, data });
  // Lists sort after every string and number.
  const everything = (): IDBKeyRange => IDBKeyRange.bound([key], [key, []]);
  const unsaved = new Map<string, Row>();
  const reported = new Set<string>();
  const changes = createSignal(undefined);
  const otherTabs = new BroadcastChannel(`onecard:${key}`);
  otherTabs.onmessage = () => changes.set(undefined);

  function changed(): void {
    changes.set(undefined);
    otherTabs.postMessage(null);
  }

  function reportOnce(problem: Parameters<typeof reportProblem>[0]): void {
    if (!reported.has(problem.type)) reportProblem(problem);
    reported.add(problem.type);
  }

  function read(row: Row | undefined): Value | undefined {
    if (row === undefined) return undefined;
    try {
      if (row.format <= format) return v.parse(schema, row.data);
      reportOnce({ type: "newer", key });
    } catch {
      reportOnce({ type: "damaged", key, text: JSON.stringify(row.data) });
    }
    return undefined;
  }

  /** A tab of an older version may store more at any time, so every reading starts with this. */
  async function moveIn(): Promise<void> {
    const { items = [], moved } = takeOver?.() ?? {};
    const rows = items.map(rowOf);
    if (moved && (await write(rows))) moved();
    else for (const row of rows) unsaved.set(row.id, row);
  }

  async function newestRows(count = Infinity, onUnreadable?: () => void): Promise<Row[]> {
    await moveIn();
    const inMemory = new Map(unsaved);
    const saved = await withDatabase(async (db) => {
      const index = db.transaction("items").store.index("time");
      if (count === Infinity) return index.getAll(everything());
      const newest = (await index.getAllKeys(everything())).slice(-count);
      return (await Promise.all(newest.map((id) => index.objectStore.get(id)))).filter((row) => row !== undefined);
    });
    if (saved === null) onUnreadable?.();
    const rows = [...(saved ?? []).filter(({ id }) => !inMemory.has(id)), ...inMemory.values()];
    return rows.sort((a, b) => b.at - a.at).slice(0, count);
  }

  return {
    key,
    format,
    schema,
    subscribe: changes.subscribe,
    async get(id) {
      await moveIn();
      return read(unsaved.get(id) ?? (await withDatabase((db) => db.get("items", [key, id]))) ?? undefined);
    },
    list: async (count, onUnreadable) => (await newestRows(count, onUnreadable)).flatMap((row) => read(row) ?? []),
    async ids() {
      await moveIn();
      const saved = (await withDatabase((db) => db.getAllKeys("items", everything()))) ?? [];
      return [...new Set([...saved.map(([, id]) => id), ...unsaved.keys()])];
    },
    async find(test) {
      const passes = ({ data }: Row): boolean => {
        try {
          return test(data as Value);
        } catch {
          return false;
        }
      };
      return read((await newestRows()).find(passes));
    },
    async put(item) {
      const row = rowOf(item);
      unsaved.set(row.id, row);
      if (!(await write([row]))) reportOnce({ type: "unsaved", key });
      else if (unsaved.get(row.id) === row) unsaved.delete(row.id);
      changed();
    },
    async tryPut(items) {
      const saved = items.length === 0 || (await write(items.map(rowOf)));
      changed();
      return saved;
    },
    async remove(ids) {
      await moveIn();
      for (const id of ids ?? [...unsaved.keys()]) unsaved.delete(id);
      await withDatabase((db) => {
        const { store, done } = db.transaction("items", "readwrite");
        return Promise.all([done, ...(ids?.map((id) => store.delete([key, id])) ?? [store.delete(everything())])]);
      });
      changed();
    },
  };
}

/** What `ask` finds in a collection, asked again at each change; undefined at first. Keep `ask` the same function. */
export function useCollection<Answer>(
  { subscribe }: Pick<Collection<Item>, "subscribe">,
  ask: () => Promise<Answer>,
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let latest = 0;
    const look = (): void => {
      const asked = ++latest;
      void ask().then((found) => asked === latest && setAnswer(() => found));
    };
    look();
    const unsubscribe = subscribe(look);
    return () => {
      latest++;
      unsubscribe();
    };
  }, [subscribe, ask]);
  return answer;
}

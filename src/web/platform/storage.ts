import * as v from "valibot";
import { createSignal, type Signal } from "./signal.ts";

/** What every store says of itself. It also needs a line in `features/files/backup-parts.ts`. */
export interface Declaration<Value> {
  /** Promised for good, once released. */
  readonly key: string;
  readonly format: number;
  /** Reads data of this format or an older one. Data that fails it, or makes it throw, is damaged. */
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Gives what `schema` has read from an older format the meaning that it had there. */
  upgrade?(value: Value): Value;
}

interface StoreOptions<Value> extends Declaration<Value> {
  readonly initial: NoInfer<Value>;
}

export interface Store<Value> extends Signal<Value>, StoreOptions<Value> {
  /** Changes the value only if it can be saved, and tells whether it was. */
  readonly trySet: (value: Value) => boolean;
}

export type StorageProblem =
  | { readonly type: "damaged"; readonly key: string; readonly text: string }
  | { readonly type: "newer" | "unsaved"; readonly key: string };

/** What went wrong, until the page has told of it. */
export const storageProblems = createSignal<readonly StorageProblem[]>([]);

const PREFIX = "onecard:";

export function reportProblem(problem: StorageProblem): void {
  // Stores are read during rendering, when nothing else may change.
  queueMicrotask(() => storageProblems.set([...storageProblems.get(), problem]));
}

function readText(name: string): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** False if storage is blocked or full. */
function writeText(name: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(name);
    else localStorage.setItem(name, text);
    return true;
  } catch {
    return false;
  }
}

export const envelope = v.object({ format: v.number(), data: v.unknown() });

/** Throws if the data is damaged. */
export function readStored<Value>(store: Declaration<Value>, { format, data }: v.InferOutput<typeof envelope>): Value {
  const value = v.parse(store.schema, data);
  return format < store.format && store.upgrade ? store.upgrade(value) : value;
}

function unwrap(text: string | null): v.InferOutput<typeof envelope> | null {
  try {
    return v.parse(envelope, JSON.parse(text ?? ""));
  } catch {
    return null;
  }
}

/**
 * A JSON value kept on the device, and in step across tabs. Where storage is blocked or full it lives on in memory.
 * What can't be read is never overwritten: damaged data moves to a name of its own, and a newer version's data
 * stays where that version will look for it, while this one works beside it.
 */
export function createStore<Value>(options: StoreOptions<Value>): Store<Value> {
  const { key, format, initial } = options;
  const usualName = PREFIX + key;
  const besideName = `${usualName}:format-${format}`;
  const changes = createSignal(undefined);
  let cached: { value: Value } | null = null;
  /** Null while damaged data is in the way, with no room to move it. */
  let name: string | null = usualName;
  let unsaved = false;

  function load(): Value {
    const newer = (unwrap(readText(usualName))?.format ?? 0) > format;
    name = newer ? besideName : usualName;
    const text = readText(name);
    if (text === null) {
      if (newer) reportProblem({ type: "newer", key });
      return initial;
    }
    try {
      const stored = unwrap(text);
      if (stored !== null) return readStored(options, stored);
    } catch {
      // The value is set aside, like text that isn't JSON.
    }
    if (writeText(`${usualName}:damaged-${Date.now()}`, text)) writeText(name, null);
    else name = null;
    reportProblem({ type: "damaged", key, text });
    return initial;
  }

  const get = (): Value => (cached ??= { value: load() }).value;

  const readAgain = (): void => {
    cached = null;
    changes.set(undefined);
  };
  addEventListener("storage", (event) => {
    if (event.key === null || event.key === usualName || event.key === besideName) readAgain();
  });
  // A page that the Back button wakes has missed what other tabs did meanwhile.
  addEventListener("pageshow", (event) => {
    if (event.persisted && !unsaved) readAgain();
  });

  function save(value: Value): boolean {
    get();
    return name !== null && writeText(name, JSON.stringify({ format, data: value }));
  }

  function hold(value: Value, saved: boolean): void {
    if (!saved && !unsaved) reportProblem({ type: "unsaved", key });
    unsaved = !saved;
    cached = { value };
    changes.set(undefined);
  }

  return {
    ...options,
    get,
    subscribe: changes.subscribe,
    set: (value) => hold(value, save(value)),
    trySet(value) {
      const saved = save(value);
      if (saved) hold(value, saved);
      return saved;
    },
  };
}

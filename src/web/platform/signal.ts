import { useSyncExternalStore } from "react";
import { createListeners } from "../../table/listeners.ts";

/** A value that lives outside the components, and tells when it changes. */
export interface Signal<Value> {
  readonly get: () => Value;
  readonly set: (value: Value) => void;
  /** Returns a function that unsubscribes. */
  readonly subscribe: (listener: () => void) => () => void;
}

export function createSignal<Value>(initial: Value): Signal<Value> {
  let current = initial;
  const { subscribe, notify } = createListeners();
  return {
    get: () => current,
    set(value) {
      current = value;
      notify();
    },
    subscribe,
  };
}

export function useSignal<Value>({ subscribe, get }: Pick<Signal<Value>, "get" | "subscribe">): Value {
  return useSyncExternalStore(subscribe, get);
}

/** The callbacks that want to hear of a change. */
export interface Listeners<Args extends unknown[] = []> {
  /** Returns a function that unsubscribes. */
  readonly subscribe: (listener: (...args: Args) => void) => () => void;
  readonly notify: (...args: Args) => void;
}

/** With `onError`, a listener that throws is reported there, and the others still hear. */
export function createListeners<Args extends unknown[] = []>(onError?: (error: unknown) => void): Listeners<Args> {
  const listeners = new Set<(...args: Args) => void>();
  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    notify(...args) {
      for (const listener of [...listeners]) {
        try {
          listener(...args);
        } catch (error) {
          if (onError === undefined) throw error;
          onError(error);
        }
      }
    },
  };
}

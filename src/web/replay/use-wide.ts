import { useSignal } from "../app/signal.ts";

const query = matchMedia("(min-width: 1100px) and (min-height: 560px)");

const wide = {
  get: () => query.matches,
  subscribe(listener: () => void) {
    query.addEventListener("change", listener);
    return () => query.removeEventListener("change", listener);
  },
};

/** Whether there is room for the review beside the table. */
export function useWide(): boolean {
  return useSignal(wide);
}

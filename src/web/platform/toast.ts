import { createSignal } from "./signal.ts";

interface ToastOptions {
  /** A problem stays until it is dismissed. */
  readonly problem?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

interface Toast extends ToastOptions {
  readonly id: number;
  readonly text: string;
}

const SHOWN_MS = 4000;
const WITH_ACTION_MS = 12_000;
const MOST_AT_ONCE = 3;

export const toasts = createSignal<readonly Toast[]>([]);
let count = 0;

export function dismissToast(id: number): void {
  toasts.set(toasts.get().filter((shown) => shown.id !== id));
}

/** A short message over the page, which screen readers speak. */
export function toast(text: string, options: ToastOptions = {}): void {
  const id = ++count;
  toasts.set([...toasts.get().filter((shown) => shown.text !== text), { id, text, ...options }].slice(-MOST_AT_ONCE));
  if (!options.problem) setTimeout(() => dismissToast(id), options.action ? WITH_ACTION_MS : SHOWN_MS);
}

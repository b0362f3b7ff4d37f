// Routes live in the address's fragment, so the site works from any static host and sub-path.
import { isObject } from "../../engine/errors.ts";
import { createSignal } from "./signal.ts";

export interface PageProps {
  /** The parts of the path that the route names, decoded. */
  readonly params: Readonly<Record<string, string>>;
  /** What follows a `?` in the fragment. */
  readonly query: URLSearchParams;
}

const readAddress = (): string => location.hash.slice(1) || "/";

/** The route on show, with its query. */
export const address = createSignal(readAddress());

/** How many of our pages lie behind this entry of the history; null for an entry that we haven't seen. */
function storedDepth(): number | null {
  const state: unknown = history.state;
  return isObject(state) && typeof state.depth === "number" ? state.depth : null;
}

let depth = storedDepth() ?? 0;
history.replaceState({ depth }, "");

addEventListener("hashchange", () => {
  depth = storedDepth() ?? depth + 1;
  history.replaceState({ depth }, "");
  address.set(readAddress());
});

export function navigate(to: string, { replace = false } = {}): void {
  if (replace) history.replaceState({ depth }, "", `#${to}`);
  else history.pushState({ depth: ++depth }, "", `#${to}`);
  address.set(readAddress());
}

/** Goes to the page before, or to `fallback` if that page isn't ours. */
export function goBack(fallback = "/"): void {
  if (depth > 0) history.back();
  else navigate(fallback, { replace: true });
}

/** A route's whole address, for sharing. */
export function linkTo(route: string): string {
  return `${location.origin}${location.pathname}#${route}`;
}

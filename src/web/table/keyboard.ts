import { useEffect, useEffectEvent, useLayoutEffect, useRef, type DOMAttributes, type RefObject } from "react";
import type { Choice } from "../../engine/choices.ts";

const TYPING = "input, textarea, select, [contenteditable], dialog";
/** What a page has put on the table may have its own use for the arrow keys. */
const OWN_ARROWS = ".table-banner, .table-overlay, .table-cover";

/** The letter on the key's cap, also while the keyboard types Hangul. */
function keyOf({ key, code }: KeyboardEvent): string {
  const latin = /^[ -~]+$/.test(key) && key !== "Process";
  return (latin ? key : code.replace(/^(Key|Digit)/, "")).toLowerCase();
}

/**
 * Runs an action for each of these keys, while the focus is on the table and not in a field or dialog.
 * An arrow key leads a player to the hand.
 */
export function useShortcuts(
  table: RefObject<HTMLElement | null>,
  actions: Readonly<Record<string, (() => void) | undefined>>,
): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { target } = event;
    const root = table.current;
    if (root === null || !(target instanceof Element) || target.closest(TYPING) || root.closest("[inert]")) return;
    // The key itself may have brought on the next position, and taken its target off the page.
    const atTable = event.composedPath().includes(root) || target.contains(root) || target.matches("h1");
    if (!atTable || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.startsWith("Arrow") && !target.closest(OWN_ARROWS) && root.querySelector(".actions"))
      focusHand(root, event.key === "ArrowUp" || event.key === "ArrowDown");
    const action = actions[keyOf(event)];
    if (action !== undefined) event.preventDefault();
    // A key that is held down is one press.
    if (!event.repeat) action?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}

/** The key for each option of a choice: 1 to 9 in order, but a rank is typed as it is, with 0 for the 10. */
export function choiceKeys({ kind, options }: Choice): (string | undefined)[] {
  if (kind === "rank") return options.map((rank) => rank.slice(-1).toLowerCase());
  return options.map((_, index) => (index < 9 ? String(index + 1) : undefined));
}

function focusHand(root: HTMLElement | null, toPlayable = false): void {
  const find = (selector: string): HTMLElement | null | undefined => root?.querySelector<HTMLElement>(selector);
  const playable = toPlayable ? find('.hand-card[data-state="playable"]') : null;
  (playable ?? find('.hand-card[tabindex="0"]') ?? find(".main-button"))?.focus({ preventScroll: true });
}

/** When what had the keyboard's focus goes, as a played card does, hands it to the hand. Gives handlers for the table. */
export function useKeptFocus(table: RefObject<HTMLElement | null>): DOMAttributes<HTMLElement> {
  const focused = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body) focusHand(table.current);
  });
  return {
    onFocus(event) {
      focused.current = event.target;
    },
    onClick(event) {
      if (event.detail > 0) focused.current = null;
    },
  };
}

import type { KeyboardEvent as ReactKeyboardEvent } from "react";

/** Left and right move the focus along a row of buttons. */
export function stepWithArrows(event: ReactKeyboardEvent): void {
  const { key, target } = event;
  if (!(target instanceof Element) || (key !== "ArrowLeft" && key !== "ArrowRight")) return;
  event.preventDefault();
  const next = key === "ArrowLeft" ? target.previousElementSibling : target.nextElementSibling;
  if (next instanceof HTMLElement) next.focus();
}

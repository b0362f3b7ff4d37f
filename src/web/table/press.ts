// A slow phone needs longer to draw a new position than a finger will wait. So a control answers as soon as it is
// touched, and acts as soon as the finger lifts.
import type { DOMAttributes } from "react";
import { tapNow } from "../platform/tap-guard.ts";
import { SLOP } from "./useGesture.ts";

const PRESSABLE = ".hand-card, :is(.stock, .actions, .tray, .result) button:not([aria-disabled=true])";
/** A control stays pressed for so long after the finger lifts, so that a short tap doesn't look like a flicker. */
const LINGER_MS = 140;

/** The finger that has just lifted from where it touched. Anything less than such a plain tap is left to the browser. */
let lifted: { readonly control: Element; readonly at: PointerEvent } | null = null;

export const pressHandlers: DOMAttributes<HTMLElement> = {
  onPointerDownCapture({ pointerType, pointerId, isPrimary, target, clientX: x, clientY: y }) {
    const control = pointerType !== "mouse" && target instanceof Element ? target.closest(PRESSABLE) : null;
    lifted = null;
    if (control === null) return;
    control.setAttribute("data-pressed", "");
    const touch = new AbortController();
    const lift = (at: PointerEvent): void => {
      touch.abort();
      const isTap = isPrimary && at.pointerId === pointerId && at.type === "pointerup";
      if (isTap && Math.hypot(at.clientX - x, at.clientY - y) < SLOP) lifted = { control, at };
      setTimeout(() => control.removeAttribute("data-pressed"), LINGER_MS);
    };
    for (const type of ["pointerup", "pointercancel"] as const)
      addEventListener(type, lift, { capture: true, signal: touch.signal });
  },
  onTouchEnd(event) {
    if (lifted && event.cancelable && !lifted.control.closest("[inert], :disabled")) {
      // No click of the browser's own follows.
      event.preventDefault();
      tapNow(lifted.control, lifted.at);
    }
    lifted = null;
  },
};

// A slow phone needs longer to draw a new position than a finger will wait. So a control answers as soon as it is
// touched, and the frame after the finger lifts is free for the position.
import type { DOMAttributes } from "react";

const PRESSABLE = ".hand-card, :is(.stock, .actions, .tray, .result) button:not([aria-disabled=true])";
/** A control stays pressed for so long after the finger lifts, so that a short tap doesn't look like a flicker. */
const LINGER_MS = 140;

export const pressHandlers: DOMAttributes<HTMLElement> = {
  onPointerDownCapture({ pointerType, target }) {
    const control = pointerType !== "mouse" && target instanceof Element ? target.closest(PRESSABLE) : null;
    if (control === null) return;
    control.setAttribute("data-pressed", "");
    const touch = new AbortController();
    const lift = (): void => {
      touch.abort();
      setTimeout(() => control.removeAttribute("data-pressed"), LINGER_MS);
    };
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, lift, { capture: true, signal: touch.signal });
  },
};

// A slow phone needs longer to draw a new position than a finger will wait, so the tapped control answers first, in a
// frame of its own. Only the drawing waits for that frame: the move is made, saved and sent at once.
import type { DOMAttributes } from "react";
import { holdRendering } from "../platform/rendering.ts";

const PRESSABLE = ".hand-card, :is(.stock, .actions, .tray, .result) button:not([aria-disabled=true])";
/** Long enough not to look like a flicker. */
const PRESSED_MS = 160;

let byFinger = false;

export const pressHandlers: DOMAttributes<HTMLElement> = {
  onPointerDownCapture({ pointerType }) {
    byFinger = pointerType !== "mouse";
  },
  onClickCapture({ target, detail }) {
    const control = byFinger && detail > 0 && target instanceof Element ? target.closest(PRESSABLE) : null;
    if (control === null) return;
    control.setAttribute("data-pressed", "");
    setTimeout(() => control.removeAttribute("data-pressed"), PRESSED_MS);
    holdRendering();
  },
};

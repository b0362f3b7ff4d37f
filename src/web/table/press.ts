// A slow phone needs longer to draw a new position than a finger will wait. So a control answers as soon as it is
// touched, and acts as soon as the finger lifts.
import type { DOMAttributes } from "react";
import { tapNow } from "../platform/tap-guard.ts";
import { SLOP } from "./useGesture.ts";

const PRESSABLE = ".hand-card, :is(.stock, .actions, .tray, .result) button:not([aria-disabled=true])";
/** A control stays pressed for so long after the finger lifts, so that a short tap doesn't look like a flicker. */
const LINGER_MS = 140;

let pressed: { readonly control: Element; readonly x: number; readonly y: number } | null = null;

export const pressHandlers: DOMAttributes<HTMLElement> = {
  onPointerDownCapture({ pointerType, isPrimary, target, clientX: x, clientY: y }) {
    const control = pointerType !== "mouse" && target instanceof Element ? target.closest(PRESSABLE) : null;
    pressed = control && isPrimary ? { control, x, y } : null;
    if (control === null) return;
    control.setAttribute("data-pressed", "");
    const touch = new AbortController();
    const lift = ({ type }: Event): void => {
      touch.abort();
      if (type === "pointercancel") pressed = null;
      setTimeout(() => control.removeAttribute("data-pressed"), LINGER_MS);
    };
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, lift, { capture: true, signal: touch.signal });
  },
  /** Whatever is less than a plain tap is left to the browser. */
  onTouchEnd({ nativeEvent: lift }) {
    const [press, finger] = [pressed, lift.changedTouches[0]];
    pressed = null;
    if (!press || !finger || !lift.cancelable || press.control.closest("[inert], :disabled")) return;
    if (Math.hypot(finger.clientX - press.x, finger.clientY - press.y) < SLOP) tapNow(press.control, lift, finger);
  },
};

import { useEffect, useRef, type DOMAttributes, type PointerEvent } from "react";

/** A finger that moves less than this is tapping. */
export const SLOP = 10;
const HOLD_MS = 500;

interface Gestures {
  readonly onTap: (element: HTMLElement) => void;
  readonly onHold?: (element: HTMLElement) => void;
  /** Called when the element is dragged far enough this way, up (-1) or down (1), and let go. */
  readonly onDrop: (element: HTMLElement) => void;
  readonly towards: 1 | -1;
}

interface Press {
  readonly element: HTMLElement;
  readonly pointer: number;
  readonly x: number;
  readonly y: number;
  readonly timer: ReturnType<typeof setTimeout>;
  dragging: boolean;
}

function buttonOf({ target }: { readonly target: EventTarget }): HTMLElement | null {
  return target instanceof Element ? target.closest("button") : null;
}

/**
 * Tap, hold and drag for the buttons in or at an element. A drag moves the button's first child directly,
 * so nothing renders until it ends.
 */
export function useGesture({ onTap, onHold, onDrop, towards }: Gestures): DOMAttributes<HTMLElement> {
  const press = useRef<Press | null>(null);
  /** The click that ends a drag or a hold is not a tap. */
  const handled = useRef(false);
  useEffect(() => () => clearTimeout(press.current?.timer), []);

  function release(): void {
    if (press.current === null) return;
    const { element, timer } = press.current;
    clearTimeout(timer);
    element.removeAttribute("data-dragging");
    element.style.removeProperty("--drag");
    press.current = null;
  }

  function hold(element: HTMLElement): void {
    handled.current = onHold !== undefined;
    onHold?.(element);
  }

  const pressOf = ({ pointerId }: PointerEvent): Press | null =>
    press.current?.pointer === pointerId ? press.current : null;

  return {
    onPointerDown(event) {
      const element = buttonOf(event);
      if (element === null || event.button !== 0 || !event.isPrimary) return;
      release();
      handled.current = false;
      element.setPointerCapture(event.pointerId);
      const timer = setTimeout(() => hold(element), HOLD_MS);
      press.current = { element, pointer: event.pointerId, x: event.clientX, y: event.clientY, timer, dragging: false };
    },
    onPointerMove(event) {
      const current = pressOf(event);
      if (current === null) return;
      const [x, y] = [event.clientX - current.x, event.clientY - current.y];
      if (!current.dragging && Math.hypot(x, y) < SLOP) return;
      clearTimeout(current.timer);
      current.dragging = true;
      current.element.setAttribute("data-dragging", "");
      current.element.style.setProperty("--drag", `${x}px ${y}px`);
    },
    onPointerUp(event) {
      const current = pressOf(event);
      if (current === null) return;
      if (current.dragging) {
        handled.current = true;
        if ((event.clientY - current.y) * towards > current.element.offsetHeight * 0.4) onDrop(current.element);
      }
      release();
    },
    onPointerCancel: release,
    onClick(event) {
      const element = buttonOf(event);
      // A click from a key or a screen reader has no count, and no press before it.
      if (element !== null && (event.detail === 0 || !handled.current)) onTap(element);
      handled.current = false;
    },
    onContextMenu(event) {
      const element = buttonOf(event);
      if (element === null || onHold === undefined) return;
      event.preventDefault();
      // A long touch brings this event as well as the timer's end, in either order, and is one hold.
      clearTimeout(press.current?.timer);
      if (press.current === null || !handled.current) hold(element);
    },
  };
}

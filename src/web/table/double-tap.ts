import { useRef, type MouseEvent } from "react";

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 20;

interface Tap {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  moved: boolean;
}

/**
 * Drops the second half of a double tap whose first half made a move: by then another card may lie under the finger,
 * or "Draw" have become "Pass". Put `onClickCapture` on the table, and call `moved` with each move.
 */
export function useOneMoveATap(): { onClickCapture: (event: MouseEvent) => void; moved: () => void } {
  const last = useRef<Tap | null>(null);
  return {
    onClickCapture(event) {
      const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, moved: false };
      const first = last.current;
      const byPointer = event.detail > 0;
      const soon = first !== null && (tap.at - first.at < DOUBLE_TAP_MS || event.detail === 2);
      if (byPointer && soon && first.moved && Math.hypot(tap.x - first.x, tap.y - first.y) < DOUBLE_TAP_PIXELS) {
        event.stopPropagation();
      } else {
        last.current = byPointer ? tap : null;
      }
    },
    moved() {
      if (last.current !== null) last.current.moved = true;
    },
  };
}

/**
 * For `onClickCapture`. A double tap on Play, or on "Show my cards", would end on the stock or the Draw button that
 * appears under the finger, so its second half is dropped.
 */
export function useStrayTapGuard(): (event: MouseEvent) => void {
  const lastWasAtTable = useRef(false);
  return (event) => {
    const atTable = event.target instanceof Element && event.target.closest("dialog") === null;
    if (atTable && event.detail === 2 && !lastWasAtTable.current) event.stopPropagation();
    lastWasAtTable.current = atTable;
  };
}

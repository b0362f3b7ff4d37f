import { useRef, type MouseEvent } from "react";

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

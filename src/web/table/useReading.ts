import { useEffect } from "react";

/** Tells the page for as long as a sheet hides the table, so that a game on this device can wait for its reader. */
export function useReading(open: boolean, onReading: ((reading: boolean) => void) | undefined): void {
  useEffect(() => {
    if (!open) return undefined;
    onReading?.(true);
    return () => onReading?.(false);
  }, [open, onReading]);
}

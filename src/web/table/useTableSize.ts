import { useLayoutEffect, useState, type RefObject } from "react";

export interface TableSize {
  readonly feltWidth: number;
  readonly handWidth: number;
  /** What the felt and the hand share. It stays the same when the hand grows, so laying out needs no second pass. */
  readonly height: number;
}

/** Measures the table; null until it has been. */
export function useTableSize(table: RefObject<HTMLElement | null>): TableSize | null {
  const [room, setRoom] = useState<TableSize | null>(null);
  useLayoutEffect(() => {
    const felt = table.current?.querySelector<HTMLElement>(".table-felt");
    const hand = table.current?.querySelector<HTMLElement>(".table-hand");
    if (!felt || !hand) return undefined;

    let known = "";
    const measure = (): void => {
      const next = {
        feltWidth: felt.offsetWidth,
        handWidth: hand.offsetWidth,
        height: felt.offsetHeight + hand.offsetHeight,
      };
      const sizes = Object.values(next).join();
      if (sizes !== known && next.feltWidth > 0) setRoom(next);
      known = sizes;
    };
    const observer = new ResizeObserver(measure);
    observer.observe(felt);
    measure();
    return () => observer.disconnect();
  }, [table]);
  return room;
}

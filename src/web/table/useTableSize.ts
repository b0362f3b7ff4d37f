import { useLayoutEffect, useState, type RefObject } from "react";

export interface Room {
  readonly feltWidth: number;
  readonly handWidth: number;
  /** What the felt and the hand share. It stays the same when the hand grows, so laying out needs no second pass. */
  readonly height: number;
}

/** Measures the table; null until it has been. */
export function useRoom(table: RefObject<HTMLElement | null>): Room | null {
  const [room, setRoom] = useState<Room | null>(null);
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

import { useLayoutEffect, useRef, type RefObject } from "react";
import type { View } from "../../engine/view.ts";
import { feelEvents } from "./feedback.ts";
import type { Held } from "./held.ts";
import { freshEvents } from "./history.ts";
import { animateEvents } from "./motion.ts";

interface Setting {
  readonly bottom: number;
  readonly quiet: boolean;
  /** Nothing can fly before the table has been measured and laid out. */
  readonly ready: boolean;
}

/** Turns each change of view into motion and sound. Returns a function to call with cards that are about to be played. */
export function useEventEffects(
  table: RefObject<HTMLElement | null>,
  view: View,
  { bottom, quiet, ready }: Setting,
): (cards: readonly Held[]) => void {
  const last = useRef<View | null>(null);
  const held = useRef<readonly Element[]>([]);
  const origins = useRef<readonly DOMRect[]>([]);

  useLayoutEffect(() => {
    const root = table.current;
    const before = last.current;
    if (root === null || !ready || before === view) return;
    const events = freshEvents(before, view);
    const cards = Array.from(root.querySelectorAll(".hand-picture"));
    const dealt = events[0]?.type === "deal";
    const drew = events.some((event) => event.type === "draw" && event.seat === bottom);
    const arrivals = dealt ? cards : cards.filter((card) => drew && !held.current.includes(card));

    animateEvents({ root, bottom, origins: origins.current, arrivals }, events);
    if (!quiet) feelEvents(events, before, view);
    last.current = view;
    held.current = cards;
    if (events.length > 0) origins.current = [];
  }, [table, view, bottom, quiet, ready]);

  return (cards) => {
    const pictures = cards.map(({ key }) => table.current?.querySelector(`[data-key="${key}"] .hand-picture`));
    origins.current = pictures.flatMap((picture) => (picture ? [picture.getBoundingClientRect()] : []));
  };
}

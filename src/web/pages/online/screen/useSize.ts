import { useLayoutEffect, useState, type RefObject } from "react";
import type { Size } from "../../../table/seat-layout.ts";

/** Null until the element has been measured. */
export function useSize(element: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const measured = element.current;
    if (measured === null) return undefined;
    const observer = new ResizeObserver(() => setSize({ width: measured.offsetWidth, height: measured.offsetHeight }));
    observer.observe(measured);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

import { useLayoutEffect, type RefObject } from "react";

const SHAPES: Readonly<Record<string, (width: number, height: number) => boolean>> = {
  broad: (width) => width >= 700,
  wide: (width, height) => width >= 900 && height > 520,
  huge: (width, height) => width >= 1600 && height >= 900,
  // A phone on its side, or a zoomed desktop.
  sideways: (width, height) => width >= 540 && height <= 520,
  low: (_, height) => height <= 760,
  lowest: (_, height) => height <= 520,
};

/** Lists the shapes that the table has in its `data-shape`, for the styles. iOS 15 has no container queries. */
export function useShape(table: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = table.current;
    if (element === null) return undefined;
    const measure = (): void => {
      const held = Object.entries(SHAPES).filter(([, holds]) => holds(element.offsetWidth, element.offsetHeight));
      const names = held.map(([name]) => name).join(" ");
      if (element.dataset.shape !== names) element.setAttribute("data-shape", names);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [table]);
}

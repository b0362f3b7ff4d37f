import type { ReactNode } from "react";

function takeLostFocus(heading: HTMLElement | null): void {
  if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
}

/** A table's screens replace each other at one address, so their heading tells a screen reader of the change. */
export function Heading({ hidden, children }: { readonly hidden?: boolean; readonly children: string }): ReactNode {
  return (
    <h1 ref={takeLostFocus} tabIndex={-1} className={hidden ? "visually-hidden" : undefined}>
      {children}
    </h1>
  );
}

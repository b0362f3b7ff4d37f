import type { ReactElement } from "react";
import type { Suit } from "../../engine/cards.ts";
import { SUIT_PATHS } from "./shapes.ts";
import "./cards.css";

/** A suit in its colour, one em across. It is made for a light background. */
export function SuitIcon({ suit }: { readonly suit: Suit }): ReactElement {
  return (
    <svg className="suit-icon" data-suit={suit} viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={SUIT_PATHS[suit]} />
    </svg>
  );
}

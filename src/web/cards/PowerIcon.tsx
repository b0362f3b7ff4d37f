import type { ReactElement } from "react";
import type { Effect } from "../../engine/rules/rules.ts";
import { POWER_PATHS } from "./shapes.ts";
import "./cards.css";

/** The sign that a card's badge uses for this power, in the colour of the text. */
export function PowerIcon({ power }: { readonly power: Effect | "attack" }): ReactElement {
  return (
    <svg className="power-icon" viewBox="-10 -10 20 20" aria-hidden="true">
      <path className="power-sign" data-power={power} d={POWER_PATHS[power]} />
    </svg>
  );
}

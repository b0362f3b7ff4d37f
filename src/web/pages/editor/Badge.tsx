import type { ReactNode } from "react";
import type { Power } from "../../../engine/rules/edits.ts";
import { iconOf, PowerIcon, toneOf } from "../../cards/PowerIcon.tsx";
import { Icon } from "../../ui/Icon.tsx";

/** A power's sign in the colour that it has on the cards, or any sign in such a colour. */
export function Badge(
  props: { readonly power: Exclude<Power, "own"> } | { readonly icon: string; readonly tone: string },
): ReactNode {
  if ("power" in props && props.power !== "none")
    return <Badge icon={iconOf(props.power)} tone={toneOf(props.power)} />;
  return (
    <span className="rules-badge" data-tone={"tone" in props ? props.tone : "none"}>
      {"icon" in props ? <PowerIcon icon={props.icon} /> : <Icon name="minus" size={18} />}
    </span>
  );
}

import type { ReactNode } from "react";
import type { Power } from "../../../engine/rules/edits.ts";
import { iconOf, PowerIcon, toneOf } from "../../cards/PowerIcon.tsx";
import { Icon } from "../../ui/Icon.tsx";

/** A power's sign in the colour that it has on the cards, or any sign in such a colour. */
export function Badge(
  props: { readonly power: Exclude<Power, "own"> } | { readonly icon: string; readonly tone: string },
): ReactNode {
  if ("icon" in props) {
    return (
      <span className="rules-badge" data-tone={props.tone}>
        <PowerIcon icon={props.icon} />
      </span>
    );
  }
  const { power } = props;
  if (power !== "none") return <Badge icon={iconOf(power)} tone={toneOf(power)} />;
  return (
    <span className="rules-badge" data-tone="none">
      <Icon name="minus" size={18} />
    </span>
  );
}

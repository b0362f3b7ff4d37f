import type { CSSProperties, ReactNode } from "react";
import type { Options } from "../../../engine/rules/rules.ts";
import { CardBack } from "../../cards/CardFace.tsx";
import { classes } from "../../ui/classes.ts";
import "./Ring.css";

export interface Spot {
  readonly key: string;
  readonly content: ReactNode;
}

/** Past this many, the table grows and its seats shrink. */
const ROOMY = 7;
/** Below 1, it pushes a circle's points towards the corners, where names have more room. */
const ROUNDNESS = 0.86;

/** The first is at the bottom, and the rest follow as they will sit in a round. Each is from -1 to 1. */
function positionOf(index: number, count: number, seating: Options["seating"]): CSSProperties {
  const angle = ((seating === "clockwise" ? 2 : -2) * Math.PI * index) / count;
  const squared = (along: number): string => (Math.sign(along) * Math.abs(along) ** ROUNDNESS).toFixed(3);
  return { "--x": squared(-Math.sin(angle)), "--y": squared(Math.cos(angle)) } as CSSProperties;
}

interface RingProps {
  /** Without one, the ring is only a picture. */
  readonly label?: string;
  readonly spots: readonly Spot[];
  readonly seating?: Options["seating"];
  /** Goes under the pack, in the middle. */
  readonly caption?: ReactNode;
}

/** A table seen from above, with its seats round it. */
export function Ring({ label, spots, seating = "clockwise", caption }: RingProps): ReactNode {
  return (
    <div className={classes("ring felt", spots.length > ROOMY && "ring-crowded")} aria-hidden={!label || undefined}>
      <div className="ring-top">
        <span className="ring-pack">
          <CardBack />
          <CardBack />
          <CardBack />
        </span>
        {caption && <p className="one-line">{caption}</p>}
      </div>
      <ul aria-label={label}>
        {spots.map(({ key, content }, index) => (
          <li key={key} style={positionOf(index, spots.length, seating)}>
            {content}
          </li>
        ))}
      </ul>
    </div>
  );
}

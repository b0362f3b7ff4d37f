import { memo, type CSSProperties, type ReactNode } from "react";
import { SUITS } from "../../engine/cards.ts";
import { SUIT_PATHS } from "../cards/shapes.ts";
import "./result.css";

const COLOURS = ["#f6c453", "#ff6b6b", "#6fdc8c", "#5cc8ff", "#ff9ecb"];

/** Evenly spread from 0 to 1, without looking regular. */
function scatter(index: number, step: number): number {
  return (index * step) % 1;
}

/** A shower of suits. */
export const Confetti = memo(function Confetti({ count }: { readonly count: number }): ReactNode {
  return (
    <div className="confetti" aria-hidden="true">
      {Array.from({ length: count }, (_, index) => {
        const style = {
          left: `${scatter(index, 0.618) * 100}%`,
          width: 14 + scatter(index, 0.732) * 16,
          fill: COLOURS[index % COLOURS.length],
          animationDelay: `${index * 35}ms`,
          animationDuration: `${2.2 + scatter(index, 0.414) * 1.6}s`,
          "--sway": scatter(index, 0.236) * 2 - 1,
        } as CSSProperties;
        return (
          <span key={index} style={style}>
            <svg viewBox="-11 -11 22 22">
              <path d={SUIT_PATHS[SUITS[index % SUITS.length] ?? "S"]} />
            </svg>
          </span>
        );
      })}
    </div>
  );
});

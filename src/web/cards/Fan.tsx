import type { CSSProperties, ReactNode } from "react";
import type { Card } from "../../engine/cards.ts";
import type { Options } from "../../engine/rules/rules.ts";
import { CardFace } from "./CardFace.tsx";
import "./Fan.css";

/** A few small cards as decoration. */
export function Fan({ cards, rules }: { readonly cards: readonly Card[]; readonly rules?: Options }): ReactNode {
  return (
    <span className="rules-fan">
      {cards.map((card, index) => (
        <span key={card} style={{ "--at": index - (cards.length - 1) / 2 } as CSSProperties}>
          <CardFace card={card} rules={rules} />
        </span>
      ))}
    </span>
  );
}

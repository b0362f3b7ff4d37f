import type { ReactNode } from "react";
import { SUITS } from "../../engine/cards.ts";
import { SUIT_SIGNS } from "../../text/cards.ts";
import "./cards.css";

/** A card, and what clings to it: a Korean particle or a colon must not begin a line. */
const CARD_WORD = /((?:10|[2-9AJQK])[♠♥♦♣])(\S*)/;

/** A sentence whose cards look like cards: in small print of one colour, the four suits are hard to tell apart. */
export function CardText({ text }: { readonly text: string }): ReactNode {
  const parts = text.split(CARD_WORD);
  return parts.map((part, index) => {
    if (index % 3 !== 1) return index % 3 === 0 && part;
    return (
      <span key={index} className="card-word">
        <span className="card-name" data-suit={SUITS.find((suit) => part.endsWith(SUIT_SIGNS[suit]))}>
          {part}
        </span>
        {parts[index + 1]}
      </span>
    );
  });
}

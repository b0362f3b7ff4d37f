import type { CSSProperties, ReactNode } from "react";
import type { Card } from "../../engine/cards.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { arrangeHand } from "../../presenter/hand.ts";
import { FIRST_WORDS } from "../../text/first-words.ts";
import { useText } from "../state/language.ts";
import { usePreferences } from "../state/preferences.ts";
import { CardFace } from "../cards/CardFace.tsx";
import "./card-row.css";

interface Props {
  readonly cards: readonly Card[];
  readonly rules?: Rules;
  /** A number to write under each card. */
  readonly caption?: (card: Card) => number;
}

/** Someone's cards, laid open to be read. */
export default function CardRow({ cards, rules, caption }: Props): ReactNode {
  const words = useText(FIRST_WORDS);
  const { sort } = usePreferences();
  return (
    <span className="card-row" role="img" aria-label={words.spokenCards(cards)}>
      {arrangeHand(cards, sort).map(({ key, card }, index) => (
        <span key={key} data-caption={caption?.(card)} style={{ "--nth": index / cards.length } as CSSProperties}>
          <CardFace card={card} rules={rules} />
        </span>
      ))}
    </span>
  );
}

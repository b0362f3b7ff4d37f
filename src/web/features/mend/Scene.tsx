import type { ReactNode } from "react";
import type { Card } from "../../../engine/cards.ts";
import type { Options } from "../../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../state/language.ts";
import { CardBack, CardFace } from "../../cards/CardFace.tsx";
import "./Scene.css";

interface Props {
  readonly top?: Card;
  /** Of the pending attack. */
  readonly damage?: number;
  readonly hand: readonly Card[];
  /** How many more cards are in the hand, face down. */
  readonly others?: number;
  /** With them, the cards wear their badges. */
  readonly rules?: Options;
}

/** A moment at the table: the top card, and your hand. */
export function Scene({ top, damage = 0, hand, others = 0, rules }: Props): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const size = hand.length + others;
  return (
    <div className="rules-scene felt">
      {top && (
        <figure>
          <div role="img" aria-label={words.spokenCard(top)}>
            <span>
              <CardFace card={top} rules={rules} />
            </span>
            {damage > 0 && <b>+{damage}</b>}
          </div>
          <figcaption>{t("scene.pile")}</figcaption>
        </figure>
      )}
      {top && hand.length > 0 && <i aria-hidden="true">←</i>}
      {size > 0 && (
        <figure>
          <div role="img" aria-label={hand.length > 0 ? words.spokenCards(hand) : t("scene.cards", { count: size })}>
            {Array.from({ length: others }, (_, index) => (
              <span key={index}>
                <CardBack />
              </span>
            ))}
            {hand.map((card, index) => (
              <span key={others + index}>
                <CardFace card={card} rules={rules} />
              </span>
            ))}
          </div>
          <figcaption>{t("scene.hand")}</figcaption>
        </figure>
      )}
    </div>
  );
}

import type { CSSProperties, ReactNode } from "react";
import { PACK, rankOf, type Card } from "../../engine/cards.ts";
import { damageOf, effectOf, type Rules } from "../../engine/rules/rules.ts";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { HOME_MESSAGES } from "../../text/compiled/home.ts";
import { useText } from "../app/language.ts";
import { CardFace } from "../cards/CardFace.tsx";
import "./Hero.css";

const SHOW_SUITS = ["S", "H", "C", "D"] as const;

/** Four cards that show what these rules are like: an attack, two powers and a joker, as far as they have them. */
function showpieces(rules: Rules): Card[] {
  const spades = PACK.slice(0, 13);
  const attack = spades
    .slice(1)
    .filter((card) => damageOf(rules, card) > 0)
    .slice(0, 1);
  const powers = spades.filter((card) => effectOf(rules, card) !== null).slice(-2);
  const cards = [...new Set<Card>([...attack, ...powers, "AS", "KS", "QS", "JS"])].slice(0, 4);
  const suited = cards.map((card, index) => `${rankOf(card)}${SHOW_SUITS[index] ?? "S"}` as Card);
  return rules.jokers ? suited.with(3, "XR") : suited;
}

export function Hero({ rules }: { readonly rules: Rules }): ReactNode {
  return (
    <div className="hero">
      <div className="hero-hand">
        {showpieces(rules).map((card, index) => (
          <div key={index} style={{ "--place": index - 1.5 } as CSSProperties}>
            <CardFace card={card} rules={rules} />
          </div>
        ))}
      </div>
      <h1>{useText(APP_MESSAGES)("name")}</h1>
      <p>{useText(HOME_MESSAGES)("tagline")}</p>
    </div>
  );
}

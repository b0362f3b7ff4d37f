import type { CSSProperties, ReactNode } from "react";
import { isJoker, rankOf, suitOf, type Card } from "../../../engine/cards.ts";
import { cardsInPlay, damageOf, effectOf, isSpecial, type Rules } from "../../../engine/rules/rules.ts";
import { APP_MESSAGES } from "../../../text/compiled/app.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { useText } from "../../state/language.ts";
import { CardFace } from "../../cards/CardFace.tsx";
import "./Hero.css";

const SHOW_SUITS = ["S", "H", "C", "D"] as const;

/** Four cards in play, of different ranks, that show what the rules are like: an attack, powers, and a joker. */
function showpieces(rules: Rules): Card[] {
  const cards = cardsInPlay(rules);
  const jokers = cards.filter(isJoker).slice(-1);
  const suited = cards.filter((card) => !isJoker(card));
  const attacks = suited
    .filter((card) => damageOf(rules, card) > 0)
    .sort((a, b) => damageOf(rules, a) - damageOf(rules, b));
  const powers = suited.filter((card) => effectOf(rules, card) !== null).reverse();
  const wanted = [...attacks.slice(0, 1), ...powers, ...attacks, ...suited.reverse()];
  const ranks = [...new Set(wanted.map(rankOf))].slice(0, 4 - jokers.length);
  const shown = ranks.flatMap((rank, index) => {
    const [first, ...others] = wanted.filter((card) => rankOf(card) === rank);
    const alike = (card: Card): boolean => first !== undefined && isSpecial(rules, card) === isSpecial(rules, first);
    return others.find((card) => suitOf(card) === SHOW_SUITS[index] && alike(card)) ?? first ?? [];
  });
  return [...shown, ...jokers];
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

import { memo, type ReactElement } from "react";
import { isJoker, rankOf, suitOf, type Card, type Suit, type SuitedRank } from "../../engine/cards.ts";
import { damageOf, effectOf, type Options } from "../../engine/rules/rules.ts";
import "./cards.css";
import { AcePip, Pips } from "./Pips.tsx";
import { Court, Jester } from "./Portraits.tsx";
import { iconOf, IconPath, toneOf } from "./PowerIcon.tsx";
import { RANK_PATHS, SIGN_PATHS, SUIT_PATHS } from "./shapes.ts";

function SuitedFace({ rank, suit }: { readonly rank: SuitedRank; readonly suit: Suit }): ReactElement {
  const court = rank === "J" || rank === "Q" || rank === "K";
  return (
    <>
      <g className="card-art" transform="translate(64.5 0)">
        <rect x="-31" y="5" width="62" height="130" rx="6" opacity={court ? 0.11 : 0.06} />
        {court && <Court rank={rank} suit={suit} />}
        {rank === "A" ? <AcePip suit={suit} /> : !court && <Pips suit={suit} count={Number(rank)} />}
      </g>
      <path className="card-rank" d={RANK_PATHS[rank]} transform="translate(8.5 9) scale(.88)" />
      <path d={SUIT_PATHS[suit]} transform="translate(17.3 50) scale(1.1)" />
    </>
  );
}

function Damage({ damage }: { readonly damage: number }): ReactElement {
  const signs = Array.from(`+${damage}`, (sign) => SIGN_PATHS[sign]);
  return (
    <g className="card-rank" transform="translate(-11.5 -6.7) scale(.48)">
      {signs.map((path, index) => (
        <path key={index} d={path} transform={`translate(${index * 23} 0)`} />
      ))}
    </g>
  );
}

/** They sit side by side under the index, so that they show however the cards overlap. */
function Badges({ card, rules }: { readonly card: Card; readonly rules: Options }): ReactElement[] {
  const damage = damageOf(rules, card);
  const powers = [damage > 0 ? ("attack" as const) : null, effectOf(rules, card)].filter((power) => power !== null);
  const attackWidth = damage > 9 ? 39 : 28;
  return powers.map((power, index) => (
    <g
      key={power}
      className="card-badge"
      data-tone={toneOf(power)}
      transform={`translate(${17.5 + (attackWidth - 1) * index} 77)`}
    >
      <rect x="-14" y="-13" width={power === "attack" ? attackWidth : 28} height="26" rx="9" />
      {power === "attack" ? <Damage damage={damage} /> : <IconPath icon={iconOf(power)} />}
    </g>
  ));
}

interface Props {
  readonly card: Card;
  /** With rules, a special card wears a badge that shows its power. */
  readonly rules?: Options;
}

/** A card as wide as its parent. It is only a picture: whatever holds it gives its name. */
export const CardFace = memo(function CardFace({ card, rules }: Props): ReactElement {
  const suit = suitOf(card);
  return (
    <svg className="card-face" data-suit={suit ?? card} viewBox="0 0 100 140" aria-hidden="true">
      <rect className="card-paper" x=".5" y=".5" width="99" height="139" rx="9" />
      {isJoker(card) && <Jester joker={card} />}
      {suit !== null && <SuitedFace rank={rankOf(card) as SuitedRank} suit={suit} />}
      {rules && <Badges card={card} rules={rules} />}
    </svg>
  );
});

export function CardBack(): ReactElement {
  return <span className="card-back" />;
}

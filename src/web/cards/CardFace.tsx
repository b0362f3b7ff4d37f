import { memo, type ReactElement } from "react";
import { isJoker, rankOf, suitOf, type Card, type Suit, type SuitedRank } from "../../engine/cards.ts";
import { damageOf, marksOf, type Options } from "../../engine/rules/rules.ts";
import "./cards.css";
import { AcePip, Pips } from "./Pips.tsx";
import { Court, Jester } from "./Portraits.tsx";
import { IconPath } from "./PowerIcon.tsx";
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

/** A short number such as "+2", starting at the origin. */
function Signs({ text }: { readonly text: string }): ReactElement {
  return (
    <g className="card-rank" transform="translate(-11.5 -6.7) scale(.48)">
      {Array.from(text, (sign, index) => (
        <path key={index} d={SIGN_PATHS[sign]} transform={`translate(${index * 23} 0)`} />
      ))}
    </g>
  );
}

const MOST_BADGES = 4;

/** The first two sit under the index, so that they show however the cards overlap. */
function Badges({ card, rules }: { readonly card: Card; readonly rules: Options }): ReactElement[] {
  const damage = damageOf(rules, card);
  const marks = [...(damage > 0 ? [{ icon: null, tone: "attack" }] : []), ...marksOf(rules, card)];
  return marks.slice(0, MOST_BADGES).map(({ icon, tone }, index) => (
    <g
      key={index}
      className="card-badge"
      data-tone={tone}
      transform={`translate(${index < 2 ? 17.5 : 45} ${index === 0 || index === 3 ? 77 : 103})`}
    >
      <rect x="-14" y="-13" width={icon === null && damage > 9 ? 39 : 28} height="26" rx="9" />
      {icon === null ? <Signs text={`+${damage}`} /> : <IconPath icon={icon} />}
    </g>
  ));
}

/** The numbers that these cards have in a Spanish pack. */
const SPANISH_NUMBERS: Readonly<Partial<Record<string, string>>> = { A: "1", J: "10", Q: "11", K: "12" };

interface Props {
  readonly card: Card;
  /** With rules, a special card wears a badge that shows its power. */
  readonly rules?: Options;
}

/** A card as wide as its parent. It is only a picture: whatever holds it gives its name. */
export const CardFace = memo(function CardFace({ card, rules }: Props): ReactElement {
  const suit = suitOf(card);
  const number = rules && rules.deck !== "standard" ? SPANISH_NUMBERS[rankOf(card)] : undefined;
  return (
    <svg className="card-face" data-suit={suit ?? card} viewBox="0 0 100 140" aria-hidden="true">
      <rect className="card-paper" x=".5" y=".5" width="99" height="139" rx="9" />
      {isJoker(card) && <Jester joker={card} />}
      {suit !== null && <SuitedFace rank={rankOf(card) as SuitedRank} suit={suit} />}
      {number && (
        <g transform="translate(19 127)">
          <Signs text={number} />
        </g>
      )}
      {rules && <Badges card={card} rules={rules} />}
    </svg>
  );
});

export function CardBack(): ReactElement {
  return <span className="card-back" />;
}

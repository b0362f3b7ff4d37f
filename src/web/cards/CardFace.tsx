import { memo, type ReactElement } from "react";
import { isJoker, rankOf, suitOf, type Card, type Suit, type SuitedRank } from "../../engine/cards.ts";
import { PART_SPECS } from "../../engine/parts/registry.ts";
import { damageOf, hasOwnParts, marksOf, partsOf, type Options } from "../../engine/rules/rules.ts";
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

const BADGE_SPOTS = ["17.5 77", "17.5 103", "45 103", "45 77"];

/** A badge is an icon, or a number of cards that someone has to draw. */
function badgesOf(rules: Options, card: Card): { tone: string; icon?: string; cards?: number }[] {
  const damage = damageOf(rules, card);
  const parts = hasOwnParts(rules, card) ? partsOf(rules, card) : [];
  const drawn = parts.find((part) => part.part === "draw");
  const demands = parts.some((part) => part.part === "name" && part.what !== "suit");
  const marks = marksOf(rules, card).map(({ icon, tone }) => {
    if (drawn && drawn.who !== "others" && icon === PART_SPECS.draw.icon) return { tone, cards: drawn.cards };
    return { tone, icon: demands && icon === PART_SPECS.name.icon ? "demand" : icon };
  });
  return [...(damage > 0 ? [{ tone: "attack", cards: damage }] : []), ...marks].slice(0, BADGE_SPOTS.length);
}

/** The first two sit under the index, so that they show however the cards overlap. */
function Badges({ card, rules }: { readonly card: Card; readonly rules: Options }): ReactElement[] {
  return badgesOf(rules, card).map(({ tone, icon, cards = 0 }, index) => (
    <g key={index} className="card-badge" data-tone={tone} transform={`translate(${BADGE_SPOTS[index] ?? ""})`}>
      <rect x="-14" y="-13" width={cards > 9 ? 39 : 28} height="26" rx="9" />
      {icon === undefined ? <Signs text={`+${cards}`} /> : <IconPath icon={icon} />}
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

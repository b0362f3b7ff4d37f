import { memo, type CSSProperties, type ReactNode } from "react";
import type { Card } from "../../engine/cards.ts";
import type { View } from "../../engine/view.ts";
import type { Occupant } from "../../presenter/occupants.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { FIRST_WORDS } from "../../text/first-words.ts";
import { useText } from "../state/language.ts";
import { usePreferences } from "../state/preferences.ts";
import { CardFace } from "../cards/CardFace.tsx";
import { PowerIcon } from "../cards/PowerIcon.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";
import { Avatar } from "../avatars/Avatar.tsx";
import { arrangeHand } from "../../presenter/hand.ts";
import { describeSeat, tagOf } from "./table-words.ts";
import "./seat.css";

const MOST_BACKS = 5;

interface SeatOf {
  readonly view: View;
  readonly occupant: Occupant;
}

/** A seat's face, with its wins or points. Cards that the seat plays or draws fly from and to it. */
export function Portrait({ occupant }: Pick<SeatOf, "occupant">): ReactNode {
  const { seat, wins, total, absence, gone, facing, cards } = occupant;
  const mood = gone === "bankrupt" || facing > 0 ? "worried" : cards <= 1 ? "glad" : "calm";
  return (
    <span className="portrait" data-spot={seat} data-away={Boolean(absence) || undefined}>
      <Avatar of={occupant} mood={mood} />
      {(total ?? wins) !== 0 && <span className="portrait-score" data-score={total ?? `★${wins}`} />}
      {absence && absence !== "away" && (
        <span className="portrait-bot">
          <Icon name="bot" size={14} />
        </span>
      )}
    </span>
  );
}

export function SeatTag({ view, occupant }: SeatOf): ReactNode {
  const tag = tagOf(view, occupant, useText(TABLE_MESSAGES), useText(FIRST_WORDS));
  return (
    tag && (
      <span key={tag.text} className="seat-tag" data-tone={tag.tone} aria-hidden="true">
        {tag.icon && <PowerIcon icon={tag.icon} />}
        {tag.text}
      </span>
    )
  );
}

const Backs = memo(function Backs({ count }: { readonly count: number }): ReactNode {
  return Array.from({ length: count }, (_, index) => (
    <span key={index} className="card-back" style={{ rotate: `${(index - (count - 1) / 2) * 9 + 3}deg` }} />
  ));
});

function OpenCards({ cards }: { readonly cards: readonly Card[] }): ReactNode {
  const words = useText(FIRST_WORDS);
  const { sort } = usePreferences();
  return (
    <span className="seat-open" role="img" aria-label={words.spokenCards(cards)}>
      {arrangeHand(cards, sort).map(({ key, card }) => (
        <span key={key}>
          <CardFace card={card} />
        </span>
      ))}
    </span>
  );
}

interface Props extends SeatOf {
  /** The names of all the seats. */
  readonly names: readonly string[];
  readonly style: CSSProperties;
  /** Where the seat is on the felt, which decides where its tag and bubble have room. */
  readonly side: "left" | "middle" | "right";
  readonly cards: readonly Card[] | undefined;
  readonly clock: ReactNode;
  readonly bubble: ReactNode;
  readonly onAsk: () => void;
}

export function Seat({ names, style, side, cards, clock, bubble, onAsk, ...of }: Props): ReactNode {
  const { seat, name, cards: size, onTurn } = of.occupant;
  const description = describeSeat(of.view, of.occupant, useText(TABLE_MESSAGES), useText(FIRST_WORDS));
  return (
    <li
      className="seat"
      style={style}
      data-seat={seat}
      data-side={side}
      data-speaks={Boolean(bubble) || undefined}
      data-size={size}
      aria-current={onTurn || undefined}
    >
      {/* No tab stop: the table's summary key says the same of every seat. */}
      <button type="button" tabIndex={-1} aria-label={description} title={description} onClick={onAsk}>
        <Portrait {...of} />
        <span className="seat-cards">
          <Backs count={Math.min(size, MOST_BACKS)} />
          {size > 0 && <b className="seat-count">{size}</b>}
        </span>
        <span className="seat-name">
          <Name name={name} names={names} />
        </span>
      </button>
      {cards && cards.length > 0 && <OpenCards cards={cards} />}
      <SeatTag {...of} />
      {clock}
      {bubble && <span className="bubble">{bubble}</span>}
    </li>
  );
}

import type { CSSProperties, ReactNode } from "react";
import { cardId, colourOfSuit, type Card } from "../../engine/cards.ts";
import { suitsToFollow, type View } from "../../engine/view.ts";
import { goesClockwise } from "../../presenter/occupants.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { FIRST_WORDS } from "../../text/first-words.ts";
import { useText } from "../state/language.ts";
import { CardBack, CardFace } from "../cards/CardFace.tsx";
import { PowerIcon } from "../cards/PowerIcon.tsx";
import { SuitIcon } from "../cards/SuitIcon.tsx";
import { dealKey } from "../../presenter/events.ts";
import { directionText } from "./table-words.ts";
import { useGesture } from "./useGesture.ts";
import "./piles.css";

const SHOWN_DISCARDS = 4;

/** Cards land a little askew, each always the same way. */
function askew(card: Card, index: number): string {
  const turn = (((index * 7 + cardId(card) * 3) % 9) + 1) * (index % 2 === 0 ? 1 : -1);
  return `rotate(${turn * 0.9}deg) translateX(${turn * 0.5}%)`;
}

function SuitInForce({ view }: { readonly view: View }): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(FIRST_WORDS);
  const { demand } = view;
  if (demand && demand.kind !== "suit") {
    // The line under the piles says it in words.
    return (
      <span className="suit-sign" aria-hidden="true" data-suits="0" data-named>
        {demand.kind === "rank" && demand.named !== "X" ? demand.named : <PowerIcon icon="demand" />}
      </span>
    );
  }
  const suits = suitsToFollow(view);
  const [first = "S"] = suits;
  const name =
    suits.length === 1 ? words.suit(first) : t(suits.length === 2 ? `${colourOfSuit(first)}Suit` : "anySuit");
  return (
    <span
      key={name}
      className="suit-sign"
      role="img"
      aria-label={t("suitInForce", { suit: name })}
      title={t("suitInForce", { suit: name })}
      data-suits={suits.length}
      data-named={view.named !== null || undefined}
    >
      {suits.map((each) => (
        <SuitIcon key={each} suit={each} />
      ))}
    </span>
  );
}

export interface PileHandlers {
  readonly onDraw: () => void;
  readonly onExplain: (card: Card) => void;
}

interface Props extends PileHandlers {
  readonly view: View;
  readonly style: CSSProperties;
}

/** The middle of the table: the stock with any attack on it, the discard pile, the suit in force and the direction. */
export function Piles({ view, style, onDraw, onExplain }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(FIRST_WORDS);
  const stockGestures = useGesture({ onTap: onDraw, onDrop: onDraw, towards: 1 });
  // Every card of a long play is seen to land.
  const laid = view.history.findLast((event) => event.type === "play")?.cards.length ?? 0;
  const first = Math.max(0, view.discard.length - Math.max(SHOWN_DISCARDS, laid));
  const damage = view.places === null ? view.attack?.damage : undefined;
  const direction = directionText(view, t);

  return (
    <div className="piles" style={style}>
      <div className="stock" data-spot="stock" data-depth={Math.min(3, Math.ceil(view.stockSize / 8))}>
        <button type="button" tabIndex={-1} aria-label={t("stock", { count: view.stockSize })} {...stockGestures}>
          <CardBack />
        </button>
        <span className="stock-count" hidden={damage !== undefined} aria-hidden="true">
          {view.stockSize}
        </span>
        {damage !== undefined && (
          <span
            key={damage}
            className="damage"
            role="img"
            aria-label={t("attackOf", { count: damage })}
            style={{ "--grown": Math.min(damage, 20) / 20 } as CSSProperties}
          >
            <b>+{damage}</b>
          </span>
        )}
      </div>
      <button
        type="button"
        className="discard"
        data-spot="discard"
        data-card={view.top}
        aria-label={t("topCard", { card: words.spokenCard(view.top) })}
        onClick={() => onExplain(view.top)}
      >
        {view.discard.slice(first).map((card, offset) => (
          <span
            key={`${dealKey(view)} ${first + offset} ${card}`}
            className="discard-card"
            style={{ transform: askew(card, first + offset) }}
          >
            <CardFace card={card} rules={view.rules} />
          </span>
        ))}
        {view.topAs && (
          <span key={view.topAs} className="top-as">
            <CardFace card={view.topAs} rules={view.rules} />
          </span>
        )}
      </button>
      <div className="signs">
        <SuitInForce view={view} />
        <svg
          className="direction"
          viewBox="-12 -12 24 24"
          role="img"
          aria-label={direction}
          data-clockwise={goesClockwise(view)}
        >
          <title>{direction}</title>
          <path d="M-8.5-2.5A8.8 8.8 0 0 1 7.5-4.5M8.5-9.5v5.5H3M8.5 2.5A8.8 8.8 0 0 1-7.5 4.5M-8.5 9.5V4H-3" />
        </svg>
      </div>
    </div>
  );
}

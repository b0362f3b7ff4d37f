import { memo, useEffect, useRef, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from "react";
import type { Card } from "../../engine/cards.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import type { View } from "../../engine/view.ts";
import { cardsToPick, isPicked } from "../../presenter/draft.ts";
import { isGiving } from "../../presenter/turn.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { FIRST_WORDS, type FirstWords } from "../../text/first-words.ts";
import type { Localized } from "../../text/messages.ts";
import type { Words } from "../../text/words.ts";
import { useText } from "../state/language.ts";
import { CardBack, CardFace } from "../cards/CardFace.tsx";
import { CARD_RATIO, type CardSpot, type HandLayout } from "./hand-layout.ts";
import type { HandCard } from "../../presenter/hand.ts";
import { useGesture } from "./useGesture.ts";
import type { Controls } from "./controls.ts";
import "./hand.css";

/** Cards narrower than this are crowded. */
const CROWDED = 54;

/** `idle` is any card while it is not the hand's turn. */
type State = "idle" | "playable" | "blocked" | "picked";

/** How far a card rises out of the hand, in lifts. */
const RISE: Readonly<Record<State, number>> = { idle: 0, blocked: 0, playable: 0.75, picked: 1 };

function placed({ x, y, degrees }: CardSpot, rise = 0): string {
  return `translate(${x}px, ${y - rise}px) rotate(${degrees}deg)`;
}

/** Set on each card: a change to an inherited variable would restyle every path of every card. */
function sized(width: number, transform: string): CSSProperties {
  return { width, height: width * CARD_RATIO, transform };
}

/** The words for the cards' powers, once they have come. */
type Wording = Localized<Words> | undefined;

interface CardProps {
  readonly id: string;
  readonly card: Card;
  readonly rules: Rules;
  readonly state: State;
  readonly width: number;
  readonly transform: string;
  readonly tabStop: boolean;
  readonly pointed: boolean;
  readonly repeats: boolean;
  readonly giving: boolean;
  readonly wording: Wording;
}

const HandCardButton = memo(function HandCardButton(props: CardProps): ReactNode {
  const { id, card, rules, state, width, transform, tabStop, pointed, repeats, giving, wording } = props;
  const t = useText(TABLE_MESSAGES);
  const words = useText<FirstWords & Partial<Words>>(wording ?? FIRST_WORDS);
  const power = words.power?.(rules, card);
  const label = [words.spokenCard(card), power?.label, state === "playable" && !giving && t("playable")].filter(
    Boolean,
  );
  return (
    <button
      type="button"
      className="hand-card"
      style={sized(width, transform)}
      tabIndex={tabStop ? 0 : -1}
      aria-label={label.join(", ")}
      aria-pressed={state === "picked" || undefined}
      title={power?.sentence}
      data-key={id}
      data-card={card}
      data-state={state}
      data-repeats={repeats || undefined}
    >
      <span className="hand-picture" data-pointed={pointed || undefined}>
        <CardFace card={card} rules={rules} />
      </span>
    </button>
  );
});

/** Where an arrow key leads: left and right to the neighbours, up and down to the next card that can be played. */
function stepFrom(index: number, key: string, states: readonly State[]): number | undefined {
  const count = states.length;
  const around = (by: number): number[] => states.map((_, step) => (index + by * (step + 1) + count) % count);
  const playable = (by: number): number | undefined => around(by).find((at) => states[at] === "playable");
  const steps: Record<string, number | undefined> = {
    ArrowLeft: around(-1)[0],
    ArrowRight: around(1)[0],
    ArrowUp: playable(1) ?? index,
    ArrowDown: playable(-1) ?? index,
    Home: 0,
    End: count - 1,
  };
  return steps[key];
}

interface Props {
  readonly view: View;
  readonly cards: readonly HandCard[];
  /** Whether these are the view's own cards, and it is their turn to choose one. */
  readonly onTurn: boolean;
  readonly label: string;
  readonly layout: HandLayout;
  readonly controls: Controls;
  readonly wording: Wording;
  readonly pointed: Card | undefined;
}

export function Hand({ view, cards, onTurn, label, layout, controls, wording, pointed }: Props): ReactNode {
  const [focus, setFocus] = useState({ key: "", index: 0 });
  const { draft, partners, wholeSuits } = controls;
  const following = [...partners, ...wholeSuits.flat()];
  const given = cards.find(({ card }) => card === view.picked);
  const playable = following.length > 0 || (draft?.cards.length ?? 0) > 1 ? following : cardsToPick(view, cards, []);
  const states = cards.map((held): State => {
    if (!onTurn) return held === given ? "picked" : "idle";
    if (draft !== null && isPicked(draft.cards, held)) return "picked";
    return playable.includes(held) ? "playable" : "blocked";
  });
  const pointedAt = cards.findIndex(({ card }, index) => card === pointed && states[index] !== "picked");
  const fan = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Where the hand is too large to show whole, a card that can be played must not be missed.
    fan.current?.querySelector('[data-scrolls] [data-state="playable"]')?.scrollIntoView({ block: "nearest" });
  }, [onTurn, view.moves]);
  const found = cards.findIndex(({ key }) => key === focus.key);
  const tabStop = found >= 0 ? found : Math.min(focus.index, cards.length - 1);

  const withCard = (action: (held: HandCard) => void) => (element: HTMLElement) => {
    const held = cards.find(({ key }) => key === element.dataset.key);
    if (held !== undefined) action(held);
  };
  const explain = withCard(({ card }) => controls.explain(card));
  const gestures = useGesture({
    onTap: withCard(controls.tap),
    onDrop: withCard(controls.drop),
    onHold: withCard(controls.hold),
    towards: -1,
  });

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = stepFrom(tabStop, event.key, states);
    if (next !== undefined) (event.currentTarget.children[next] as HTMLElement).focus();
    else if (event.code === "KeyI") explain(event.target as HTMLElement);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={fan}
      className="hand"
      data-spot="hand"
      role="toolbar"
      aria-label={label}
      data-quick={view.drawn !== null || undefined}
      data-crowded={layout.card < CROWDED || undefined}
      style={{ height: layout.height }}
      {...gestures}
      // A tapped card takes no focus: removing a focused element costs the browser a layout of its own.
      onMouseDown={(event) => event.preventDefault()}
      onKeyDown={onKeyDown}
      onFocus={({ target }) => withCard((held) => setFocus({ key: held.key, index: cards.indexOf(held) }))(target)}
    >
      {layout.spots.map((spot, index) => {
        const held = cards[index];
        const state = states[index] ?? "idle";
        return (
          held && (
            <HandCardButton
              key={held.key}
              id={held.key}
              card={held.card}
              rules={view.rules}
              state={state}
              width={layout.card}
              transform={placed(spot, RISE[state] * layout.lift)}
              tabStop={index === tabStop}
              wording={wording}
              giving={isGiving(view)}
              pointed={index === pointedAt}
              // A tap just before the turn comes does nothing, and a card that could lead others goes alone on a second.
              repeats={state === "idle" || (state === "picked" && draft?.step === "more" && wholeSuits.length === 0)}
            />
          )
        );
      })}
    </div>
  );
}

/** The bottom seat's hand as a spectator sees it. */
export function HiddenHand({ layout }: Pick<Props, "layout">): ReactNode {
  return (
    <div className="hand" style={{ height: layout.height }}>
      {layout.spots.map((spot, index) => (
        <span key={index} className="hand-back" style={sized(layout.card, placed(spot))}>
          <CardBack />
        </span>
      ))}
    </div>
  );
}

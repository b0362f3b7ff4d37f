import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from "react";
import { SUITS, type Suit } from "../../engine/cards.ts";
import type { View } from "../../engine/view.ts";
import { cardsToPick, countLeft } from "../../presenter/draft.ts";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { CardFace } from "../cards/CardFace.tsx";
import { SuitIcon } from "../cards/SuitIcon.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import type { HandCard } from "../../presenter/hand.ts";
import type { Controls, Draft } from "./usePlay.ts";
import "./talk.css";

interface Props {
  readonly view: View;
  readonly hand: readonly HandCard[];
  readonly draft: Draft;
  readonly controls: Controls;
  readonly pointed: Suit | undefined;
  readonly clock: ReactNode;
}

function stepWithArrows(event: KeyboardEvent): void {
  const { key, target } = event;
  if (!(target instanceof Element) || (key !== "ArrowLeft" && key !== "ArrowRight")) return;
  event.preventDefault();
  const next = key === "ArrowLeft" ? target.previousElementSibling : target.nextElementSibling;
  if (next instanceof HTMLElement) next.focus();
}

function Suits({ hand, draft, controls, pointed }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const first = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // After a tap, a focus ring would look like a suit already chosen.
    if (document.activeElement?.matches(".table :focus-visible")) first.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div className="suit-choices" onKeyDown={stepWithArrows}>
      {SUITS.map((suit, index) => {
        const count = countLeft(hand, draft.cards, suit);
        return (
          <button
            key={suit}
            ref={index === 0 ? first : null}
            type="button"
            aria-label={`${words.suit(suit)}, ${t("inHand", { count })}`}
            aria-keyshortcuts={String(index + 1)}
            data-suit={suit}
            data-pointed={pointed === suit || undefined}
            onClick={() => controls.name(suit)}
          >
            <SuitIcon suit={suit} />
            <span>{words.suit(suit)}</span>
            {count > 0 && <b>{count}</b>}
          </button>
        );
      })}
    </div>
  );
}

/** The cards picked, in the order they will be laid, then those that can follow. Tapping any puts it on top. */
function SetCards({ view, hand, draft, controls }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const { cards } = draft;
  return (
    <div className="set-cards" onKeyDown={stepWithArrows}>
      {[...cards, ...cardsToPick(view, hand, cards)].map((held, index) => {
        const picked = index < cards.length;
        const onTop = index === cards.length - 1 && cards.length > 1;
        return (
          <button
            key={held.key}
            type="button"
            aria-label={`${words.spokenCard(held.card)}, ${t(onTop ? "onTop" : picked ? "putOnTop" : "addToSet")}`}
            data-card={held.card}
            data-picked={picked || undefined}
            onClick={() => controls.putOnTop(held)}
          >
            <CardFace card={held.card} />
            {!picked && <Icon name="plus" size={20} />}
            {onTop && <span>{t("onTop")}</span>}
          </button>
        );
      })}
    </div>
  );
}

/** Asks for the rest of a move. It is not modal: the hand and the call stay within reach. */
export function Tray(props: Props): ReactNode {
  const { view, draft, controls, clock } = props;
  const t = useText(TABLE_MESSAGES);
  const app = useText(APP_MESSAGES);
  const words = useText(WORDS);
  const titleId = useId();
  const [first] = draft.cards;
  const help = {
    suit: null,
    set: t(draft.cards.length === 1 ? "setHelpOne" : "setHelpMany"),
    confirm: first && words.power(view.rules, first.card)?.sentence,
  }[draft.step];

  return (
    <div className="tray paper" role="group" aria-labelledby={titleId} data-step={draft.step} data-quick data-covers>
      <div className="tray-head">
        <p>
          <b id={titleId}>{t(`${draft.step}Title`)}</b> {help && <small>{help}</small>}
        </p>
        {clock}
        {draft.step === "confirm" && (
          <Button variant="primary" icon="check" onClick={controls.main}>
            {t("yes")}
          </Button>
        )}
        {first && <IconButton icon="close" label={app("cancel")} onClick={controls.cancel} />}
      </div>
      {draft.step === "suit" && <Suits {...props} />}
      {draft.step === "set" && <SetCards {...props} />}
    </div>
  );
}

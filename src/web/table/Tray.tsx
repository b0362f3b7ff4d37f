import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from "react";
import { SUITS, type Suit } from "../../engine/cards.ts";
import type { View } from "../../engine/view.ts";
import { countLeft, eventsFor, penaltyFor } from "../../presenter/draft.ts";
import { receiverOf } from "../../presenter/turn.ts";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { capitalise } from "../../text/grammar.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../state/language.ts";
import { CardFace } from "../cards/CardFace.tsx";
import { SuitIcon } from "../cards/SuitIcon.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import type { HandCard } from "../../presenter/hand.ts";
import type { Controls, Draft } from "./usePlay.ts";
import "./talk.css";

interface Props {
  readonly view: View;
  readonly names: readonly string[];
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
function SetCards({ draft, controls }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const { cards } = draft;
  return (
    <div className="set-cards" onKeyDown={stepWithArrows}>
      {[...cards, ...controls.partners].map((held, index) => {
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

/** The cards that can end the whole suit. Tapping one lays them all. */
function WholeSuit({ view, controls }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  return (
    <div className="set-cards whole-suit" onKeyDown={stepWithArrows}>
      {controls.wholeSuits.map((cards) =>
        cards.slice(-1).map(({ card }) => (
          <button
            key={card}
            type="button"
            aria-label={t("endOn", { count: cards.length, card: words.theCards([card], true) })}
            data-card={card}
            onClick={() => controls.lay(cards)}
          >
            <CardFace card={card} rules={view.rules} />
          </button>
        )),
      )}
    </div>
  );
}

/** The tray's question, and a line of help. */
function useQuestion({ view, names, draft: { step, cards }, controls }: Props): [string, string?] {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const last = cards.at(-1)?.card;
  const count = penaltyFor(view, cards);
  const warning = count > 0 ? t("costs", { count }) : undefined;
  switch (step) {
    case "set":
      return [t("setTitle"), t(cards.length === 1 ? "setHelpOne" : "setHelpMany")];
    case "wholeSuit":
      return [t("wholeSuitTitle", { count: controls.wholeSuits[0]?.length ?? 0 }), t("wholeSuitHelp")];
    case "suit":
      return [t("suitTitle"), last ? warning : t("suitHelp")];
    case "give":
      return [t("giveTitle", { name: names[receiverOf(view)] ?? "" })];
    case "confirm": {
      const outcome = words.outcome(eventsFor(view, cards), { rules: view.rules, names, me: view.seat });
      return [t("confirmTitle", { count: cards.length }), warning ?? (outcome && `${capitalise(outcome)}.`)];
    }
  }
}

/** Asks for the rest of a move. It is not modal: the hand and the call stay within reach. */
export function Tray(props: Props): ReactNode {
  const { view, draft, controls, clock } = props;
  const t = useText(TABLE_MESSAGES);
  const app = useText(APP_MESSAGES);
  const titleId = useId();
  const [title, help] = useQuestion(props);
  const { step, cards } = draft;
  const wantsYes = step === "confirm" || step === "give";
  const [wholeSuit] = controls.wholeSuits;
  const warns = (step === "confirm" || step === "suit") && penaltyFor(view, cards) > 0;

  return (
    <div className="tray paper" role="group" aria-labelledby={titleId} data-step={step} data-quick data-covers>
      <div className="tray-head">
        <p>
          <b id={titleId}>{title}</b> {help && <small data-warns={warns || undefined}>{help}</small>}
        </p>
        {clock}
        {wantsYes && (
          <Button variant="primary" icon="check" onClick={controls.main}>
            {t("yes")}
          </Button>
        )}
        {cards.length > 0 && <IconButton icon="close" label={app("cancel")} onClick={controls.cancel} />}
      </div>
      {step === "suit" && <Suits {...props} />}
      {step === "set" && <SetCards {...props} />}
      {step === "set" && wholeSuit && (
        <small className="tray-or">{t("orWholeSuit", { count: wholeSuit.length })}</small>
      )}
      {wholeSuit && <WholeSuit {...props} />}
    </div>
  );
}

import { useId, type ReactNode } from "react";
import { isOneRank } from "../../engine/cards.ts";
import type { Chosen } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";
import { eventsFor, isComplete, penaltyFor } from "../../presenter/draft.ts";
import { receiverOf } from "../../presenter/turn.ts";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { TRAY_MESSAGES } from "../../text/compiled/tray.ts";
import { capitalise } from "../../text/grammar.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../state/language.ts";
import { CardFace } from "../cards/CardFace.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import type { HandCard } from "../../presenter/hand.ts";
import type { Controls, Draft } from "./controls.ts";
import { stepWithArrows } from "./arrows.ts";
import { Picker } from "./Picker.tsx";
import type { SeatInfo } from "../../presenter/occupants.ts";
import "./tray.css";

interface Props {
  readonly view: View;
  readonly seats: readonly SeatInfo[];
  readonly hand: readonly HandCard[];
  readonly draft: Draft;
  readonly controls: Controls;
  readonly pointed: Chosen | null | undefined;
  readonly clock: ReactNode;
}

/** The cards picked, in the order they will be laid, then those that can follow. Tapping one puts it on top, or cuts a run there. */
function MoreCards({ draft, controls }: Props): ReactNode {
  const t = useText(TRAY_MESSAGES);
  const words = useText(WORDS);
  const { cards } = draft;
  const isSet = isOneRank(cards.map(({ card }) => card));
  return (
    <div className="set-cards" onKeyDown={stepWithArrows}>
      {[...cards, ...controls.partners].map((held, index) => {
        const picked = index < cards.length;
        const onTop = index === cards.length - 1 && cards.length > 1;
        return (
          <button
            key={held.key}
            type="button"
            aria-label={`${words.spokenCard(held.card)}, ${t(onTop ? "onTop" : !picked ? "addToSet" : isSet ? "putOnTop" : "putBack")}`}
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
  const t = useText(TRAY_MESSAGES);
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
function useQuestion({ view, seats, draft: { step, cards, choice }, controls }: Props): [string, string?] {
  const names = seats.map(({ name }) => name);
  const t = useText(TRAY_MESSAGES);
  const words = useText(WORDS);
  const count = penaltyFor(view, cards);
  const warning = count > 0 ? t("costs", { count }) : undefined;
  switch (step) {
    case "more": {
      const isSet = isOneRank([...cards, ...controls.partners].map(({ card }) => card));
      const help =
        cards.length === 1 ? "setHelpOne" : !isComplete(view, cards) ? "needsMore" : isSet ? "setHelpMany" : "runHelp";
      return [t(isSet ? "setTitle" : "runTitle"), t(help)];
    }
    case "wholeSuit":
      return [t("wholeSuitTitle", { count: controls.wholeSuits[0]?.length ?? 0 }), t("wholeSuitHelp")];
    case "choice":
      return [words.ask(choice ?? null), cards.length > 0 ? warning : t("suitHelp")];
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
  const t = useText(TRAY_MESSAGES);
  const app = useText(APP_MESSAGES);
  const titleId = useId();
  const [title, help] = useQuestion(props);
  const { step, cards } = draft;
  const wantsYes = step === "confirm" || step === "give";
  const [wholeSuit] = controls.wholeSuits;
  const warns = (step === "confirm" || step === "choice") && penaltyFor(view, cards) > 0;

  return (
    <div
      className="tray paper"
      role="group"
      aria-labelledby={titleId}
      data-step={draft.choice?.kind ?? step}
      data-quick
      data-covers
    >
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
      {draft.choice && (
        <Picker
          key={draft.answers?.length}
          {...props}
          cards={cards}
          answers={draft.answers ?? []}
          choice={draft.choice}
          onChoose={controls.choose}
        />
      )}
      {step === "more" && <MoreCards {...props} />}
      {step === "more" && wholeSuit && (
        <small className="tray-or">{t("orWholeSuit", { count: wholeSuit.length })}</small>
      )}
      {wholeSuit && <WholeSuit {...props} />}
    </div>
  );
}

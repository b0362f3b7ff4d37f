import { useEffect, useRef, type ReactNode } from "react";
import { isCard, isSuit } from "../../engine/cards.ts";
import type { Choice } from "../../engine/choices.ts";
import type { Chosen } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";
import type { Answers, Picked } from "../../presenter/draft.ts";
import { countLeft } from "../../presenter/picks.ts";
import type { HandCard } from "../../presenter/hand.ts";
import type { SeatInfo } from "../../presenter/occupants.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { TRAY_MESSAGES } from "../../text/compiled/tray.ts";
import { WORDS } from "../../text/words.ts";
import { Avatar } from "../avatars/Avatar.tsx";
import { CardFace } from "../cards/CardFace.tsx";
import { SuitIcon } from "../cards/SuitIcon.tsx";
import { useText } from "../state/language.ts";
import { choiceKeys } from "./keyboard.ts";
import { stepWithArrows } from "./arrows.ts";

interface Props {
  readonly view: View;
  readonly seats: readonly SeatInfo[];
  readonly hand: readonly HandCard[];
  readonly cards: Picked;
  readonly answers: Answers;
  readonly choice: Choice;
  readonly pointed: Chosen | null | undefined;
  readonly onChoose: (chosen: Chosen | null) => void;
}

interface Option {
  readonly face: ReactNode;
  /** What a screen reader hears. */
  readonly label: string;
  /** The number in its corner: cards of it in the hand, or a player's cards. */
  readonly count?: number;
}

function useOptions({ view, seats, hand, cards, answers, choice }: Props): (chosen: Chosen) => Option {
  const t = useText(TRAY_MESSAGES);
  const table = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  // A card that stands in for another has that card's powers.
  const acting = answers.findLast(isCard) ?? cards.at(-1)?.card;
  return (chosen) => {
    const name = words.chosen(chosen, { names: seats.map((seat) => seat.name), spoken: true });
    if (choice.kind === "option") {
      const { label = name, sentence = "" } = (acting && words.option(view.rules, acting, chosen)) ?? {};
      return {
        label: `${label}: ${sentence}`,
        face: (
          <>
            <strong>{label}</strong>
            <span>{sentence}</span>
          </>
        ),
      };
    }
    if (choice.kind === "seat") {
      const seat = Number(chosen.slice(1));
      const count = view.sizes[seat] ?? 0;
      return {
        count,
        label: `${name}, ${table("cards", { count })}`,
        face: (
          <>
            <Avatar of={seats[seat] ?? { name }} />
            <bdi>{name}</bdi>
          </>
        ),
      };
    }
    const count = choice.part === "name" ? countLeft(hand, cards, chosen) : undefined;
    const label = count === undefined ? name : `${name}, ${t("inHand", { count })}`;
    if (isCard(chosen)) return { count, label, face: <CardFace card={chosen} rules={view.rules} /> };
    const face = isSuit(chosen) ? (
      <>
        <SuitIcon suit={chosen} />
        <span>{name}</span>
      </>
    ) : (
      <strong>{chosen === "X" ? name : chosen}</strong>
    );
    return { count, label, face };
  };
}

/** The options of any choice: a suit, a rank, a card, a player, or one of two powers. */
export function Picker(props: Props): ReactNode {
  const { choice, pointed, onChoose } = props;
  const words = useText(WORDS);
  const optionOf = useOptions(props);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // After a tap, a focus ring would look like an option already chosen.
    const byKeys = document.activeElement?.matches(".table :focus-visible");
    if (byKeys) list.current?.querySelector("button")?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    list.current?.querySelector("[data-pointed]")?.scrollIntoView({ block: "nearest" });
  }, [pointed]);

  return (
    <div ref={list} className="picker" data-kind={choice.kind} onKeyDown={stepWithArrows}>
      {choice.options.map((chosen, index) => {
        const { face, label, count } = optionOf(chosen);
        return (
          <button
            key={chosen}
            type="button"
            aria-label={label}
            aria-keyshortcuts={choiceKeys(choice)[index]}
            data-chosen={chosen}
            data-suit={isSuit(chosen) ? chosen : undefined}
            data-pointed={pointed === chosen || undefined}
            onClick={() => onChoose(chosen)}
          >
            {face}
            {Boolean(count) && <b>{count}</b>}
          </button>
        );
      })}
      {choice.optional && (
        <button
          type="button"
          className="picker-none"
          data-pointed={pointed === null || undefined}
          onClick={() => onChoose(null)}
        >
          {words.ask(null)}
        </button>
      )}
    </div>
  );
}

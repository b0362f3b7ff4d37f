import { useEffect, useEffectEvent, useState } from "react";
import { isOneRank, type Card } from "../../engine/cards.ts";
import type { Chosen, TurnMove } from "../../engine/moves.ts";
import { cardsIn, choicesIn } from "../../presenter/draft.ts";
import { turnKey } from "../../presenter/events.ts";
import { isMyTurn } from "../../presenter/turn.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { textNow, useText } from "../state/language.ts";
import type { TableProps } from "./props.ts";
import type { TableMessage } from "./TableMessage.tsx";
import { allWords } from "./useLater.ts";
import type { Controls, Draft } from "./controls.ts";

/** In helper mode, a player who hesitates for so long gets a hint without asking. */
const HESITATION_MS = 10_000;

export interface HintControls {
  readonly ask: () => void;
  readonly thinking: boolean;
  readonly move: TurnMove | undefined;
}

export function useHint(
  { view, seats, hint }: TableProps,
  helper: boolean,
  draft: Draft | null,
  tell: (message: TableMessage) => void,
): HintControls {
  const t = useText(TABLE_MESSAGES);
  const turn = turnKey(view);
  const [asked, setAsked] = useState<{ turn: string; move?: TurnMove; message?: TableMessage } | null>(null);
  const current = asked?.turn === turn ? asked : null;
  const names = seats.map(({ name }) => name);

  async function think(source: NonNullable<typeof hint>): Promise<void> {
    setAsked({ turn });
    const totals = seats.map(({ total }) => total ?? 0);
    try {
      const [found, { HINT_WORDS }] = await Promise.all([source(view, totals), import("../../text/hint-words.ts")]);
      const words = await allWords();
      const { reason, chance } = await textNow(HINT_WORDS);
      const { move } = found;
      const card = cardsIn(move)[0];
      const message = {
        card,
        text: words.move(move, { view, names }),
        more: `${reason(found, names)} ${chance(found)}`,
        holds: { turn },
      };
      setAsked({ turn, move, message });
      tell(message);
    } catch {
      setAsked(null);
      tell({ text: t("hintFailed") });
    }
  }

  function ask(): void {
    if (hint === undefined) return;
    const context = { view, move: { type: "draw" }, names } as const;
    if (!isMyTurn(view)) void allWords().then((words) => tell({ text: words.refusal("not-your-turn", context) }));
    else if (current === null) void think(hint);
    else if (current.message) tell(current.message);
  }

  const hesitates = helper && isMyTurn(view) && !draft?.cards.length && current === null;
  const offer = useEffectEvent(ask);
  useEffect(() => {
    const timer = hesitates ? setTimeout(() => offer(), HESITATION_MS) : undefined;
    return () => clearTimeout(timer);
  }, [hesitates, turn]);

  return {
    ask,
    thinking: current !== null && !current.move,
    move: current?.move,
  };
}

/** Something to draw the player's eye to. */
export interface Pointer {
  readonly card?: Card;
  /** In the picker; null is the answer that declines. */
  readonly chosen?: Chosen | null;
  readonly button?: "main" | "call";
}

/** The one thing to tap next in order to make this move. */
export function nextTap(move: TurnMove, { draft, mayCall, wholeSuits }: Controls): Pointer | null {
  const cards = cardsIn(move);
  if (cards.length === 0 && !draft?.choice) return draft === null ? { button: "main" } : null;
  if (move.type === "play" && move.call && mayCall) return { button: "call" };
  const picked = (draft?.cards ?? []).map(({ card }) => card);
  const follows = picked.every((card, index) => card === cards[index]);
  const isAll = picked.length === cards.length && picked[0] === cards[0] && picked.at(-1) === cards.at(-1);
  if (draft?.choice && isAll) {
    const { options } = draft.choice;
    const unanswered = choicesIn(move).filter((chosen) => !draft.answers?.includes(chosen));
    return {
      chosen: unanswered.find((chosen) => options.includes(chosen)) ?? (draft.choice.optional ? null : options[0]),
    };
  }
  if (isAll) return { button: "main" };
  // A whole suit takes two taps: its first card and its last.
  const takesSuit = follows && !isOneRank(cards) && wholeSuits[0]?.length === cards.length;
  if (takesSuit) return { card: cards.at(-1) };
  return { card: cards[follows && !draft?.choice ? picked.length : 0] };
}

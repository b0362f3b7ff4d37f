import { useEffect, useEffectEvent, useState } from "react";
import type { TurnMove } from "../../engine/moves.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { WORDS } from "../../text/words.ts";
import { textNow, useText } from "../app/language.ts";
import type { Draft } from "./draft.ts";
import { isMyTurn, turnKey } from "./history.ts";
import type { TableProps } from "./props.ts";
import type { Notice } from "./useNotice.ts";

/** In helper mode, a player who hesitates for so long gets a hint without asking. */
const HESITATION_MS = 10_000;

export interface Hinting {
  readonly ask: () => void;
  readonly thinking: boolean;
  readonly move: TurnMove | undefined;
}

export function useHint(
  { view, seats, hint }: TableProps,
  helper: boolean,
  draft: Draft | null,
  tell: (notice: Notice) => void,
): Hinting {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const turn = turnKey(view);
  const [asked, setAsked] = useState<{ turn: string; move?: TurnMove; notice?: Notice } | null>(null);
  const current = asked?.turn === turn ? asked : null;
  const names = seats.map(({ name }) => name);

  async function think(source: NonNullable<typeof hint>): Promise<void> {
    setAsked({ turn });
    try {
      const [found, { HINT_WORDS }] = await Promise.all([source(view), import("../../text/hint-words.ts")]);
      const { reason, chance } = await textNow(HINT_WORDS);
      const { move } = found;
      const card = move.type === "play" ? move.cards[0] : undefined;
      const notice = {
        card,
        text: words.move(move, { view }),
        more: `${reason(found, names)} ${chance(found)}`,
        during: turn,
      };
      setAsked({ turn, move, notice });
      tell(notice);
    } catch {
      setAsked(null);
      tell({ text: t("hintFailed") });
    }
  }

  function ask(): void {
    if (hint === undefined) return;
    if (!isMyTurn(view)) tell({ text: words.refusal("not-your-turn", { view, move: { type: "draw" }, names }) });
    else if (current === null) void think(hint);
    else if (current.notice) tell(current.notice);
  }

  const hesitates = helper && isMyTurn(view) && draft === null && current === null;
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

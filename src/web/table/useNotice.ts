import { useEffect, useState } from "react";
import type { Card } from "../../engine/cards.ts";
import type { View } from "../../engine/view.ts";
import { isMyTurn, turnKey } from "./history.ts";

/** Something the table tells the player: why not, what a card does, a hint. */
export interface Notice {
  readonly text: string;
  readonly more?: string;
  /** The card it is about. */
  readonly card?: Card;
  /** Keeps it for as long as this `turnKey` holds, instead of for the time it takes to read. */
  readonly during?: string;
}

const LEAST_MS = 3500;
const MS_PER_LETTER = 60;

/** A notice is for one seat's eyes, and never hides that the seat's turn has come. */
function hasLapsed({ during }: Notice, then: View, now: View): boolean {
  if (during !== undefined) return during !== turnKey(now);
  return then.seat !== now.seat || (isMyTurn(now) && now.moves > then.moves);
}

export function useNotice(view: View): readonly [Notice | null, (notice: Notice | null) => void] {
  const [told, setTold] = useState<{ notice: Notice; view: View } | null>(null);
  useEffect(() => {
    if (told === null || told.notice.during !== undefined) return undefined;
    const letters = told.notice.text.length + (told.notice.more?.length ?? 0);
    const timer = setTimeout(() => setTold(null), LEAST_MS + letters * MS_PER_LETTER);
    return () => clearTimeout(timer);
  }, [told]);
  const shown = told === null || hasLapsed(told.notice, told.view, view) ? null : told.notice;
  return [shown, (notice) => setTold(notice && { notice, view })];
}

import { useEffect, useState } from "react";
import type { Card } from "../../engine/cards.ts";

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

export function useNotice(turn: string): readonly [Notice | null, (notice: Notice | null) => void] {
  const [notice, setNotice] = useState<Notice | null>(null);
  useEffect(() => {
    if (notice === null || notice.during !== undefined) return undefined;
    const letters = notice.text.length + (notice.more?.length ?? 0);
    const timer = setTimeout(() => setNotice(null), LEAST_MS + letters * MS_PER_LETTER);
    return () => clearTimeout(timer);
  }, [notice]);
  return [(notice?.during ?? turn) === turn ? notice : null, setNotice];
}

import { useEffect, useState, type ReactNode } from "react";
import type { Presence, ScreenProps } from "../room/context.ts";
import { useHeardLines } from "./mute.tsx";
import { EMOJI } from "./reactions.ts";

const SHOWN_MS = 5000;

/** What each player has just said. It is only for the eye: the chat speaks its own lines. */
export function useBubbles(presence: Presence): ScreenProps["bubbles"] {
  const { now } = presence.connection;
  const [fadedUpTo, setFadedUpTo] = useState(() => now() - SHOWN_MS);
  const fresh = useHeardLines(presence).filter(({ at }) => at > fadedUpTo);
  const oldest = fresh[0]?.at;
  useEffect(() => {
    if (oldest === undefined) return undefined;
    const timer = setTimeout(() => setFadedUpTo(Math.max(oldest, now() - SHOWN_MS)), oldest + SHOWN_MS - now());
    return () => clearTimeout(timer);
  }, [oldest, now]);

  const bubbles: Record<string, ReactNode> = {};
  for (const line of fresh) {
    if (line.type === "reclaimed") continue;
    bubbles[line.player] = (
      <bdi key={line.id} className={`said said-${line.type}`} aria-hidden="true">
        {line.type === "say" ? line.text : EMOJI[line.reaction]}
      </bdi>
    );
  }
  return bubbles;
}

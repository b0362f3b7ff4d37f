import { useCallback, useEffect, useState } from "react";
import { useTimer } from "../../platform/timers.ts";
import { usePreferences } from "../../state/preferences.ts";

const QUICKEST_MS = 400;

export interface Playback {
  /** How many moves have been made. */
  readonly at: number;
  readonly last: number;
  readonly playing: boolean;
  /** Goes to a move, and stops there. */
  readonly seek: (at: number) => void;
  readonly toggle: () => void;
}

/** Keys belong to the replay unless a dialog is open or a control uses them itself. */
function isForReplay({ target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const taken = target instanceof Element && target.closest("input, select, dialog") !== null;
  return !taken && !altKey && !ctrlKey && !metaKey;
}

/** Where a replay stands: stepped, scrubbed or playing by itself at the player's pace. */
export function usePlayback(last: number, start: number): Playback {
  const clamp = useCallback((at: number) => Math.max(0, Math.min(last, at)), [last]);
  const [{ at, playing }, setState] = useState({ at: clamp(start), playing: false });
  const { paceMs } = usePreferences();
  const seek = useCallback((to: number) => setState({ at: clamp(to), playing: false }), [clamp]);

  useTimer(playing && at, Math.max(QUICKEST_MS, paceMs), () => setState({ at: at + 1, playing: at + 1 < last }));

  useEffect(() => {
    const targets = new Map([
      ["ArrowLeft", at - 1],
      ["ArrowRight", at + 1],
      ["Home", 0],
      ["End", last],
    ]);
    const onKey = (event: KeyboardEvent): void => {
      const to = targets.get(event.key);
      if (to === undefined || !isForReplay(event)) return;
      event.preventDefault();
      seek(to);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [at, last, seek]);

  const toggle = (): void => setState({ at: at === last ? 0 : at, playing: !playing && last > 0 });
  return { at, last, playing, seek, toggle };
}

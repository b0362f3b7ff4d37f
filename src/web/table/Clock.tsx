import { useEffect, useState, type CSSProperties, type ReactNode } from "react";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { useText } from "../state/language.ts";
import type { TurnClock } from "./props.ts";

const TICK_MS = 200;
const HURRY_SECONDS = 5;

/** The milliseconds until a time, counted down while there are any. */
export function useTimeLeft(until: number | null, now: () => number): number {
  const [ticks, setTicks] = useState(0);
  const left = until === null ? 0 : Math.max(0, until - now());
  useEffect(() => {
    if (left === 0) return undefined;
    const timer = setTimeout(() => setTicks(ticks + 1), Math.min(left, TICK_MS));
    return () => clearTimeout(timer);
  }, [left, ticks]);
  return left;
}

interface Props extends TurnClock {
  readonly now: () => number;
  /** Tells a screen reader when time is short. */
  readonly warns?: boolean;
}

export function Clock({ deadline, seconds, now, warns }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const left = useTimeLeft(deadline, now) / 1000;
  const whole = Math.min(seconds, Math.ceil(left));
  const hurry = whole <= HURRY_SECONDS;
  return (
    <>
      <span
        className="clock"
        role="timer"
        aria-label={t("secondsLeft", { count: whole })}
        data-hurry={hurry || undefined}
        style={{ "--left": left / seconds } as CSSProperties}
      >
        {whole}
      </span>
      {warns && (
        <span className="visually-hidden" role="alert">
          {hurry && t("secondsLeft", { count: Math.min(seconds, HURRY_SECONDS) })}
        </span>
      )}
    </>
  );
}

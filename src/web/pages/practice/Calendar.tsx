import { useState, type ReactNode } from "react";
import type { PresetName } from "../../../engine/rules/rules.ts";
import { PRACTICE_MESSAGES } from "../../../text/compiled/practice.ts";
import { WORDS } from "../../../text/words.ts";
import { addDays } from "../../state/days.ts";
import { useFormats } from "../../state/formats.ts";
import { useLanguage, useText } from "../../state/language.ts";
import type { FirstTry } from "../../state/set-deals.ts";
import { IconButton } from "../../ui/Button.tsx";
import { dailyId, dayOf } from "./daily.ts";

interface Props {
  readonly day: string;
  readonly today: string;
  readonly preset: PresetName;
  readonly tries: readonly FirstTry[];
  /** The days with a game in play. */
  readonly begun: readonly string[];
  readonly onPick: (day: string) => void;
}

const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;

export function Calendar({ day, today, preset, tries, begun, onPick }: Props): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const words = useText(WORDS);
  const formats = useFormats();
  const [month, setMonth] = useState(firstOfMonth(day));
  const next = firstOfMonth(addDays(month, 31));
  const weekStart = useLanguage() === "ko" ? 0 : 1;
  const blanks = (new Date(month).getUTCDay() + 7 - weekStart) % 7;
  const dates = Array.from({ length: 31 }, (_, index) => addDays(month, index)).filter((date) => date < next);
  // A clock that was ahead, or a journey west, leaves played days in the future.
  const isOpen = (date: string): boolean =>
    date <= today || begun.includes(date) || tries.some((tried) => dayOf(tried) === date);
  const hasLater = next <= today || [...begun, ...tries.map(dayOf)].some((date) => date !== null && date >= next);

  return (
    <div className="calendar">
      <header className="spread">
        <IconButton
          icon="back"
          label={t("calendar.earlier")}
          data-repeats
          onClick={() => setMonth(firstOfMonth(addDays(month, -1)))}
        />
        <h3 aria-live="polite">{formats.day(month, { month: "long", year: "numeric" })}</h3>
        <IconButton
          icon="next"
          label={t("calendar.later")}
          data-repeats
          disabled={!hasLater}
          onClick={() => setMonth(next)}
        />
      </header>
      <div className="calendar-days">
        {Array.from({ length: 7 }, (_, index) => (
          <span key={index} className="soft" aria-hidden="true">
            {formats.day(addDays(month, index - blanks), { weekday: "narrow" })}
          </span>
        ))}
        {dates.map((date, index) => {
          const ofDay = tries.filter((tried) => dayOf(tried) === date);
          const tried = ofDay.find(({ id }) => id === dailyId(date, preset)) ?? ofDay[0];
          const state = tried ? words.place(tried.place) : begun.includes(date) && t("calendar.begun");
          return (
            <button
              key={date}
              type="button"
              style={index === 0 ? { gridColumnStart: blanks + 1 } : undefined}
              aria-label={[formats.day(date, { dateStyle: "long" }), state].filter(Boolean).join(": ")}
              aria-current={date === today ? "date" : undefined}
              aria-pressed={date === day}
              data-state={tried ? (tried.place === 1 ? "won" : "played") : state ? "begun" : undefined}
              disabled={!isOpen(date)}
              onClick={() => onPick(date)}
            >
              {index + 1}
            </button>
          );
        })}
      </div>
    </div>
  );
}

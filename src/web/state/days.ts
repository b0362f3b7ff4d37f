// A day is a date on the device's own calendar, written as 2027-01-31.
import * as v from "valibot";

const DAY_MS = 24 * 60 * 60_000;

const dayAt = (utc: number): string => new Date(utc).toISOString().slice(0, 10);

export function today(now = new Date()): string {
  return dayAt(now.getTime() - now.getTimezoneOffset() * 60_000);
}

export function addDays(day: string, count: number): string {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

export function isDay(text: unknown): text is string {
  return (
    typeof text === "string" && /^2\d{3}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && addDays(text, 0) === text
  );
}

export const daySchema = v.custom<string>(isDay);

/**
 * The run of days that reaches today or yesterday, and the longest run. A day counts whenever its deal was played, so
 * a clock that was wrong breaks nothing.
 */
export function streaksOf(played: ReadonlySet<string>, now: string): { current: number; best: number } {
  const streaks = { current: 0, best: 0 };
  for (const first of played) {
    if (played.has(addDays(first, -1))) continue;
    let length = 1;
    while (played.has(addDays(first, length))) length++;
    streaks.best = Math.max(streaks.best, length);
    if (first <= addDays(now, 1) && addDays(first, length) >= now) streaks.current = Math.max(streaks.current, length);
  }
  return streaks;
}

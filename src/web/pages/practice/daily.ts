import type { PresetName } from "../../../engine/rules/rules.ts";
import type { DailyDeal } from "../../../lab/daily.ts";
import { askLab } from "../../state/lab.ts";
import type { FirstTry } from "../../state/set-deals.ts";

export const dailyId = (day: string, preset: PresetName): string => `daily-${day}-${preset}`;

export const dailyRoute = (day: string, preset: PresetName): string => `/practice?day=${day}&rules=${preset}`;

/** Null for a try at a challenge. */
export function dayOf({ id }: Pick<FirstTry, "id">): string | null {
  return /^daily-(\d{4}-\d\d-\d\d)-/.exec(id)?.[1] ?? null;
}

const found = new Map<string, Promise<DailyDeal>>();

/** Choosing a deal takes a moment, so each is remembered until the page closes. */
export function findDailyDeal(day: string, preset: PresetName): Promise<DailyDeal> {
  const id = dailyId(day, preset);
  const deal = found.get(id) ?? askLab((lab) => lab.dailyDeal(day, preset));
  found.set(id, deal);
  deal.catch(() => found.delete(id));
  return deal;
}

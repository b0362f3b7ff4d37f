import type { PresetName } from "../../../engine/rules/rules.ts";
import type { DailyDeal } from "../../../lab/daily.ts";
import { askLabAtLeisure } from "../../state/lab.ts";
import type { FirstTry } from "../../state/set-deals.ts";

export const dailyId = (day: string, preset: PresetName): string => `daily-${day}-${preset}`;

export const dailyRoute = (day: string, preset: PresetName): string => `/practice?day=${day}&rules=${preset}`;

/** Null for a try at a challenge. */
export function dayOf({ id }: Pick<FirstTry, "id">): string | null {
  return /^daily-(\d{4}-\d\d-\d\d)-/.exec(id)?.[1] ?? null;
}

const found = new Map<string, DailyDeal>();

/** Choosing a deal takes a moment, so each is remembered until the page closes. */
export async function findDailyDeal(day: string, preset: PresetName, signal: AbortSignal): Promise<DailyDeal> {
  const id = dailyId(day, preset);
  const deal = found.get(id) ?? (await askLabAtLeisure((lab) => lab.dailyDeal(day, preset), { signal }));
  found.set(id, deal);
  return deal;
}

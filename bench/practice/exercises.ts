import { resolveRules } from "../../src/engine/rules/resolve.ts";
import { PRESET_NAMES } from "../../src/engine/rules/rules.ts";
import { dailyDeal, winsOf } from "../../src/lab/daily.ts";
import { makePuzzle } from "../../src/lab/puzzle-maker.ts";
import { GRADES } from "../../src/lab/puzzle.ts";
import { addDays } from "../../src/web/state/days.ts";
import { printTable } from "../server/markdown.ts";
import { percent, percentile, SLOWDOWN, timed, upTo } from "./measure.ts";

const spread = (ms: readonly number[]): string =>
  [0.5, 0.9, 1].map((share) => (SLOWDOWN * percentile(ms, share)).toFixed(0)).join(", ");

/** How often each kind of player wins the chosen deals, with other luck than chose them. */
export function reportDaily(scale: number): void {
  const presets = ["classic", "pesten", "korean"] as const;
  const days = upTo(18 * scale).map((index) =>
    timed(() => dailyDeal(addDays("2027-02-01", index), presets[index % 3])),
  );
  const share = (level: Parameters<typeof winsOf>[1], tries: number): string =>
    percent(days.map(([deal]) => winsOf(deal, level, tries) / tries));
  printTable([
    ["daily deals", "expert wins", "easy wins", "random wins", `ms to choose × ${SLOWDOWN}: median, p90, most`],
    [`${days.length}`, share("expert", 3), share("easy", 20), share("random", 20), spread(days.map(([, ms]) => ms))],
  ]);
}

export function reportPuzzles(scale: number): void {
  const rows = GRADES.map((grade) => {
    const made = PRESET_NAMES.flatMap((preset) =>
      upTo(8 * scale).map((seed) => timed(() => makePuzzle(resolveRules(preset), grade, `bench ${seed}`))),
    );
    const count = (wanted: string | undefined): string =>
      `${made.filter(([puzzle]) => puzzle?.grade === wanted).length}`;
    return [grade, `${made.length}`, count(grade), count(undefined), spread(made.map(([, ms]) => ms))];
  });
  printTable([["puzzle", "asked", "of that grade", "none", `ms × ${SLOWDOWN}: median, p90, most`], ...rows]);
}

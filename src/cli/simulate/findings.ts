// What a run found, in the one form that the text, JSON, CSV and chart are all made from.
import { compareRules, rankRivals, type Change, type Figures, type Ranking } from "../../lab/comparison.ts";
import { reportOf, type Report } from "../../lab/simulation-report.ts";
import type { Distribution, Mean } from "../../lab/statistics.ts";
import type { Table, Variant } from "./design.ts";
import type { Run } from "./run.ts";

/** A report, with what was asked and how long it took. */
export interface Result extends Report, Variant {
  readonly seed: string;
  readonly seconds: number;
  /** Where several rule sets are compared: its figures and, unless it is the first, their changes from the first's. */
  readonly means?: Figures<Mean>;
  readonly changes?: Figures<Change>;
}

export interface Findings {
  /** By table size, the results of each rule set; in a round robin, of each duel. */
  readonly tables: readonly (readonly Result[])[];
  /** Whether options or table sizes were varied. */
  readonly swept: boolean;
  readonly ranking?: Ranking;
}

export function findingsOf(runs: readonly (readonly [Table, Run])[]): Findings {
  const comparisons = runs.reduce((sum, [{ plans }]) => sum + plans.length - 1, 0);
  let ranking: Ranking | undefined;
  const tables = runs.map(([{ plans, variants, rivals }, { played, sums }]) =>
    played.flatMap(({ counts, seconds }, index): Result[] => {
      const [plan, variant] = [plans[index], variants[index]];
      if (plan === undefined || variant === undefined) return [];
      ranking ??= rivals && rankRivals(rivals, sums, counts);
      const compared =
        rivals || (plans.length === 1 && runs.length === 1) ? {} : compareRules(sums, counts, comparisons)[index];
      return [{ ...variant, seed: plan.seed, seconds, ...reportOf(plan, counts), ...compared }];
    }),
  );
  const swept = tables.length > 1 || tables.flat().some(({ options }) => Object.keys(options).length > 0);
  return { tables, swept, ranking };
}

/** A name from the command line, which must not steer the terminal. */
export function plain(name: string): string {
  return name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "?");
}

/** What tells a rule set from the others of its table: "attackCap=10" */
export function labelOf({ rules, options }: Variant, table: readonly Variant[]): string {
  const varied = Object.entries(options).map((option) => option.join("="));
  const needsName = varied.length === 0 || table.some((other) => other.rules !== rules);
  return plain([...(needsName ? [rules] : []), ...varied].join(" "));
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function signed(number: number, digits = 1): string {
  return number.toLocaleString("en", {
    signDisplay: "exceptZero",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** A figure that rule sets are compared by. */
export interface Measure {
  readonly title: string;
  /** The figure is shown so many times larger: 100 for a share. */
  readonly scale: number;
  readonly digits: number;
  readonly unit: "" | "%";
  readonly of: <Figure>(figures: Figures<Figure>) => Figure | undefined;
}

/** The length comes first. */
export function measuresOf({ matches }: Report): Measure[] {
  const number = { scale: 1, digits: 1, unit: "" } as const;
  const share = { scale: 100, digits: 1, unit: "%" } as const;
  const game = matches ? "match" : "round";
  const rounds: Measure = { ...number, digits: 2, title: "Rounds in a match", of: (figures) => figures.rounds };
  return [
    { ...number, title: `Moves in a ${game}`, of: ({ length }) => length },
    ...(matches ? [rounds] : []),
    { ...number, title: `Cards drawn in a ${game}`, of: ({ drawn }) => drawn },
    {
      ...(matches ? { ...number, digits: 2, title: "Comebacks in a match" } : { ...share, title: "Comebacks" }),
      of: ({ comebacks }) => comebacks,
    },
    { ...share, title: "The starter's wins", of: ({ seats }) => seats[0] },
  ];
}

/** Every distribution of a report that has anything in it. */
export function distributionsOf(report: Report): (Distribution & { title: string })[] {
  const { length, matches, attacks, drawn, comebacks } = report;
  const histogram = length.histogram.map(({ from, to, rounds }) => ({ from, to, count: rounds }));
  return [
    { title: "Moves in a round", ...length, count: drawn.count, most: length.longest, histogram },
    ...(matches ? [{ title: "Rounds in a match", ...matches.rounds }] : []),
    { title: "Cards in an attack taken", ...attacks },
    { title: "Cards drawn in a round", ...drawn },
    { title: "Cards the winner was behind", ...comebacks.behind },
  ].filter(({ count }) => count > 0);
}

export function spanOf({ from, to }: Distribution["histogram"][number]): string {
  return from === to ? String(from) : `${from}–${to}`;
}

import type { Report } from "../../lab/simulation-report.ts";

/** A report, with what was asked and how long it took. */
export interface Result extends Report {
  /** The preset or the file, as it was given. */
  readonly rules: string;
  readonly seed: string;
  readonly seconds: number;
}

/** One rule set's result, or two to compare. */
export type Results = readonly [Result] | readonly [Result, Result];

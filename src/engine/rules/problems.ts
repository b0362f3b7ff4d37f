import { InputError } from "../errors.ts";
import type { Phrase } from "../mechanisms/mechanism.ts";
import type { RuleSet } from "./rules.ts";

/** What is wrong with a file as text. Its `InputError` has the code `bad-file`, and any other's `bad-rules`. */
const FILE_CODES = [
  "too-large",
  "too-complex",
  "empty",
  "record",
  "no-rules",
  "no-colon",
  "not-a-rule",
  "unclosed",
  "no-comma",
  "bad-layout",
] as const;

export type RuleProblemCode =
  | (typeof FILE_CODES)[number]
  | "not-a-map"
  | "newer"
  | "no-preset"
  | "unknown-option"
  | "twice"
  | "bad-value"
  | "not-a-card"
  | "not-a-power"
  | "bad-ranks"
  | "bad-players"
  | "no-entries"
  | "conflict"
  // The rest are warnings.
  | "unreadable-letters"
  | "indented"
  | "long-name"
  | "no-effect"
  | "not-in-pack"
  | "no-attack"
  | "never-answers"
  | "caution";

/** A mistake in a rule set, or a warning about one that is valid. */
export interface RuleProblem {
  readonly code: RuleProblemCode;
  /** A sentence in English that names the cause, with the keys of a rule file. */
  readonly message: string;
  /** In a file: the line, from 1, and the start of what it says. */
  readonly line?: number;
  readonly text?: string;
  /** The option that it is about, and the keys and indexes below it as they were written. */
  readonly option?: string;
  readonly path?: readonly (string | number)[];
  /** What couldn't be read, and what it may have been meant to be. */
  readonly found?: string;
  readonly suggestion?: string;
  /** The change that would make a useless entry work. */
  readonly fix?: RuleSet;
  /** @internal Its cause, for `text/`. */
  readonly phrase?: Phrase;
}

/** Reading stops after so many problems, or warnings. */
export const MOST_PROBLEMS = 20;

/** Rules that are refused. The message is the first problem's. */
export class RulesError extends InputError {
  readonly problems: readonly RuleProblem[];
  /** What else was noticed in a file, which may explain its problems. */
  readonly warnings: readonly RuleProblem[];

  constructor(problems: readonly RuleProblem[], warnings: readonly RuleProblem[] = []) {
    const { code, message } = problems[0]!;
    super(FILE_CODES.some((known) => known === code) ? "bad-file" : "bad-rules", message);
    this.problems = problems;
    this.warnings = warnings;
  }
}

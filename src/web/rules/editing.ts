import type { Options } from "../../engine/rules/rules.ts";

/** What each part of the editor is given. */
export interface Editing {
  readonly rules: Options;
  /** The preset that the rules start from. */
  readonly base: Options;
  readonly onChange: (rules: Options) => void;
}

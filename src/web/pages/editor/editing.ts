import type { Options } from "../../../engine/rules/rules.ts";

/** What each part of the editor is given. */
export interface Editing {
  readonly rules: Options;
  /** The preset that the rules start from. */
  readonly base: Options;
  readonly onChange: (rules: Options) => void;
}

/** Brings a part of the editor into view, out of its fold if need be. */
export function reveal(selector: string): void {
  const target = document.querySelector(selector);
  target?.closest("details")?.setAttribute("open", "");
  target?.scrollIntoView({ block: "center" });
}

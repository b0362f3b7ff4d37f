import type { RuleSet } from "../../engine/rules/rules.ts";

export interface NamedRules {
  /** Empty until someone gives one. */
  readonly name: string;
  readonly ruleSet: RuleSet;
}

/** In version 1 a target counted only points. */
export const LINK_VERSION = 2;

/** Rules as text that is safe in a link's fragment: a version, then the rule file's JSON in URL-safe base 64. */
export function packRules({ name, ruleSet }: NamedRules): string {
  const bytes = new TextEncoder().encode(JSON.stringify(name === "" ? ruleSet : { name, ...ruleSet }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${LINK_VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

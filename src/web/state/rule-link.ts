import { isObject } from "../../engine/errors.ts";
import { readRuleSet } from "../../engine/rules/read-options.ts";
import { mergeRules } from "../../engine/rules/resolve.ts";
import type { RuleSet } from "../../engine/rules/rules.ts";

export interface NamedRules {
  /** Empty until someone gives one. */
  readonly name: string;
  readonly ruleSet: RuleSet;
}

const VERSION = 1;
const LINK_LENGTH = 64 * 1024;

/** Rules as text that is safe in a link's fragment: a version, then the rule file's JSON in URL-safe base 64. */
export function packRules({ name, ruleSet }: NamedRules): string {
  const bytes = new TextEncoder().encode(JSON.stringify(name === "" ? ruleSet : { name, ...ruleSet }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Reads what `packRules` wrote, even if a mail program has wrapped it or a full stop has stuck to it. */
export function unpackRules(packed: string): NamedRules | "damaged" | "newer" {
  const [, version, base64 = ""] = /^(\d+)\.([\w-]*)/.exec(packed.slice(0, LINK_LENGTH).replace(/\s/g, "")) ?? [];
  if (Number(version) > VERSION) return "newer";
  try {
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const written: unknown = JSON.parse(new TextDecoder().decode(bytes));
    const ruleSet = readRuleSet(written);
    mergeRules(ruleSet);
    return { name: isObject(written) && typeof written.name === "string" ? written.name : "", ruleSet };
  } catch {
    return "damaged";
  }
}

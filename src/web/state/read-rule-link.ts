// Apart from rule-link.ts, so that a page which only makes links doesn't load what reads rules.
import { isObject } from "../../engine/errors.ts";
import { readRuleSet } from "../../engine/rules/read-options.ts";
import { mergeRules, withPointsTargetOnly } from "../../engine/rules/resolve.ts";
import { LINK_VERSION, type NamedRules } from "./rule-link.ts";

const LINK_LENGTH = 64 * 1024;

/** Reads what `packRules` wrote, even if a mail program has wrapped it or a full stop has stuck to it. */
export function unpackRules(packed: string): NamedRules | "damaged" | "newer" {
  const [, version, base64 = ""] = /^(\d+)\.([\w-]*)/.exec(packed.slice(0, LINK_LENGTH).replace(/\s/g, "")) ?? [];
  if (Number(version) > LINK_VERSION) return "newer";
  try {
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const written: unknown = JSON.parse(new TextDecoder().decode(bytes));
    const read = readRuleSet(written);
    const ruleSet = Number(version) < 2 ? withPointsTargetOnly(read) : read;
    mergeRules(ruleSet);
    return { name: isObject(written) && typeof written.name === "string" ? written.name : "", ruleSet };
  } catch {
    return "damaged";
  }
}

import { sameRules } from "../../engine/rules/edits.ts";
import { mergeRules } from "../../engine/rules/resolve.ts";
import type { RuleSet } from "../../engine/rules/rules.ts";
import { cleanText, uniqueName, visiblePart } from "../../table/names.ts";
import { randomHex } from "../../table/random.ts";
import { RULES_NAME_LENGTH } from "../../table/settings.ts";
import { askForPersistence } from "../platform/persistence.ts";
import type { NamedRules } from "./rule-link.ts";
import { savedRules, type SavedRules } from "./saved-rules.ts";

/** Room for a space and the number that tells two names apart. */
export const NUMBER_LENGTH = 4;

/** Empty if nothing of it would show. */
export function cleanName(name: string, length = RULES_NAME_LENGTH): string {
  const clean = Array.from(cleanText(name.slice(0, 20 * length)))
    .slice(0, length)
    .join("")
    .trim();
  return visiblePart(clean) === "" ? "" : clean;
}

/** The saved rules that play just like these. */
export function twinsOf(ruleSet: RuleSet): SavedRules[] {
  const rules = mergeRules(ruleSet);
  return savedRules.get().filter((other) => sameRules(mergeRules(other.ruleSet), rules));
}

/** The name, with a number if one of the others has it. */
export function freeName(name: string, others: readonly SavedRules[]): string {
  const taken = others.map((other) => other.name);
  const isFree = uniqueName(name, taken) === name;
  return isFree ? name : uniqueName(cleanName(name, RULES_NAME_LENGTH - NUMBER_LENGTH), taken);
}

/** Replaces the rules with this id, or adds new ones, under a name that no others have. */
export function keepRules({ id = randomHex(6), name, ruleSet }: NamedRules & { readonly id?: string }): SavedRules {
  const others = savedRules.get().filter((other) => other.id !== id);
  const saved = { id, name: freeName(name, others), ruleSet };
  savedRules.set([saved, ...others]);
  askForPersistence();
  return saved;
}

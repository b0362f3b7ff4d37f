import * as v from "valibot";
import { readRuleSet } from "../../engine/rules/read-options.ts";
import { mergeRules } from "../../engine/rules/resolve.ts";
import { PRESET_NAMES } from "../../engine/rules/rules.ts";
import { readBy } from "../platform/schema.ts";
import { createStore } from "../platform/storage.ts";
import { cleanName } from "./save-rules.ts";
import { unpackRules } from "./read-rule-link.ts";
import type { NamedRules } from "./rule-link.ts";
import { fromFormat1, type SavedRules } from "./saved-rules.ts";

/** Changes that aren't saved yet. Unlike saved rules, they may conflict. */
export interface UnsavedRules extends NamedRules {
  /** The query of the page that they were made on, where they come back. */
  readonly source: string;
}

export type OpenProblem = "damaged" | "newer" | "missing";

const mergeableRuleSet = readBy((data) => {
  const ruleSet = readRuleSet(data);
  mergeRules(ruleSet);
  return ruleSet;
});

/** Stored at each change, so that a reload or a step back loses nothing. */
export const unsavedRules = createStore<readonly UnsavedRules[]>({
  key: "rules-drafts",
  format: 2,
  initial: [],
  schema: v.array(v.object({ source: v.string(), name: v.string(), ruleSet: mergeableRuleSet })),
  upgrade: (edits) => edits.map(fromFormat1),
});

/** Null drops the changes made on that page. */
export function setUnsaved(source: string, rules: NamedRules | null): void {
  const others = unsavedRules.get().filter((edited) => edited.source !== source);
  unsavedRules.set(rules === null ? others : [{ source, name: rules.name, ruleSet: rules.ruleSet }, ...others]);
}

/** The rules that a page's query names: `id` for saved ones, `link` for shared ones, or `preset`. Null if none. */
export function openRules(
  query: URLSearchParams,
  saved: readonly SavedRules[],
): (NamedRules & { readonly id?: string }) | OpenProblem | null {
  const [id, link, preset] = ["id", "link", "preset"].map((key) => query.get(key) ?? undefined);
  if (id !== undefined) return saved.find((rules) => rules.id === id) ?? "missing";
  if (link !== undefined) {
    const shared = unpackRules(link);
    return typeof shared === "string" ? shared : { ...shared, name: cleanName(shared.name) };
  }
  if (preset === undefined) return null;
  const name = PRESET_NAMES.find((known) => known === preset);
  return name === undefined ? "damaged" : { name: "", ruleSet: { preset: name } };
}

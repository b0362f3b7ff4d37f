import { changesFrom, ruleSetOf } from "../../../engine/rules/edits.ts";
import { mergeRules, withChanges } from "../../../engine/rules/resolve.ts";
import type { RuleSet } from "../../../engine/rules/rules.ts";
import { randomHex } from "../../../table/random.ts";
import type { Language } from "../../../text/languages.ts";
import { presetOf } from "../../../text/nearest-preset.ts";
import { savedChoice } from "../../state/chosen-rules.ts";
import { freeName, keepRules, twinsOf } from "../../state/save-rules.ts";
import { savedRules, type SavedRules } from "../../state/saved-rules.ts";
import { changeSetup, setupNow } from "../../state/setup.ts";
import { unsavedRules, setUnsaved } from "../../state/unsaved-rules.ts";

/** Where mended rules go: in place of the table's own saved rules, or else to saved ones just like them, or new ones. */
export function mendedRules(own: SavedRules | undefined, name: string, ruleSet: RuleSet): SavedRules {
  return { ...(own ?? twinsOf(ruleSet)[0] ?? { id: randomHex(6), name: freeName(name, savedRules.get()) }), ruleSet };
}

/** Saves the rules and chooses them for the next match. Returns the way to undo that. */
export function saveMended(mended: SavedRules, language: Language): () => void {
  const before = savedRules.get().find(({ id }) => id === mended.id);
  const chosen = setupNow(language).rules;
  const source = `id=${mended.id}`;
  const unsaved = unsavedRules.get().find((one) => one.source === source) ?? null;
  keepRules(mended);
  changeSetup({ rules: savedChoice(mended) });
  // Edits that wait in the editor would otherwise take the change out again when they are saved.
  if (unsaved && before) {
    const change = changesFrom(mergeRules(before.ruleSet), mergeRules(mended.ruleSet));
    const both = withChanges(mergeRules(unsaved.ruleSet), change);
    setUnsaved(source, { ...unsaved, ruleSet: ruleSetOf(presetOf(unsaved.ruleSet, both), both) });
  }
  return () => {
    savedRules.set(savedRules.get().flatMap((one) => (one.id === mended.id ? (before ?? []) : one)));
    changeSetup({ rules: chosen });
    setUnsaved(source, unsaved);
  };
}

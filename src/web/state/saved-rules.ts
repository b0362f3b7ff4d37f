import * as v from "valibot";
import { readRuleSet } from "../../engine/rules/read-options.ts";
import { resolveRules, withPointsTargetOnly } from "../../engine/rules/resolve.ts";
import type { RuleSet } from "../../engine/rules/rules.ts";
import { readBy } from "../platform/schema.ts";
import { useSignal } from "../platform/signal.ts";
import { createStore } from "../platform/storage.ts";

/** House rules kept on this device. They are always valid. */
export interface SavedRules {
  /** Never a preset's name. */
  readonly id: string;
  readonly name: string;
  readonly ruleSet: RuleSet;
}

export const playableRuleSet = readBy((data) => {
  const ruleSet = readRuleSet(data);
  resolveRules(ruleSet);
  return ruleSet;
});

/** In format 1 of the stores that hold rules, a target counted only points. */
export function fromFormat1<Holder extends { readonly ruleSet: RuleSet }>(holder: Holder): Holder {
  return { ...holder, ruleSet: withPointsTargetOnly(holder.ruleSet) };
}

/** The newest first. */
export const savedRules = createStore<readonly SavedRules[]>({
  key: "rules",
  format: 2,
  initial: [],
  schema: v.array(v.object({ id: v.string(), name: v.string(), ruleSet: playableRuleSet })),
  upgrade: (saved) => saved.map(fromFormat1),
});

export function useSavedRules(): readonly SavedRules[] {
  return useSignal(savedRules);
}

// Loaded only when a deal is refused, which keeps its words out of the first script.
import { conflictsOf, problemOf, resolveRules } from "../../../engine/rules/resolve.ts";
import type { RuleSet } from "../../../engine/rules/rules.ts";
import { PROBLEM_WORDS } from "../../../text/problem-words.ts";
import { toast } from "../../platform/toast.ts";
import { textNow } from "../../state/language.ts";

/** Saved rules open even if no round can end under them, but no match starts. Any other error is thrown on. */
export async function explainRefusal(error: unknown, ruleSet: RuleSet): Promise<void> {
  const problems = conflictsOf(resolveRules(ruleSet)).map(problemOf);
  if (problems.length === 0) throw error;
  const words = await textNow(PROBLEM_WORDS);
  for (const problem of problems) toast(words.cause(problem), { problem: true });
}

import { InputError, isWhole, quote } from "../engine/errors.ts";
import { resolveRules } from "../engine/rules/resolve.ts";
import { MAX_PLAYERS, MIN_PLAYERS, type RulesInput } from "../engine/rules/rules.ts";
import { LANGUAGES, type Language } from "./languages.ts";
import type { RuleSection } from "./rule-words.ts";

export interface DescribeOptions {
  /** English by default. */
  readonly language?: Language;
  /** Describes the deal for so many players instead of for any number. */
  readonly players?: number;
}

/** Any rule set in words, as titled sections of sentences. The wording loads on first use. */
export async function describeRules(
  rules: RulesInput,
  { language = "en", players }: DescribeOptions = {},
): Promise<RuleSection[]> {
  if (!LANGUAGES.includes(language)) {
    throw new InputError("bad-request", `language must be one of ${LANGUAGES.join(", ")}, not ${quote(language)}.`);
  }
  if (players !== undefined && !isWhole(players, MIN_PLAYERS, MAX_PLAYERS)) {
    throw new InputError("bad-request", `players must be ${MIN_PLAYERS} to ${MAX_PLAYERS}, not ${quote(players)}.`);
  }
  const { RULE_WORDS } = await import("./rule-words.ts");
  return (await RULE_WORDS.load(language)).sections(resolveRules(rules), players);
}

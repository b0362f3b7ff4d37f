import { TERMINAL } from "../../text/catalogues/terminal/index.ts";
import { HINT_WORDS, type HintWords } from "../../text/hint-words.ts";
import type { Language } from "../../text/languages.ts";
import { RULE_WORDS, type RuleWords } from "../../text/rule-words.ts";
import { WORDS, type Words } from "../../text/words.ts";

/** Everything that the terminal says, in one language. */
export interface Wording {
  readonly language: Language;
  readonly t: ReturnType<typeof TERMINAL.in>;
  readonly words: Words;
  readonly ruleWords: RuleWords;
  readonly hintWords: HintWords;
}

export async function loadWording(language: Language): Promise<Wording> {
  const [t, words, ruleWords, hintWords] = await Promise.all([
    TERMINAL.load(language),
    WORDS.load(language),
    RULE_WORDS.load(language),
    HINT_WORDS.load(language),
  ]);
  return { language, t, words, ruleWords, hintWords };
}

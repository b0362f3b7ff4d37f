import { remembered } from "../engine/remembered.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { TERMINAL_MESSAGES, type TerminalText } from "../text/compiled/terminal.ts";
import { HINT_WORDS, type HintWords } from "../text/hint-words.ts";
import type { Language } from "../text/languages.ts";
import { nearestPreset } from "../text/nearest-preset.ts";
import { READ_MOVE, type ReadMove } from "../text/read-move.ts";
import { RULE_WORDS, type RuleWords } from "../text/rule-words.ts";
import { WORDS, type Words } from "../text/words.ts";

/** A sentence, or something to type or press with what it does. */
export type Entry = string | readonly [term: string, meaning: string];

export interface Section<Kind extends Entry = Entry> {
  readonly title: string;
  readonly lines: readonly Kind[];
  /** Rows of block characters, to be shown dark on light. */
  readonly picture?: readonly string[];
}

/** Everything that the terminal says, in one language. */
export interface Wording {
  readonly language: Language;
  readonly t: TerminalText;
  readonly words: Words;
  readonly ruleWords: RuleWords;
  readonly hintWords: HintWords;
  readonly readMove: ReadMove;
  /** The preset's name, or "House rules". */
  readonly rulesTitle: (rules: Rules) => string;
}

export async function loadWording(language: Language): Promise<Wording> {
  const [t, words, ruleWords, hintWords, readMove] = await Promise.all([
    TERMINAL_MESSAGES.load(language),
    WORDS.load(language),
    RULE_WORDS.load(language),
    HINT_WORDS.load(language),
    READ_MOVE.load(language),
  ]);
  // A title is needed at every move, and finding it words the whole rule set.
  const rulesTitle = remembered((rules: Rules) => ruleWords.title(rules, nearestPreset(rules)));
  return { language, t, words, ruleWords, hintWords, readMove, rulesTitle };
}

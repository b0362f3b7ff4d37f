import { OPTION_SPECS } from "../../../engine/descriptions/registry.ts";
import { EFFECTS, type Effect, type OptionName } from "../../../engine/mechanisms/registry.ts";
import type { Options } from "../../../engine/rules/rules.ts";
import { ALL_RANKS } from "../../../engine/cards.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { GAME_MESSAGES } from "../../../text/compiled/game.ts";
import { derive, type Localized } from "../../../text/messages.ts";
import { RULE_WORDS, TOLD_OPTIONS } from "../../../text/rule-words.ts";

export interface Found {
  readonly options: readonly OptionName[];
  readonly effects: readonly Effect[];
}

/** Without case and accents. A Korean syllable falls into its letters, so one that is half typed matches too. */
function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** The options and effects in whose name, key or sentences each word of a query occurs; null for an empty query. */
export const RULE_SEARCH: Localized<(rules: Options, query: string) => Found | null> = derive(
  [EDITOR_MESSAGES, GAME_MESSAGES, RULE_WORDS],
  ([t, game, ruleWords]) =>
    (rules, query) => {
      const wanted = plain(query).split(/\s+/).filter(Boolean);
      if (wanted.length === 0) return null;
      const matches = (...texts: string[]): boolean => wanted.every((word) => plain(texts.join(" ")).includes(word));

      const named = TOLD_OPTIONS.filter((option) => matches(option, t.lookup(option)));
      const told = TOLD_OPTIONS.filter((option) => {
        const { values, usual } = OPTION_SPECS[option];
        const others = values.type === "scalar" ? [...values.choices, ...(usual ? [usual] : [])] : [];
        const labels = others.map((value) => `${option}.${value}`).filter(t.has);
        const sentences = [rules[option], ...others].flatMap((value) => ruleWords.option(rules, option, value));
        return matches(t.lookup(option), ...labels.map((key) => t.lookup(key)), ...sentences);
      });
      const effects = EFFECTS.filter((effect) => {
        const keys = [`label.${effect}`, `power.${effect}`, ...ALL_RANKS.map((rank) => `label.${effect}.${rank}`)];
        return matches(effect, ...keys.filter(game.has).map((key) => game.lookup(key)));
      });
      return { options: [...new Set([...named, ...told])], effects };
    },
);

import type { Level } from "../bots/levels.ts";
import { goalOf, type Options, type PresetName } from "../engine/rules/rules.ts";
import type { Situation } from "../engine/situation.ts";
import { cardNames, type CardNames } from "./cards.ts";
import { FIRST_MESSAGES, type FirstText } from "./compiled/first.ts";
import type { Language } from "./languages.ts";
import { derive, type Localized } from "./messages.ts";
import { nearestPreset } from "./nearest-preset.ts";

/** The names and labels that the page needs before its first card. `Words` has these, and the game's sentences. */
export interface FirstWords extends CardNames {
  readonly language: Language;
  readonly preset: (name: PresetName) => string;
  /** What sets a preset apart, in one line. */
  readonly presetSummary: (name: PresetName) => string;
  readonly level: (level: Level) => string;
  /** "1st" */
  readonly place: (place: number) => string;
  /** What players shout: "One card!" */
  readonly call: (rules: Options) => string;
  /** "Draw", "Pass", or under attack "Take 7" */
  readonly decline: (move: "draw" | "pass", attack?: Situation["attack"]) => string;
  /** What decides the match: "First to 3 wins" */
  readonly goal: (terms: Parameters<typeof goalOf>[0], progress?: { readonly playOff: boolean }) => string;
}

export function firstWordsOf(t: FirstText, language: Language): FirstWords {
  return {
    ...cardNames(t, language),
    language,
    preset: (name) => t(`preset.${name}`),
    presetSummary: (name) => t(`summary.${name}`),
    level: (level) => t(`level.${level}`),
    place: (place) => (place === 1 || place === 2 || place === 3 ? t(`place.${place}`) : t("place.later", { place })),
    call(rules) {
      const own = `call.${rules.callAtTwo ? "atTwo" : nearestPreset(rules)}`;
      return t.has(own) ? t.lookup(own) : t("call.usual");
    },
    decline: (move, attack) =>
      move === "draw" && attack ? t("button.take", { count: attack.damage }) : t(`button.${move}`),
    goal(terms, progress) {
      const { counting, target, rounds, dropOut } = goalOf(terms);
      if (progress?.playOff) return t("goal.playOff");
      if (rounds > 0) return t("goal.rounds", { count: rounds, counting });
      return t(dropOut ? "goal.dropOut" : `goal.${counting}`, { count: target });
    },
  };
}

export const FIRST_WORDS: Localized<FirstWords> = derive([FIRST_MESSAGES], ([t], language) =>
  firstWordsOf(t, language),
);

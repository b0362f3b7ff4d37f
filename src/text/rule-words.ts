import type { Card } from "../engine/cards.ts";
import { SIMPLE_OPTIONS, type SimpleOption } from "../engine/rules/options.ts";
import { PRESETS } from "../engine/rules/presets.ts";
import { damageOf, effectOf, isSpecial, type Options, type PresetName } from "../engine/rules/rules.ts";
import { cardsInPlay } from "./cards.ts";
import { derive, type Localized } from "./messages.ts";
import { RULES_MESSAGES } from "./compiled/rules.ts";
import { describeAnswers, describeOption, type RuleVoice } from "./option-words.ts";
import { nameCards, powerGroups, type PowerGroup } from "./power-groups.ts";
import { WORDS } from "./words.ts";

export interface RuleSection {
  readonly id: "deal" | "turn" | "cards" | "attacks" | "end";
  readonly title: string;
  readonly lines: readonly string[];
}

/** A rule set in words, generated from its options. */
export interface RuleWords {
  /** The whole game. With `players`, the deal is described for so many. */
  readonly sections: (rules: Options, players?: number) => RuleSection[];
  /** What the section `cards` says, in parts. */
  readonly powers: (rules: Options) => PowerGroup[];
  /** Cards as a heading: "2, ace except A♠" */
  readonly cards: (cards: readonly Card[]) => string;
  /** What one option's value means. */
  readonly option: (rules: Options, option: SimpleOption) => string;
  /** A sentence for each way in which the rules differ from a preset. */
  readonly changes: (rules: Options, preset: PresetName) => string[];
  readonly changesTitle: (preset: PresetName) => string;
  /** The preset's name, or "House rules" if they differ from it. */
  readonly title: (rules: Options, preset: PresetName) => string;
}

function powerLine({ t }: RuleVoice, { name: cards, effect, label, sentence }: PowerGroup): string {
  return effect === null ? t("power.unlabelled", { cards, sentence }) : t("power.line", { cards, label, sentence });
}

function sectionsOf(voice: RuleVoice, rules: Options, players?: number): RuleSection[] {
  const { t } = voice;
  const say = (...options: (SimpleOption | false)[]): string[] =>
    options.flatMap((option) => (option ? [describeOption(voice, rules, option, players)] : []));
  const cards = cardsInPlay(rules);
  const damages = new Set(cards.map((card) => damageOf(rules, card)).filter((damage) => damage > 0));
  const bankrupts = rules.bankruptAt > 0;

  // `suitCardWild` and `defence` are told with their cards, and what is switched off or can't arise is left out.
  const lines: Record<RuleSection["id"], string[]> = {
    deal: [say("packs", "jokers").join(" "), ...say("handSize", "openingCard", "seating", "starter")],
    turn: [
      t("match"),
      ...say(rules.sets && "sets", rules.jokers && "jokerColour"),
      say("voluntaryDraw", "afterDraw").join(" "),
      t("reshuffle"),
    ],
    cards: powerGroups(voice, rules, cards).map((group) => powerLine(voice, group)),
    attacks:
      damages.size === 0
        ? []
        : [
            t("attack"),
            ...say(damages.size > 1 && "weakerCounter"),
            ...describeAnswers(voice, rules),
            ...say(rules.attackCap > 0 && "attackCap", rules.fullCircle && "fullCircle", "afterAttack"),
          ],
    end: [
      t("goal"),
      ...say(rules.callPenalty > 0 && "callPenalty", rules.specialFinish !== "allowed" && "specialFinish"),
      ...(bankrupts ? [say("bankruptAt", "bankruptEnds").join(" ")] : []),
      ...say("playOn"),
      t("blocked"),
    ],
  };
  return (Object.keys(lines) as RuleSection["id"][])
    .map((id) => ({ id, title: t(`title.${id}`), lines: lines[id] }))
    .filter((section) => section.lines.length > 0);
}

function changesOf(voice: RuleVoice, rules: Options, base: Options): string[] {
  const changed = cardsInPlay(rules).filter(
    (card) => damageOf(rules, card) !== damageOf(base, card) || effectOf(rules, card) !== effectOf(base, card),
  );
  const plain = changed.filter((card) => !isSpecial(rules, card));
  const answers = describeAnswers(voice, rules);
  const answersBefore = describeAnswers(voice, { ...rules, answers: base.answers });
  const options = (Object.keys(SIMPLE_OPTIONS) as SimpleOption[]).filter(
    (option) =>
      rules[option] !== base[option] ||
      (option === "specialFinish" &&
        rules.specialFinish !== "allowed" &&
        String(rules.specialFinishCards) !== String(base.specialFinishCards)),
  );
  return [
    ...powerGroups(voice, rules, changed).map((group) => powerLine(voice, group)),
    ...(plain.length > 0 ? [voice.t("power.none", { cards: nameCards(voice, plain) })] : []),
    ...(String(answers) === String(answersBefore) ? [] : answers.length > 0 ? answers : [voice.t("answers.any")]),
    ...options.map((option) => describeOption(voice, rules, option)),
  ];
}

export const RULE_WORDS: Localized<RuleWords> = derive([RULES_MESSAGES, WORDS], ([t, words]) => {
  const voice: RuleVoice = { t, words };
  const changes: RuleWords["changes"] = (rules, preset) => changesOf(voice, rules, PRESETS[preset]);
  return {
    sections: (rules, players) => sectionsOf(voice, rules, players),
    powers: (rules) => powerGroups(voice, rules, cardsInPlay(rules)),
    cards: (cards) => nameCards(voice, cards),
    option: (rules, option) => describeOption(voice, rules, option),
    changes,
    changesTitle: (preset) => t("changedFrom", { preset: words.preset(preset) }),
    title: (rules, preset) => (changes(rules, preset).length === 0 ? words.preset(preset) : t("houseRules")),
  };
});

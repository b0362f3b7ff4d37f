// Any rule set in words. Each option's sentences come from its mechanism.
import { ALL_RANKS, cardsOfRank, rankOf, type Card } from "../engine/cards.ts";
import { groupBy } from "../engine/group-by.ts";
import { SECTIONS, type Facts, type Section } from "../engine/descriptions/description.ts";
import type { Phrase } from "../engine/mechanisms/mechanism.ts";
import { OPTION_SPECS } from "../engine/descriptions/registry.ts";
import { DEFAULTS, OPTION_NAMES, type OptionName } from "../engine/mechanisms/registry.ts";
import { differsFor, differsIn, MAP_OPTIONS, valueFor } from "../engine/rules/edits.ts";
import { factsOf, isIdle } from "../engine/rules/facts.ts";
import { PRESETS } from "../engine/rules/presets.ts";
import {
  cardsInPlay,
  damageOf,
  effectOf,
  EFFECTS,
  isSpecial,
  type Options,
  type PresetName,
} from "../engine/rules/rules.ts";
import { GAME_MESSAGES, type GameText } from "./compiled/game.ts";
import { RULES_MESSAGES, type RulesText } from "./compiled/rules.ts";
import { capitalise } from "./grammar.ts";
import { derive, type Localized } from "./messages.ts";
import { WORDS, type Words } from "./words.ts";

export interface RuleSection {
  readonly id: Section;
  readonly title: string;
  readonly lines: readonly string[];
}

/** Cards that do the same. */
export interface PowerGroup {
  readonly cards: readonly Card[];
  /** False for attacks and jokers that do nothing else, whose label says no more than their name and sentence. */
  readonly isLabelled: boolean;
  /** "Ace except A♠" */
  readonly name: string;
  /** "+2", "Skip" */
  readonly label: string;
  readonly sentence: string;
}

export interface RuleWords {
  /** The whole game. With `players`, the deal is described for so many. */
  readonly sections: (rules: Options, players?: number) => RuleSection[];
  /** What the section `cards` says, in parts. */
  readonly powers: (rules: Options) => PowerGroup[];
  /** Cards as a heading: "2, ace except A♠" */
  readonly cards: (cards: readonly Card[]) => string;
  /** What an option's value means, or what another value would. */
  readonly option: (rules: Options, option: OptionName, value?: unknown) => string[];
  readonly phrase: (rules: Options, phrase: Phrase) => string;
  /** A sentence for each way in which the rules differ from a preset, or from other rules. */
  readonly changes: (rules: Options, base: PresetName | Options) => string[];
  readonly changesTitle: (preset: PresetName) => string;
  /** The preset's name, or "House rules" if they differ from it. */
  readonly title: (rules: Options, preset: PresetName) => string;
}

interface Voice {
  readonly t: RulesText;
  readonly game: GameText;
  readonly words: Words;
}

/** What every game has to say before a section's options, and after them. */
const FIRST_LINES = { turn: "match", attacks: "attack", end: "goal" } as const;
const LAST_LINES = { end: "blocked" } as const;
const AFTER_ATTACKS = 100;

/** The cards' powers are told card by card, and these options one by one. */
export const TOLD_OPTIONS = OPTION_NAMES.filter((option) => option !== "attacks" && option !== "effects");

function say(voice: Voice, rules: Options, { key, values = {} }: Phrase): string {
  const { t, game, words } = voice;
  const spell = (value: NonNullable<Phrase["values"]>[string]): string | number => {
    if (typeof value !== "object") return value;
    if ("key" in value) return say(voice, rules, value);
    if (value.every((item) => typeof item === "string")) return words.anyOf(rules, value);
    return value.map((item) => say(voice, rules, item)).join("; ");
  };
  const spelt = Object.entries(values).map(([name, value]) => [name, spell(value)] as const);
  return (t.has(key) ? t : game).lookup(key, {
    // Few sentences have the call, and finding it compares the rules with every preset.
    get call(): string {
      return words.call(rules);
    },
    ...Object.fromEntries(spelt),
  });
}

function describeOption(voice: Voice, rules: Options, option: OptionName, facts: Facts): string[] {
  const value = rules[option] as string | number | boolean;
  const usual: Phrase =
    typeof value === "number"
      ? { key: `${option}.${value === 0 ? "off" : "on"}`, values: { count: value } }
      : { key: `${option}.${value}` };
  const phrases = OPTION_SPECS[option].describe?.(rules, facts) ?? [usual];
  return phrases.map((phrase) => capitalise(say(voice, rules, phrase)));
}

/** As `describeOption`, but with a sentence also where the sheet needs none. */
function meaningOf(voice: Voice, rules: Options, option: OptionName, value: unknown = rules[option]): string[] {
  const sentences = describeOption(voice, { ...rules, [option]: value }, option, factsOf(rules));
  return sentences.length > 0 ? sentences : [voice.t.lookup(`${option}.usual`)];
}

/** Cards as a heading, by whole ranks where it can: "2, ace except A♠, red joker". */
function nameCards({ t, words }: Voice, cards: readonly Card[]): string {
  const names = ALL_RANKS.flatMap((rank) => {
    const missing = cardsOfRank(rank).filter((card) => !cards.includes(card));
    if (missing[0] === undefined) return [words.rank(rank)];
    return missing.length === 1 && rank !== "X"
      ? [t("power.except", { rank: words.rank(rank), card: words.card(missing[0]) })]
      : cards.filter((card) => rankOf(card) === rank).map(words.card);
  });
  return capitalise(names.join(", "));
}

/** The special cards among these: attacks from weak to strong, then the effects. */
function powerGroups(voice: Voice, rules: Options, among: readonly Card[]): PowerGroup[] {
  const order = (card: Card): number => {
    const effect = effectOf(rules, card);
    return damageOf(rules, card) || AFTER_ATTACKS + (effect === null ? EFFECTS.length : EFFECTS.indexOf(effect));
  };
  const described = [...among]
    .sort((a, b) => order(a) - order(b))
    .flatMap((card) => {
      // The section on attacks says the rest once for all.
      const power = voice.words.power(rules, card, voice.t("power.attack", { count: damageOf(rules, card) }));
      return power === null ? [] : { card, ...power };
    });
  return groupBy(described, ({ label, sentence }) => `${label} ${sentence}`).map((group) => {
    const [{ card, label, sentence }] = group;
    const cards = group.map((member) => member.card);
    return {
      cards,
      isLabelled: valueFor(rules, "effects", card) !== "none",
      name: nameCards(voice, cards),
      label,
      sentence,
    };
  });
}

function powerLine({ t }: Voice, { name: cards, isLabelled, label, sentence }: PowerGroup): string {
  return isLabelled ? t("power.line", { cards, label, sentence }) : t("power.unlabelled", { cards, sentence });
}

function linesOf(voice: Voice, rules: Options, section: Section, facts: Facts): string[] {
  if (section === "cards") return powerGroups(voice, rules, facts.cards).map((group) => powerLine(voice, group));
  if (section === "attacks" && facts.attackTops.length === 0) return [];
  const usual = (keys: Partial<Record<Section, string>>): string[] =>
    keys[section] ? [voice.t.lookup(keys[section])] : [];
  const lines = usual(FIRST_LINES);
  for (const option of TOLD_OPTIONS) {
    const spec = OPTION_SPECS[option];
    if (spec.section !== section || spec.needs?.met(rules, facts) === false) continue;
    if (spec.ifChanged && !differsIn(rules, DEFAULTS, option)) continue;
    const sentences = describeOption(voice, rules, option, facts);
    if (MAP_OPTIONS.includes(option)) lines.push(...sentences);
    else lines.push([...(spec.sameLine ? lines.splice(-1) : []), ...sentences].join(" "));
  }
  return [...new Set(lines), ...usual(LAST_LINES)];
}

function changesOf(voice: Voice, rules: Options, base: Options): string[] {
  const changed = cardsInPlay(rules).filter(
    (card) => differsFor(rules, base, "attacks", card) || differsFor(rules, base, "effects", card),
  );
  const plain = changed.filter((card) => !isSpecial(rules, card));
  const options = TOLD_OPTIONS.filter((option) => differsIn(rules, base, option) && !isIdle(rules, option)).flatMap(
    (option) => {
      const sentences = meaningOf(voice, rules, option);
      if (!MAP_OPTIONS.includes(option)) return sentences.join(" ");
      const before = meaningOf(voice, base, option);
      const added = sentences.filter((sentence) => !before.includes(sentence));
      return added.length > 0 || sentences.length === before.length ? added : sentences;
    },
  );
  return [
    ...powerGroups(voice, rules, changed).map((group) => powerLine(voice, group)),
    ...(plain.length > 0 ? [voice.t("power.none", { cards: nameCards(voice, plain) })] : []),
    ...new Set(options),
  ];
}

export const RULE_WORDS: Localized<RuleWords> = derive([RULES_MESSAGES, GAME_MESSAGES, WORDS], ([t, game, words]) => {
  const voice: Voice = { t, game, words };
  const changes: RuleWords["changes"] = (rules, base) =>
    changesOf(voice, rules, typeof base === "string" ? PRESETS[base] : base);
  return {
    sections(rules, players) {
      const facts = factsOf(rules, players);
      const sections = SECTIONS.map((id) => ({ id, title: t(`title.${id}`), lines: linesOf(voice, rules, id, facts) }));
      return sections.filter(({ lines }) => lines.length > 0);
    },
    powers: (rules) => powerGroups(voice, rules, cardsInPlay(rules)),
    cards: (cards) => nameCards(voice, cards),
    option: (rules, option, value) => meaningOf(voice, rules, option, value),
    phrase: (rules, phrase) => capitalise(say(voice, rules, phrase)),
    changes,
    changesTitle: (preset) => t("changedFrom", { preset: words.preset(preset) }),
    title: (rules, preset) => (changes(rules, preset).length === 0 ? words.preset(preset) : t("houseRules")),
  };
});

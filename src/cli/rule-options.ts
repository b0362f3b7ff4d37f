// `onecard rules --options`: all that a rule file can say, by its key and by its name in the player's language.
import { OPTION_SPECS } from "../engine/descriptions/registry.ts";
import type { SettingValues, ValueSpec } from "../engine/mechanisms/mechanism.ts";
import { DEFAULTS, OPTION_NAMES, type OptionName } from "../engine/mechanisms/registry.ts";
import { newPart, writePart } from "../engine/parts/card-parts.ts";
import { CONDITION_SETTINGS } from "../engine/parts/part.ts";
import { PART_NAMES, PART_SPECS } from "../engine/parts/registry.ts";
import { PRESETS } from "../engine/rules/presets.ts";
import { EFFECTS, type Options } from "../engine/rules/rules.ts";
import { plainText } from "../engine/rules/schema.ts";
import { asYaml } from "../engine/rules/warnings.ts";
import type { Section } from "../terminal/wording.ts";
import { EDITOR_MESSAGES } from "../text/compiled/editor.ts";
import { PROBLEMS_MESSAGES } from "../text/compiled/problems.ts";
import type { Language } from "../text/languages.ts";
import { RULE_WORDS } from "../text/rule-words.ts";
import { WORDS } from "../text/words.ts";

/** Each option with its value in these rules and the others that it takes; then the effects and the parts. */
export async function optionTopics(rules: Options, language: Language): Promise<Section<string>[]> {
  const [editor, problems, words, ruleWords] = await Promise.all([
    EDITOR_MESSAGES.load(language),
    PROBLEMS_MESSAGES.load(language),
    WORDS.load(language),
    RULE_WORDS.load(language),
  ]);

  function takes(spec: ValueSpec | SettingValues): string {
    if (spec.type === "parts") return "[[…], […]]";
    if (spec.type === "map") return `${problems("takes.map")}: ${takes(spec.entry)}`;
    if (spec.type === "several") return `${spec.word} | ${asYaml(spec.choices)}`;
    if (spec.type === "list") return [...(spec.word ? [spec.word] : []), problems("takes.list")].join(" | ");
    const more = [spec.range?.join("…"), spec.byPlayers && "{2: …, 5: …}", spec.orParts && "[…]"];
    return [...spec.choices, ...more.filter(Boolean)].join(" | ");
  }

  function topicOf(option: OptionName): Section<string> {
    const { values, doc, usual } = OPTION_SPECS[option];
    const examples = values.type === "scalar" ? [...values.choices, ...(usual ? [usual] : [])] : [];
    const meanings = examples.map((value) => {
      const name = editor.has(`${option}.${value}`) ? ` (${editor.lookup(`${option}.${value}`)})` : "";
      return `${value}${name}: ${ruleWords.option(DEFAULTS, option, value).join(" ")}`;
    });
    const lines = [takes(values), ...(language === "en" ? [plainText(doc)] : []), ...meanings];
    return { title: `${option} (${editor.lookup(option)}): ${asYaml(rules[option])}`, lines };
  }

  function powerLine(name: string, part: unknown, settings: object = {}): string {
    const power = words.power({ ...PRESETS.blank, effects: { 9: [part] } } as Options, "9H");
    const told = Object.entries(settings).map(
      ([key, { values }]: [string, { values: SettingValues }]) => `${key}: ${takes(values)}`,
    );
    return `${name} (${power?.label ?? ""}): ${power?.sentence ?? ""}${told.length > 0 ? ` {${told.join("; ")}}` : ""}`;
  }

  const parts = PART_NAMES.map((name) => powerLine(name, writePart(newPart(name)), PART_SPECS[name].settings));
  const conditions = Object.entries(CONDITION_SETTINGS).map(
    ([key, { values }]) => `${key} (${editor.lookup(`setting.${key}`)}): ${takes(values)}`,
  );
  return [
    ...OPTION_NAMES.map(topicOf),
    { title: editor("cards"), lines: EFFECTS.map((name) => powerLine(name, name)) },
    { title: editor("own"), lines: [...parts, ...conditions] },
  ];
}

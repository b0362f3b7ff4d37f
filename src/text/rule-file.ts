// Rule files in the words that the game shows, in any of its languages.
import { ALL_RANKS, JOKERS, RANKS, SUITS } from "../engine/cards.ts";
import { OPTION_SPECS } from "../engine/descriptions/registry.ts";
import { EFFECTS, OPTION_NAMES } from "../engine/mechanisms/registry.ts";
import { PART_NAMES } from "../engine/parts/registry.ts";
import { fold, type OtherNames } from "../engine/rules/read-options.ts";
import { readRuleFile, type RuleFile } from "../engine/rules/rule-file.ts";
import { PRESET_NAMES } from "../engine/rules/rules.ts";
import { SHOWN_NAMES } from "./compiled/shown-names.ts";

type Names = readonly (readonly [proper: string, others: readonly string[]])[];

function shown(...keys: string[]): string[] {
  return keys.flatMap((key) => SHOWN_NAMES[key] ?? []);
}

/** The words that people type for each meaning that starts so. A message lists them with commas between. */
function typed(start: string): Names {
  return Object.keys(SHOWN_NAMES)
    .filter((key) => key.startsWith(`typed.${start}`))
    .map((key) => [key.slice(`typed.${start}`.length), shown(key).flatMap((words) => words.split(", "))]);
}

function labelsOf(effect: string): string[] {
  return shown(`game.label.${effect}`, ...ALL_RANKS.map((rank) => `game.label.${effect}.${rank}`));
}

/** The words of a power such as "next player draws 2". A part's label is one of them, unless the part needs a list. */
function phraseNames(): Names {
  const parts = PART_NAMES.filter(
    (part) => !["attack", "draw", "name", "turn", "demand", "only-on", "either"].includes(part),
  );
  return [
    ...typed("").filter(([meaning]) => !/^(card|colour|heading|option)/.test(meaning)),
    // "Others draw" is read word by word, so that a number may follow.
    ...EFFECTS.map(
      (effect) => [`verb.${effect}`, effect === "others-draw" ? [] : [effect, ...labelsOf(effect)]] as const,
    ),
    // To take cards is to draw them.
    ...parts.map(
      (part) => [`verb.${part}`, [...(part === "take" ? [] : [part]), ...shown(`game.part.${part}`)]] as const,
    ),
    ["verb.rank", shown("game.part.name.rank")],
    ["verb.card", shown("game.part.name.card")],
    ["verb.none", ["none", ...shown("editor.power.none")]],
  ];
}

/** "ace of spades", "schoppenaas", "스페이드 A" */
function cardNames(): Names {
  const suited = SUITS.flatMap((suit) =>
    RANKS.map((rank) => {
      const [ranks, suits] = [shown(`game.rank.${rank}`), shown(`game.suit.${suit}`)];
      const spoken = shown("game.card.spoken").flatMap((pattern, language) =>
        [ranks[language] ?? rank, rank].map((name) =>
          pattern.replace("{rank}", name).replace("{suit}", suits[language] ?? ""),
        ),
      );
      return [rank + suit, spoken] as const;
    }),
  );
  return [
    ...ALL_RANKS.map((rank) => [rank, shown(`game.rank.${rank}`)] as const),
    ...JOKERS.map((joker) => [joker, shown(`game.card.${joker}`)] as const),
    ...suited,
    ...typed("card."),
  ];
}

function namesIn(scope: string): Names {
  switch (scope) {
    case "option":
      return [
        ...["name", "preset", ...OPTION_NAMES].map(
          (key) => [key, shown(`editor.${key}`, `editor.${key}.number`, `editor.${key}.card`)] as const,
        ),
        ["attacks", shown("editor.power.attack")],
        ...typed("option."),
      ];
    case "card":
      return cardNames();
    case "phrase":
      return phraseNames();
    case "colour":
      return typed("colour.");
    case "heading":
      return typed("heading").map(([, words]) => ["heading", words]);
    case "flag":
      return [
        ["yes", [...shown("find.yes"), "예", "있음", "aan", "päällä", "an"]],
        ["no", [...shown("find.no"), "아니오", "없음", "uit", "geen", "pois", "aus"]],
      ];
    case "preset":
      return [
        ...PRESET_NAMES.map((preset) => [preset, shown(`game.preset.${preset}`)] as const),
        // The game's own name, which is another game in Korea.
        ["classic", ["One Card"]],
        ["korean", ["원카드"]],
      ];
    case "effects":
      return [...EFFECTS.map((effect) => [effect, labelsOf(effect)] as const), ["none", shown("editor.power.none")]];
    default: {
      const values =
        OPTION_NAMES.find((option) => option === scope) && OPTION_SPECS[scope as keyof typeof OPTION_SPECS].values;
      return values?.type === "scalar"
        ? values.choices.map((choice) => [String(choice), shown(`editor.${scope}.${choice}`)])
        : [];
    }
  }
}

/** A name that two things share stands for neither. */
function indexOf(names: Names): Map<string, string | undefined> {
  const index = new Map<string, string | undefined>();
  for (const [proper, others] of names) {
    for (const other of others.map(fold))
      index.set(other, index.has(other) && index.get(other) !== proper ? undefined : proper);
  }
  return index;
}

const indexes = new Map<string, Map<string, string | undefined>>();

export const shownNames: OtherNames = (scope, folded) => {
  const index = indexes.get(scope) ?? indexOf(namesIn(scope));
  indexes.set(scope, index);
  return index.get(folded);
};

/** Reads a JSON or YAML rule file of up to 64 KB, as people type and save it. Throws an `InputError` with `problems`. */
export function parseRuleFile(file: Uint8Array | string): RuleFile {
  return readRuleFile(file, shownNames);
}

// A list of parts in words, joined from each part's own messages, so that a new part needs only those:
//   part.<part>                 its label
//   does.<part>                 its sentence, whose placeholders are its settings; a number is {count}
//   …<part>.<value or flag>     either of those, in its place, where a setting has that value
//   does.<setting>.<value>      a sentence to add; a list's value is `some`
import { isCard, rankOf, type Card } from "../engine/cards.ts";
import type { WrittenPart } from "../engine/mechanisms/mechanism.ts";
import { readPart } from "../engine/parts/card-parts.ts";
import { isEffect } from "../engine/parts/effects.ts";
import { PART_SPECS, type Part } from "../engine/parts/registry.ts";
import type { GameText } from "./compiled/game.ts";
import { capitalise, listIn } from "./grammar.ts";
import type { Speaker } from "./voice.ts";

export interface PowerWords {
  /** "+2", "Skip" */
  readonly label: string;
  readonly sentence: string;
  /** The two lists between which the card's player chooses, if they do. */
  readonly options?: readonly PowerWords[];
}

export interface PartVoice extends Speaker {
  /** Whether any card goes on anything while a demand stands. If none does, a demand needn't let them through. */
  readonly hasWild: () => boolean;
}

/** A label longer than this wouldn't fit under a card. */
const MOST_LABELS = 2;

/** A sentence before it is given its condition, which it may share with others. */
export interface Told extends PowerWords {
  readonly when?: Part["when"];
}

function spell({ t, words, language }: PartVoice, card: Card, value: unknown): string | number {
  if (!Array.isArray(value)) return t.has(`term.${String(value)}`) ? t.lookup(`term.${String(value)}`) : String(value);
  const items = value.map((item: string) =>
    isCard(item) ? words.theCard(item) : t.lookup(`any.${item === "same-rank" ? rankOf(card) : item}`),
  );
  return listIn(language, "disjunction", items);
}

/** Whether the other rules leave the setting nothing to say: a cover ends a demand, and a named suit is met as ever. */
function isMoot(part: Part, setting: string, list: readonly Part[]): boolean {
  if (setting === "also") return part.part === "name" && part.what === "suit";
  return setting === "lasts" && part.part === "demand" && list.some((other) => other.part === "cover");
}

function describePart(voice: PartVoice, card: Card, part: Part, list: readonly Part[]): Told {
  const { t } = voice;
  const options = PART_SPECS[part.part].branches?.(part).map((branch) => describeParts(voice, card, branch));
  const settings = Object.entries<unknown>(
    "also" in part && !voice.hasWild() ? { ...part, also: part.also.filter((item) => item !== "wild") } : part,
  ).filter(([setting]) => setting in PART_SPECS[part.part].settings);
  const count = Number(settings.find(([, value]) => typeof value === "number")?.[1]);
  const [first = "", second = ""] = options?.map(({ sentence }) => sentence || t("does.nothing")) ?? [];
  const values = {
    ...(!options && Object.fromEntries(settings.map(([key, value]) => [key, spell(voice, card, value)]))),
    count,
    first,
    second,
  };
  const variants = settings.flatMap(([setting, value], index) =>
    value === "any" && index > 0 ? [] : value === true ? setting : String(value),
  );
  const keyIn = (kind: string): string | undefined =>
    [...variants.map((variant) => `${kind}.${part.part}.${variant}`), `${kind}.${part.part}`].find(t.has);

  const added = settings.flatMap(([setting, value]) => {
    const key = `${setting}.${Array.isArray(value) && value.length > 0 ? "some" : String(value)}`;
    return isMoot(part, setting, list) ? [] : ([`does.${part.part}.${key}`, `does.${key}`].find(t.has) ?? []);
  });
  const sentence = [keyIn("does") ?? `power.${part.part}`, ...added]
    .map((key) => capitalise(t.lookup(key, values)))
    .join(" ");
  const sentences = [
    sentence,
    ...(part.unless === "never" ? [] : [t("does.unless", { unless: t(`when.${part.unless}`) })]),
  ];
  const label = part.part === "attack" ? `+${count}` : t.lookup(keyIn("part") ?? "");
  return { label, sentence: sentences.join(" "), when: part.when, ...(options && { options }) };
}

/** What always holds comes first, and then each condition once, so that none seems to cover more than it does. */
export function joinPowers(t: GameText, powers: readonly Told[]): PowerWords {
  const sentences = [...new Set(["always" as const, ...powers.map(({ when = "always" }) => when)])].flatMap(
    (condition) => {
      const holding = powers.filter(({ when = "always" }) => when === condition);
      const sentence = [...new Set(holding.map((power) => power.sentence))].join(" ");
      return condition === "always" ? sentence || [] : t("does.when", { when: t(`when.${condition}`), sentence });
    },
  );
  const options = powers.find((power) => power.options)?.options;
  return {
    label: [...new Set(powers.flatMap(({ label }) => label || []))].slice(0, MOST_LABELS).join(" · "),
    sentence: sentences.join(" "),
    ...(options && { options }),
  };
}

/** What one name or part of a card's list does. */
export function describeItem(voice: PartVoice, card: Card, item: WrittenPart, written: readonly WrittenPart[]): Told[] {
  const { t } = voice;
  const list = written.flatMap((one) => readPart(one));
  if (!isEffect(item)) return readPart(item).map((part) => describePart(voice, card, part, list));
  // Some effects have a rhyme of their own on one rank.
  const rhyme = `label.${item}.${rankOf(card)}`;
  return [{ label: t.has(rhyme) ? t.lookup(rhyme) : t(`label.${item}`), sentence: t(`power.${item}`) }];
}

function describeParts(voice: PartVoice, card: Card, written: readonly WrittenPart[]): PowerWords {
  const told = written.flatMap((item) => describeItem(voice, card, item, written));
  return joinPowers(voice.t, told);
}

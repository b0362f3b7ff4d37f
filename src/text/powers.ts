import { isJoker, rankOf, type Card } from "../engine/cards.ts";
import { MECHANISMS } from "../engine/mechanisms/registry.ts";
import { damageOf, effectOf, isSpecial, type Options } from "../engine/rules/rules.ts";
import type { GameText } from "./compiled/game.ts";

export interface PowerWords {
  /** "+2", "Skip" */
  readonly label: string;
  readonly sentence: string;
}

function labelOf(t: GameText, rules: Options, card: Card): string {
  const damage = damageOf(rules, card);
  const effect = effectOf(rules, card);
  if (effect === null) return damage > 0 ? `+${damage}` : t("label.joker");
  // Some effects have a rhyme of their own on one rank.
  const rhyme = `label.${effect}.${rankOf(card)}`;
  const label = t.has(rhyme) ? t.lookup(rhyme) : t(`label.${effect}`);
  return damage > 0 ? `+${damage} · ${label}` : label;
}

/** What a card does under these rules; null for a plain card. `attack` stands in for all about an attack card but its effect. */
export function describePower(t: GameText, rules: Options, card: Card, attack?: string): PowerWords | null {
  if (!isSpecial(rules, card)) return null;
  const count = damageOf(rules, card);
  const effect = effectOf(rules, card);
  const notes =
    count > 0 && attack && isJoker(card)
      ? []
      : MECHANISMS.flatMap((mechanism) => mechanism.cardNote?.(rules, card) ?? []);
  const sentences = [
    ...(count > 0 ? [attack ?? t("power.attack", { count })] : []),
    ...(effect === null ? [] : [t(`power.${effect}`)]),
    ...notes.map((key) => t.lookup(key)),
  ];
  return { label: labelOf(t, rules, card), sentence: sentences.join(" ") };
}

import { isJoker, type Card } from "../engine/cards.ts";
import { MECHANISMS } from "../engine/mechanisms/registry.ts";
import { writtenPartsOf } from "../engine/parts/card-parts.ts";
import { isSpecial, type Options } from "../engine/rules/rules.ts";
import { describeEach, joinPowers, type PartVoice, type PowerWords } from "./part-words.ts";

export type { PowerWords };

/** What a card does under these rules; null for a plain card. `attack` stands in for the sentence about a usual attack. */
export function describePower(voice: PartVoice, rules: Options, card: Card, attack?: string): PowerWords | null {
  if (!isSpecial(rules, card)) return null;
  const { t } = voice;
  const written = writtenPartsOf(rules, card);
  const powers = describeEach(voice, card, written);
  const [first] = written;
  const isBrief = attack !== undefined && typeof first === "object" && String(Object.keys(first)) === "attack";
  const notes =
    isBrief && isJoker(card) ? [] : MECHANISMS.flatMap((mechanism) => mechanism.cardNote?.(rules, card) ?? []);
  const power = joinPowers([
    ...powers.map((one, index) => (isBrief && index === 0 ? { ...one, sentence: attack } : one)),
    ...notes.map((key) => ({ label: "", sentence: t.lookup(key) })),
  ]);
  return { ...power, label: power.label || t("label.joker") };
}

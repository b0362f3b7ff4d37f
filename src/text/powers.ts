import { isJoker, type Card } from "../engine/cards.ts";
import { cardNotes } from "../engine/descriptions/cards.ts";
import type { WrittenPart } from "../engine/mechanisms/mechanism.ts";
import { partsOf, writtenPartsOf } from "../engine/parts/card-parts.ts";
import type { Part } from "../engine/parts/registry.ts";
import { cardsInPlay, isSpecial, type Options } from "../engine/rules/rules.ts";
import { describeItem, joinPowers, type PowerWords, type Told } from "./part-words.ts";
import type { Speaker } from "./voice.ts";

function goesOnDemand({ part, when }: Part): boolean {
  return (part === "wild" || part === "see-through") && when !== "calm";
}

/** What a card does under these rules; null for a plain card. `attack` stands in for the sentence about a usual attack. */
export function describePower(speaker: Speaker, rules: Options, card: Card, attack?: string): PowerWords | null {
  if (!isSpecial(rules, card)) return null;
  const { t } = speaker;
  const hasWild = (): boolean =>
    cardsInPlay(rules).some((one) => isJoker(one) || partsOf(rules, one).some(goesOnDemand));
  const written = writtenPartsOf(rules, card);
  const isBrief = (item: WrittenPart): boolean =>
    attack !== undefined && typeof item === "object" && String(Object.keys(item)) === "attack";
  /** What the table's options add to one item, told right after it. */
  const notesOn = (item: WrittenPart | undefined, when?: Told["when"]): Told[] => {
    const keys = cardNotes({ ...rules, effects: { [card]: item ? [item] : [] } }, card);
    return keys.map((key) => ({ label: "", sentence: t.lookup(key), when }));
  };
  const common = notesOn(undefined);
  const told = written.flatMap((item) => {
    const own = describeItem({ ...speaker, hasWild }, card, item, written);
    const notes = notesOn(item, own[0]?.when).filter((note) =>
      common.every(({ sentence }) => sentence !== note.sentence),
    );
    return [...own.map((one) => (isBrief(item) ? { ...one, sentence: attack ?? "" } : one)), ...notes];
  });
  const power = joinPowers(t, [...told, ...(written.some(isBrief) ? [] : common)]);
  return { ...power, label: power.label || t("label.joker") };
}

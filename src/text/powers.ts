import { colourOf, isJoker, rankOf, type Card } from "../engine/cards.ts";
import { damageOf, effectOf, isBound, isDefence, type Effect, type Options } from "../engine/rules/rules.ts";
import type { GameText } from "./compiled/game.ts";

export interface PowerWords {
  /** "+2", "Skip" */
  readonly label: string;
  readonly sentence: string;
}

const RHYMES = ["label.again.7", "label.skip.8"] as const;

function labelOf(t: GameText, effect: Effect, card: Card): string {
  return t(RHYMES.find((key) => key === `label.${effect}.${rankOf(card)}`) ?? `label.${effect}`);
}

/** Where the card may be played, if that isn't the usual. */
function fitOf(t: GameText, rules: Options, card: Card): string | null {
  if (isJoker(card)) return t(isBound(rules, card) ? `power.${colourOf(card)}` : "power.wild");
  if (isDefence(rules, card)) return t(`power.${rules.defence}Defence`);
  return rules.suitCardWild && effectOf(rules, card) === "suit" ? t("power.wild") : null;
}

/** What a card does under these rules; null for a plain card. */
export function describePower(t: GameText, rules: Options, card: Card): PowerWords | null {
  const damage = damageOf(rules, card);
  const effect = effectOf(rules, card);
  const fit = fitOf(t, rules, card);
  const power = (label: string, sentence: string): PowerWords => ({
    label,
    sentence: fit === null ? sentence : `${sentence} ${fit}`,
  });
  if (damage > 0) return power(`+${damage}`, t("power.attack", { count: damage }));
  if (effect !== null) return power(labelOf(t, effect, card), t(`power.${effect}`));
  return fit === null ? null : { label: t("label.joker"), sentence: fit };
}

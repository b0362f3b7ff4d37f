// Gives cards their damage and their parts.
import { ALL_RANKS, cardsOfRank, rankOf, type Card } from "../cards.ts";
import { MAX_DAMAGE } from "../core/compiled.ts";
import { damageOf } from "../parts/card-parts.ts";
import { installParts } from "../parts/compile.ts";
import { partConflicts } from "../parts/conflicts.ts";
import { EFFECT_SPECS, EFFECTS, type Effect } from "../parts/effects.ts";
import type { PartRules } from "../parts/part.ts";
import { effectOf, numberOr, oneOf, type Conflict, type Mechanism, type Powers } from "./mechanism.ts";

/** The cards of one rank whose damage, or lack of it, doesn't go with their effect. */
function damageConflicts(rules: Powers<Effect>, ofRank: readonly Card[]): Conflict[] {
  const clashes = (card: Card): boolean => {
    const effect = effectOf(rules, card);
    const spec = effect === null ? undefined : EFFECT_SPECS[effect];
    return spec !== undefined && (damageOf(rules, card) > 0 ? spec.damage === undefined : spec.damage === "required");
  };
  const card = ofRank.find(clashes);
  if (card === undefined) return [];
  const effect = effectOf(rules, card)!;
  const damage = damageOf(rules, card);
  const cards = ofRank.filter((other) => clashes(other) && effectOf(rules, other) === effect);
  const [attack, effectKey] = [rules.attacks, rules.effects].map((map) => (card in map ? card : rankOf(card)));
  const mend = `set attacks.${attack!} ${damage > 0 ? "to" : "above"} 0 or effects.${effectKey!} to "none"`;
  return [
    {
      options: ["attacks", "effects"],
      cards,
      message:
        damage > 0
          ? `${card} would have both damage ${damage} and the effect "${effect}": ${mend}.`
          : `${card} would have the effect "${effect}", which needs damage, but it does none: ${mend}.`,
      phrase: {
        key: damage > 0 ? "conflict.power" : "conflict.harmless",
        values: { cards, power: { key: `label.${effect}` } },
      },
    },
  ];
}

export const powers: Mechanism<Powers<Effect>, PartRules> = {
  options: {
    attacks: { values: { type: "map", entry: numberOr([], 0, MAX_DAMAGE), nothing: 0 }, default: {} },
    effects: {
      values: { type: "map", entry: { ...oneOf(...EFFECTS, "none"), orParts: true }, nothing: "none" },
      default: {},
    },
  },
  compile: installParts,
  conflicts: (rules, compiled) => [
    ...ALL_RANKS.flatMap((rank) => damageConflicts(rules, cardsOfRank(rank))),
    ...partConflicts(compiled, rules),
  ],
};

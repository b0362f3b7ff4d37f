// Gives cards their damage and their effects. The effects themselves are other mechanisms.
import { ALL_RANKS, cardsOfRank, PACK, rankOf, type Card } from "../cards.ts";
import { cardsWhere } from "../core/bits.ts";
import type { Core } from "../core/state.ts";
import { MAX_DAMAGE, type Power } from "../core/compiled.ts";
import {
  damageOf,
  effectOf,
  numberOr,
  oneOf,
  type Conflict,
  type EffectSpec,
  type Mechanism,
  type Powers,
} from "./mechanism.ts";

type Effects = Readonly<Record<string, EffectSpec<Powers>>>;

const NO_POWER: Power<Core> = { namesSuit: false, act: null, next: null, afterPayment: null, opens: true };

/** The cards of one rank whose damage, or lack of it, doesn't go with their effect. */
function damageConflicts(effects: Effects, rules: Powers, ofRank: readonly Card[]): Conflict[] {
  const clashes = (card: Card): boolean => {
    const spec = effects[effectOf(rules, card) ?? "none"];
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

export function powers(effects: Effects): Mechanism<Powers> {
  return {
    options: {
      attacks: {
        values: { type: "map", entry: numberOr([], 0, MAX_DAMAGE), nothing: 0 },
        default: {},
        doc: "The card's _damage_: how many cards it makes the next seat draw. 0 is no attack",
        section: "cards",
        group: "cards",
        usual: 2,
        refusals: ["must-answer"],
      },
      effects: {
        values: { type: "map", entry: oneOf(...Object.keys(effects), "none"), nothing: "none" },
        default: {},
        doc: "See [what cards do](#what-cards-do)",
        section: "cards",
        group: "cards",
      },
    },
    compile(compiled, rules) {
      const specOf = (card: Card): EffectSpec<Powers> | undefined => effects[effectOf(rules, card) ?? "none"];
      // One object for each effect, and all of one shape, so that the core's calls stay quick.
      const byEffect = new Map(Object.values(effects).map((spec) => [spec, { ...NO_POWER, ...spec.power(rules) }]));
      compiled.powers = PACK.map((card) => byEffect.get(specOf(card)!) ?? NO_POWER);
      const names = PACK.map((card) => effectOf(rules, card));
      for (const name in effects)
        compiled.withEffect.set(
          name,
          cardsWhere((_, card) => names[card] === name),
        );
      compiled.namesSuit = Uint8Array.from(compiled.powers, (power) => Number(power.namesSuit));
      compiled.damage = Uint8Array.from(PACK, (card) => damageOf(rules, card));
      compiled.answerCards = cardsWhere((card, id) => compiled.damage[id]! > 0 || specOf(card)?.defends === true);
    },
    conflicts: (rules) => ALL_RANKS.flatMap((rank) => damageConflicts(effects, rules, cardsOfRank(rank))),
  };
}

// Gives cards their damage and their effects. The effects themselves are other mechanisms.
import { ALL_RANKS, cardsOfRank, PACK, rankOf, type Card } from "../cards.ts";
import { cardsWhere } from "../core/bits.ts";
import { MAX_DAMAGE } from "../core/tables.ts";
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

/** The cards of one rank that would have both damage and an effect. */
function damageConflicts(rules: Powers, ofRank: readonly Card[]): Conflict[] {
  const cards = ofRank.filter((card) => damageOf(rules, card) > 0 && effectOf(rules, card) !== null);
  const [card] = cards;
  if (card === undefined) return [];
  const effect = effectOf(rules, card)!;
  const keyIn = (map: object): string => (card in map ? card : rankOf(card));
  return [
    {
      options: ["attacks", "effects"],
      cards,
      message: `${card} would have both damage ${damageOf(rules, card)} and the effect "${effect}": set attacks.${keyIn(rules.attacks)} to 0 or effects.${keyIn(rules.effects)} to "none".`,
      phrase: { key: "conflict.power", values: { cards, power: { key: `label.${effect}` } } },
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
        describe: () => [],
      },
      effects: {
        values: { type: "map", entry: oneOf(...Object.keys(effects), "none"), nothing: "none" },
        default: {},
        doc: "See [what cards do](#what-cards-do)",
        section: "cards",
        group: "cards",
        describe: () => [],
      },
    },
    compile(tables, rules) {
      const specOf = (card: Card): EffectSpec<Powers> | undefined => effects[effectOf(rules, card) ?? "none"];
      // One object for each effect, and all of one shape, so that the core's calls stay quick.
      const compiled = new Map(
        Object.values(effects).map((spec) => [spec, { namesSuit: false, act: null, next: null, ...spec.power(rules) }]),
      );
      tables.powers = PACK.map((card) => compiled.get(specOf(card)!) ?? null);
      tables.namesSuit = Uint8Array.from(tables.powers, (power) => Number(power?.namesSuit ?? false));
      tables.damage = Uint8Array.from(PACK, (card) => damageOf(rules, card));
      tables.answerCards = cardsWhere((card, id) => tables.damage[id]! > 0 || specOf(card)?.defends === true);
    },
    conflicts: (rules) => ALL_RANKS.flatMap((rank) => damageConflicts(rules, cardsOfRank(rank))),
  };
}

import type { Effect } from "../parts/effects.ts";
import type { PartRules } from "../parts/part.ts";
import type { Powers } from "../mechanisms/mechanism.ts";
import type { Descriptions } from "./description.ts";

export const powers: Descriptions<Powers<Effect>, PartRules> = {
  attacks: {
    doc: "The card's _damage_: how many cards it makes the next seat draw. 0 is no attack",
    section: "cards",
    group: "cards",
    usual: 2,
  },
  effects: {
    doc: "See [what cards do](#what-cards-do)",
    section: "cards",
    group: "cards",
  },
};

import { attack } from "../core/step.ts";
import type { PartSpec } from "./part.ts";

/** Three packs hold fewer cards, so a greater attack would be no worse. */
const MOST_DOUBLED = 200;

export const double: PartSpec = {
  settings: {},
  icon: "bolt",
  sign: "×",
  tone: "attack",
  roles: () => ["answers"],
  claims: () => ["against-attack"],
  compile(_, { power, actLast }) {
    actLast((core, seat, count) => {
      const added = Math.min(core.damage * 2 ** count, MOST_DOUBLED) - core.damage;
      if (added > 0) attack(core, power, seat, added, core.lastDamage);
    });
  },
};

import { MAX_DAMAGE } from "../core/compiled.ts";
import { numberOr } from "../mechanisms/mechanism.ts";
import type { PartSpec } from "./part.ts";
import { aimAt, firstOf } from "./who.ts";

export const attack: PartSpec<{ cards: number; who: "next" | "previous" | "chosen" }> = {
  settings: { cards: { values: numberOr([], 1, MAX_DAMAGE), default: 2 }, who: firstOf("next", "previous", "chosen") },
  icon: "bolt",
  sign: "+",
  tone: "attack",
  roles: () => ["attacks", "answers"],
  claims: () => ["attack"],
  bars: () => ["turn", "wait"],
  compile({ cards, who }, build) {
    build.power.damage = cards;
    aimAt(who, build);
  },
};

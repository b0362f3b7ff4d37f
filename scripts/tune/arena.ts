import { Sight } from "../../src/bots/perception/sight.ts";
import { Rng } from "../../src/bots/rng.ts";
import { RANKS } from "../../src/engine/cards.ts";
import { createCore } from "../../src/engine/core/deal.ts";
import type { Core } from "../../src/engine/core/state.ts";
import { tablesOf } from "../../src/engine/rules/compile.ts";
import { resolveRules } from "../../src/engine/rules/resolve.ts";
import { dealSize, EFFECTS, PRESET_NAMES, type Rules } from "../../src/engine/rules/rules.ts";

export type Company = "duel" | "crowd";

/** A table to practise at. */
export interface Arena {
  readonly core: Core;
  readonly sight: Sight;
  readonly rules: Rules;
  readonly packs: 1 | 2;
}

const HOUSE_RULE_SETS = 200;
const CROWDS = [3, 3, 4, 4, 4, 4, 4, 5, 6, 8];

function pick<Item>(rng: Rng, items: readonly Item[]): Item {
  return items[rng.below(items.length)]!;
}

/** A preset with a handful of changes, as a family might play it. */
function houseRules(rng: Rng): Rules {
  const choices = {
    handSize: [3, 5, 7, 9],
    packs: [2],
    jokers: [false],
    jokerColour: ["none", "coloured", "both"],
    suitCardWild: [true, false],
    sets: [true],
    voluntaryDraw: [false],
    afterDraw: ["turn-ends", "may-play"],
    afterAttack: ["plays-on", "turn-ends"],
    weakerCounter: ["free", "costs-card", "forbidden"],
    defence: ["any", "matching"],
    attackCap: [8, 20],
    fullCircle: [true],
    specialFinish: ["allowed", "forbidden", 1, 3],
    bankruptAt: [0, 12, 15, 20],
  };
  const changes = Object.entries(choices).filter(() => rng.fraction() < 0.25);
  const attacks: Record<string, number> = {};
  const effects: Record<string, string> = {};
  for (let left = rng.below(4); left > 0; left--) {
    const rank = pick(rng, RANKS);
    const attacking = rng.fraction() < 0.3;
    attacks[rank] = attacking ? 1 + rng.below(6) : 0;
    effects[rank] = attacking ? "none" : pick(rng, [...EFFECTS, "mirror", "none"]);
  }
  const options = Object.fromEntries(changes.map(([name, values]) => [name, pick<unknown>(rng, values)]));
  return resolveRules({ preset: pick(rng, PRESET_NAMES), ...options, attacks, effects });
}

/** Draws tables at random: classic rules about half of the time, and else another preset or house rules. */
export function arenas(company: Company, shuffler: Rng): (rng: Rng) => Arena {
  const setUp = new Rng(`arenas:${company}`);
  const arena = (rules: Rules): Arena => {
    const core = createCore(tablesOf(rules), company === "duel" ? 2 : pick(setUp, CROWDS), shuffler);
    return { core, sight: new Sight(core), rules, packs: dealSize(rules, core.players).packs };
  };
  const all = Array.from({ length: HOUSE_RULE_SETS }, (_, index) => [
    arena(resolveRules("classic")),
    arena(resolveRules("classic")),
    arena(resolveRules(PRESET_NAMES[1 + (index % 3)])),
    arena(houseRules(setUp)),
  ]).flat();
  return (rng) => pick(rng, all);
}

/** Whether the seat's fight for first place is over. */
export function isDecided(core: Core, seat: number): boolean {
  return core.ended !== null || core.outCount > 0 || !core.isIn(seat);
}

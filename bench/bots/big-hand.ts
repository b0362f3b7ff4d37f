import { chooseMove } from "../../src/bots/choose.ts";
import type { Level } from "../../src/bots/levels.ts";
import { PACK } from "../../src/engine/cards.ts";
import { Round } from "../../src/engine/round.ts";
import type { RuleSet } from "../../src/engine/rules/rules.ts";
import { shuffle } from "../../src/engine/shuffle.ts";

const HAND = 40;
const RIVAL_HAND = 7;

/** The mean milliseconds of CPU for a choice from a hand of 40 out of two packs, made by this version's `chooseMove`. */
export function timeBigHands(
  version: { readonly chooseMove: typeof chooseMove; readonly Round: typeof Round },
  rules: RuleSet,
  level: Level,
  count: number,
): number {
  const views = Array.from({ length: count }, (_, index) => {
    const cards = shuffle([...PACK, ...PACK], `big hand ${index}`);
    const take = (size: number): string => cards.splice(0, size).join(" ");
    const position = { hands: [take(HAND), take(RIVAL_HAND)], discard: take(1), stock: take(Infinity) };
    return version.Round.at({ ...rules, packs: 2 }, position).view(0, 0, { legal: false });
  });
  const chooseAll = (): unknown => views.map((view) => version.chooseMove(view, { level, seed: "big hand" }));
  chooseAll();
  const before = process.cpuUsage();
  chooseAll();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / count;
}

export const THIS_VERSION = { chooseMove, Round };

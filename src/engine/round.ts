// A round as programs know it, which may also start from an arranged position.
import type { PositionInput } from "./position.ts";
import { coreFromPosition } from "./read-position.ts";
import { Round } from "./round-class.ts";
import { compiledOf } from "./rules/compile.ts";
import { resolveNewRules } from "./rules/resolve.ts";
import type { RulesInput } from "./rules/rules.ts";

interface Arranging {
  /** Starts from an arranged position, which need not hold the whole pack. */
  readonly at: (rules: RulesInput, position: PositionInput) => Round;
}

function at(rules: RulesInput, position: PositionInput): Round {
  const resolved = resolveNewRules(rules);
  return Round.fromCore(resolved, (shufflerFor) => coreFromPosition(compiledOf(resolved), position, shufflerFor));
}

/** One round at one moment. It never changes: `play` returns the next one. It knows every card, so give players a `view`. */
const WholeRound: typeof Round & Arranging = Object.assign(Round, { at });
type WholeRound = Round;

export { WholeRound as Round };
export { RefusedMove, SAVED_ROUND_FORMAT, type Deal, type SavedRound } from "./round-class.ts";

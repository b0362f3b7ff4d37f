import { accept, type Decision } from "../commands.ts";
import type { Fact } from "../entries.ts";
import type { TableState } from "../state.ts";
import { apply } from "./apply.ts";

export type Step = (state: TableState) => Decision;

/** Several decisions as one. Each sees the table as those before it have left it, and any refusal refuses them all. */
export function inSequence(start: TableState, now: number, steps: readonly Step[]): Decision {
  const facts: Fact[] = [];
  let state = start;
  for (const step of steps) {
    const decision = step(state);
    if (!decision.ok) return decision;
    facts.push(...decision.facts);
    state = decision.facts.reduce((next, fact) => apply(next, { ...fact, at: now }), state);
  }
  return accept(...facts);
}

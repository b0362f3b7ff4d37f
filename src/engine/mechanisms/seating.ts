// Which way round the players sit, and who starts. Neither changes a round's moves.
import { oneOf, type Mechanism } from "./mechanism.ts";

export interface SeatingOptions {
  readonly seating: "counterclockwise" | "clockwise";
  readonly starter: "after-dealer" | "loser" | "winner";
}

/** The seat that starts the round after one with this starter and these places. */
export function nextStarter(rules: SeatingOptions, starter: number, places: readonly number[]): number {
  const after = (steps: number): number => (starter + steps) % places.length;
  if (rules.starter === "after-dealer") return after(1);
  const wanted = rules.starter === "winner" ? Math.min(...places) : Math.max(...places);
  let steps = 1;
  while (places[after(steps)] !== wanted) steps++;
  return after(steps);
}

export const seating: Mechanism<SeatingOptions> = {
  options: {
    seating: { values: oneOf("counterclockwise", "clockwise"), default: "counterclockwise" },
    starter: { values: oneOf("after-dealer", "loser", "winner"), default: "after-dealer" },
  },
};

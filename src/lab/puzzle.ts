// What a puzzle is. `puzzle-maker.ts` makes them.

export const SOLVER = 0;
export const RIVAL = 1;
/** So many cards of the stock lie open. No proof depends on the rest. */
export const OPEN_STOCK = 5;

export const GRADES = ["easy", "medium", "hard"] as const;
export type Grade = (typeof GRADES)[number];

/** How many moves of their own the solver needs, against the best defence. A hard puzzle may need more. */
export const GRADE_MOVES: Readonly<Record<Grade, number>> = { easy: 2, medium: 3, hard: 4 };

export interface Puzzle {
  /** For `Round.at`. */
  readonly start: { readonly hands: readonly string[]; readonly discard: string; readonly stock: string };
  readonly grade: Grade;
  /** The one first move that wins. */
  readonly solution: string;
  readonly moves: number;
}

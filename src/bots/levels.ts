export const LEVELS = ["random", "greedy", "easy", "normal", "expert"] as const;
export type Level = (typeof LEVELS)[number];

export interface BotOptions {
  readonly level: Level;
  /** The same view, seed and playouts give the same move. */
  readonly seed: string;
  /** The expert's budget for one move. */
  readonly playouts?: number;
}

export function isLevel(value: unknown): value is Level {
  return LEVELS.includes(value as Level);
}

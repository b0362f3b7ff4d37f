// One line for each round that counts, from which the rating and the trends are worked out.
import * as v from "valibot";
import { LEVELS } from "../../bots/levels.ts";
import { createCollection } from "../platform/collection.ts";
import { whole } from "../platform/schema.ts";
import { createStore } from "../platform/storage.ts";
import { OFFERED_LEVELS } from "./setup.ts";

const resultSchema = v.object({
  /** The round's id in the history. */
  id: v.string(),
  at: whole,
  /** The preset, or "house". */
  rules: v.string(),
  level: v.picklist(LEVELS),
  /** The player's place first, then the bots'. */
  places: v.pipe(
    v.array(whole),
    v.check((places) => places.length > 1),
  ),
  /** Null until it is reviewed, or if nothing was at stake. */
  accuracy: v.nullable(v.number()),
});

export type RoundResult = v.InferOutput<typeof resultSchema>;

export const results = createCollection({ key: "results", format: 1, schema: resultSchema });

export const isWin = ({ places }: RoundResult): boolean => places[0] === 1;

/** The changes of level that have been offered, such as "normal easy". */
export const levelOffers = createStore<readonly string[]>({
  key: "level-offers",
  format: 1,
  initial: [],
  schema: v.array(v.string()),
});

/** A run is remarkable if equal players would have it less often than this. */
const RARE_RUN = 0.06;
/** No run that matters is longer. */
export const LONGEST_RUN = 40;

export interface LevelOffer {
  readonly key: string;
  readonly level: (typeof OFFERED_LEVELS)[number];
  readonly won: boolean;
  readonly rounds: number;
}

/** The next level up or down, if the latest results, newest first, are a remarkable run against one level. */
export function offerAfter(latest: readonly RoundResult[]): LevelOffer | null {
  const [last] = latest;
  if (last === undefined) return null;
  const won = isWin(last);
  const end = latest.findIndex((result) => result.level !== last.level || isWin(result) !== won);
  const run = end < 0 ? latest : latest.slice(0, end);
  const chance = run.reduce((product, { places }) => product * (won ? 1 / places.length : 1 - 1 / places.length), 1);
  const level = OFFERED_LEVELS[OFFERED_LEVELS.findIndex((offered) => offered === last.level) + (won ? 1 : -1)];
  return level && chance < RARE_RUN ? { key: `${last.level} ${level}`, level, won, rounds: run.length } : null;
}

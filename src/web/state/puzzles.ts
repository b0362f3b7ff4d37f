import * as v from "valibot";
import { GRADES } from "../../lab/puzzle.ts";
import { whole } from "../platform/schema.ts";
import { createStore } from "../platform/storage.ts";

const schema = v.object(v.entriesFromList(GRADES, v.fallback(whole, 0)));

/** How many puzzles of each grade were solved at the first try. */
export const puzzlesSolved = createStore({ key: "puzzles", format: 1, initial: v.parse(schema, {}), schema });

export type PuzzleCounts = v.InferOutput<typeof schema>;

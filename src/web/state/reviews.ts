// Reviews take seconds to make, so they are kept. Also the mistakes that a player missed, which return on later days.
import * as v from "valibot";
import type { Reason } from "../../bots/hints/reasons.ts";
import { isObject } from "../../engine/errors.ts";
import type { Mistake, Review } from "../../lab/review.ts";
import { createCollection, type Item } from "../platform/collection.ts";
import { whole } from "../platform/schema.ts";
import { addDays, daySchema, today } from "./days.ts";
import { pastRounds } from "./history.ts";

const mistakeSchema: v.GenericSchema<Mistake> = v.object({
  ...v.entriesFromList(["index", "seat"], whole),
  ...v.entriesFromList(["move", "better"], v.string()),
  ...v.entriesFromList(["chance", "betterChance", "loss", "error"], v.number()),
  grade: v.picklist(["blunder", "mistake", "inaccuracy"]),
  reason: v.custom<Reason>(isObject),
});

const seatReviewSchema = v.object({
  /** The round's id and the seat. */
  id: v.string(),
  at: whole,
  accuracy: v.nullable(v.number()),
  /** Each move that had an alternative, in order: null if it was sound. */
  choices: v.array(v.nullable(mistakeSchema)),
});

export type SeatReview = v.InferOutput<typeof seatReviewSchema>;

export const seatReviews = createCollection({ key: "seat-reviews", format: 1, schema: seatReviewSchema });

/** The reviews of all seats, with the chart, under their round's id. */
export const roundReviews = createCollection<Item & Review>({
  key: "round-reviews",
  format: 1,
  schema: v.object({
    id: v.string(),
    at: whole,
    chances: v.array(v.array(v.number())),
    decisions: v.array(whole),
    mistakes: v.array(mistakeSchema),
  }),
});

/** A missed mistake returns the next day, and after these waits if it is then found each time. */
const DAYS_BETWEEN = [1, 3, 7];

const missedSchema = v.object({
  id: v.string(),
  at: whole,
  /** The id of its round in the history. */
  round: v.string(),
  mistake: mistakeSchema,
  /** How often in a row it has been found since. */
  found: whole,
  /** Null once it is learnt. */
  due: v.nullable(daySchema),
});

export type MissedMistake = v.InferOutput<typeof missedSchema>;

export const missedMistakes = createCollection({ key: "missed", format: 1, schema: missedSchema });

function isDue({ due }: MissedMistake, day = today()): boolean {
  // A day that is further off than any wait was set by a wrong clock.
  return due !== null && (due <= day || due > addDays(day, Math.max(...DAYS_BETWEEN) + 1));
}

export async function dueMistakes(day = today()): Promise<MissedMistake[]> {
  const inHistory = new Set(await pastRounds.ids());
  return (await missedMistakes.list()).filter((missed) => isDue(missed, day) && inHistory.has(missed.round)).reverse();
}

/** Notes whether the better move was found at the first try. */
export async function noteAnswer(round: string, mistake: Mistake, right: boolean): Promise<void> {
  const id = `${round} ${mistake.index}`;
  const before = await missedMistakes.get(id);
  if (right && !(before && isDue(before))) return;
  const found = right && before ? before.found + 1 : 0;
  const wait = DAYS_BETWEEN[found];
  const due = wait === undefined ? null : addDays(today(), wait);
  await missedMistakes.put({ id, at: before?.at ?? Date.now(), round, mistake, found, due });
}

/** Removes what was worked out from these rounds. */
export async function removeReviews(rounds: readonly string[]): Promise<void> {
  const gone = new Set(rounds);
  for (const collection of [seatReviews, roundReviews])
    await collection.remove((await collection.ids()).filter((id) => gone.has(id.split(" ")[0] ?? "")));
}

import * as v from "valibot";
import { LEVELS } from "../../bots/levels.ts";
import { readRecord } from "../../engine/records/record-file.ts";
import type { RoundRecord } from "../../engine/records/record.ts";
import { sha256Hex } from "../../engine/shuffle.ts";
import { createCollection, type Item } from "../platform/collection.ts";
import { readBy, whole } from "../platform/schema.ts";
import { createStore } from "../platform/storage.ts";
import { witnessSchema } from "./witness.ts";

const dated = { id: v.string(), at: whole };

const roundSchema = v.pipe(
  v.object({
    ...dated,
    /** The seat played on this device; null if it only watched, or held several. */
    seat: v.fallback(v.nullable(whole), null),
    /** What this device saw of an online deal. */
    witness: witnessSchema,
    record: readBy(readRecord),
    /** A move was taken back in the round. */
    takenBack: v.optional(v.boolean()),
    /** Of a round on this device, what it takes to deal it to a friend. */
    bots: v.optional(v.object({ levels: v.array(v.nullable(v.picklist(LEVELS))), totals: v.array(v.number()) })),
  }),
  v.check(({ seat, record }) => (seat ?? 0) < record.deal.players),
);

export type PastRound = v.InferOutput<typeof roundSchema>;

/** Local storage may hold rounds under the same key, as one list. */
const roundsToMove = createStore({
  key: "history",
  format: 1,
  initial: [],
  schema: v.array(v.custom<Item>((round) => v.is(v.object(dated), round))),
});

export const pastRounds = createCollection({
  key: "history",
  format: 1,
  schema: roundSchema,
  takeOver() {
    const items = roundsToMove.get();
    return items.length === 0 ? null : { items, moved: () => roundsToMove.get() === items && roundsToMove.set([]) };
  },
});

export function idOf({ deal, moves }: Pick<RoundRecord, "deal" | "moves">): string {
  return sha256Hex(JSON.stringify([deal.seed, moves])).slice(0, 16);
}

/** Adds a finished round to the history, once however often it is given, and resolves to the route of its replay. */
export async function addToHistory(round: Omit<PastRound, "id" | "at">): Promise<string> {
  const id = idOf(round.record);
  if ((await pastRounds.get(id)) === undefined) await pastRounds.put({ ...round, id, at: Date.now() });
  return `/history/${id}`;
}

/** This device's own copy of a round that came as a file or a link, even if that was changed on its way. */
export async function ownCopyOf(record: RoundRecord): Promise<PastRound | undefined> {
  const same = await pastRounds.get(idOf(record));
  // Friends can play the same local deal, but an online deal is played once.
  const isSameDeal = ({ record: { deal, proof } }: PastRound): boolean =>
    proof !== undefined && (deal.seed === record.deal.seed || proof.commitment === record.proof?.commitment);
  return same ?? pastRounds.find(isSameDeal);
}

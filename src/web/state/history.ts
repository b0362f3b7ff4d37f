import { isCard } from "../../engine/cards.ts";
import { isObject, isWhole } from "../../engine/errors.ts";
import { readRecord } from "../../engine/records/record-file.ts";
import type { RoundRecord } from "../../engine/records/record.ts";
import { sha256Hex } from "../../engine/shuffle.ts";
import type { Witness } from "../../engine/records/verify.ts";
import { createStore } from "../platform/storage.ts";

export const HISTORY_ROUNDS = 200;
/** A browser gives a site about 2.5 million characters, and saved games come first. */
const HISTORY_CHARACTERS = 1_000_000;

export interface KeptRound {
  readonly id: string;
  readonly at: number;
  /** The seat played on this device; null if it only watched, or held several. */
  readonly seat: number | null;
  /** What this device saw of an online deal. */
  readonly witness: Witness;
  readonly record: RoundRecord;
  /** A move was taken back in it. */
  readonly takenBack?: boolean;
}

function readWitness(value: unknown): Witness {
  const { commitment, nonce, seat, hand } = isObject(value) ? value : {};
  return {
    ...(typeof commitment === "string" && { commitment }),
    ...(typeof nonce === "string" && { nonce }),
    ...(isWhole(seat, 0, Infinity) && { seat }),
    ...(Array.isArray(hand) && hand.every(isCard) && { hand }),
  };
}

function readRound(value: unknown): KeptRound {
  if (!isObject(value) || typeof value.id !== "string" || !isWhole(value.at, 0, 8.64e15))
    throw new Error("Not a round.");
  const record = readRecord(value.record);
  const seat = isWhole(value.seat, 0, record.deal.players - 1) ? value.seat : null;
  return {
    id: value.id,
    at: value.at,
    seat,
    witness: readWitness(value.witness),
    record,
    ...(value.takenBack === true && { takenBack: true }),
  };
}

/** The newest first. */
export const keptRounds = createStore<readonly KeptRound[]>({
  key: "history",
  format: 1,
  initial: [],
  read: (data) => (data as unknown[]).map(readRound),
});

export function idOf({ deal, moves }: RoundRecord): string {
  return sha256Hex(JSON.stringify([deal.seed, moves])).slice(0, 16);
}

export function withinLimits(rounds: readonly KeptRound[]): KeptRound[] {
  let characters = 0;
  return rounds
    .slice(0, HISTORY_ROUNDS)
    .filter((round) => (characters += JSON.stringify(round).length) <= HISTORY_CHARACTERS);
}

/** Adds a finished round to the history, once however often it is given, and returns the route of its replay. */
export function keepRound(record: RoundRecord, seat: number | null, witness: Witness = {}, takenBack = false): string {
  const id = idOf(record);
  const rounds = keptRounds.get();
  if (!rounds.some((round) => round.id === id)) {
    keptRounds.set(
      withinLimits([{ id, at: Date.now(), seat, witness, record, ...(takenBack && { takenBack }) }, ...rounds]),
    );
  }
  return `/history/${id}`;
}

/** This device's own copy of a round that came as a file or a link, even if that was changed on its way. */
export function ownCopyOf(record: RoundRecord): KeptRound | undefined {
  const sameDeal = ({ deal, proof }: RoundRecord): boolean =>
    deal.seed === record.deal.seed || (proof !== undefined && proof.commitment === record.proof?.commitment);
  return keptRounds.get().find((round) => sameDeal(round.record));
}

import { InputError, quote } from "../engine/errors.ts";
import * as files from "../engine/records/record-file.ts";
import { RECORD_FORMAT, type RoundRecord } from "../engine/records/record.ts";
import { Round } from "../engine/round.ts";

function refuse(message: string): never {
  throw new InputError("bad-record", message);
}

/** The record of a round that was dealt and is over. `names` are by seat. */
export function recordOf(round: Round, names?: readonly string[]): RoundRecord {
  if (!(round instanceof Round)) refuse(`A record is made from a Round, not ${quote(round)}.`);
  const { places } = round;
  const saved = round.toJSON();
  if (!("deal" in saved)) refuse("A record starts from a deal, and this round started from a position.");
  if (places === null) refuse("A record is of a whole round, and this one is not over.");
  return files.readRecord({ ...saved, format: RECORD_FORMAT, names, places });
}

/** A record, or a finished round's, as the text of a file. */
export function formatRecord(record: RoundRecord | Round): string {
  if (record instanceof Round) return files.formatRecord(recordOf(record));
  files.readRecord(record);
  return files.formatRecord(record);
}

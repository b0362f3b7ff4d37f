// A challenge is a finished round and who sat where. The friend's device checks for itself that it can play the same.
import { isLevel } from "../../../bots/levels.ts";
import { RecordError } from "../../../engine/records/record-file.ts";
import { packRecord, unpackRecord } from "../../../engine/records/record-link.ts";
import type { RoundRecord } from "../../../engine/records/record.ts";
import type { SetDeal } from "../../../lab/set-deal.ts";

export interface Challenge extends Pick<SetDeal, "seat" | "levels" | "totals"> {
  readonly record: RoundRecord;
  readonly takenBack: boolean;
}

const VERSION = 1;

/** The version, the seats (a level, `other`, and `me` or `undone`), the totals and the record, between full stops. */
export function packChallenge({ record, seat, levels, totals, takenBack }: Challenge): string {
  const seats = levels.map((level, at) => (at === seat ? (takenBack ? "undone" : "me") : (level ?? "other")));
  return [VERSION, seats.join("-"), totals.join("x"), packRecord(record)].join(".");
}

/** Throws a `RecordError`. */
export function unpackChallenge(packed: string): Challenge {
  const [version, seats = "", points = "", ...rest] = packed.replace(/\s/g, "").split(".");
  const newer = new RecordError("newer", "This link needs a newer One Card.");
  const cutOff = new RecordError("cut-off", "The link is cut off or damaged.");
  if (Number(version) > VERSION) throw newer;
  if (rest.length < 2) throw cutOff;
  const record = unpackRecord(rest.join("."));
  const [holders, totals] = [seats.split("-"), points.split("x").map(Number)];
  const seat = holders.findIndex((holder) => holder === "me" || holder === "undone");
  const fits = [holders, totals].every(({ length }) => length === record.deal.players);
  if (seat < 0 || !fits || !totals.every(Number.isFinite)) throw cutOff;
  if (holders.some((holder, at) => at !== seat && holder !== "other" && !isLevel(holder))) throw newer;
  const levels = holders.map((holder) => (isLevel(holder) ? holder : null));
  return { record, seat, levels, totals, takenBack: holders[seat] === "undone" };
}

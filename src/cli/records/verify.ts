import type { RoundRecord } from "../../engine/records/record.ts";
import { verifyRecord, type Verdict } from "../../engine/records/verify.ts";
import { EXIT_CHECK_FAILED, UsageError } from "../../system/usage.ts";
import { loadRecords, type RoundFlag } from "./load.ts";

export interface VerifyFlags extends RoundFlag {
  readonly commitment?: string;
  readonly nonce?: string;
  readonly json?: boolean;
}

function summary(record: RoundRecord, verdict: Verdict): string {
  if (!verdict.ok) return `Failed. ${verdict.message}`;
  const play = `all ${record.moves.length} moves are legal in the deal that the seed gives, and lead to the places ${record.places.join(", ")}`;
  return verdict.proof
    ? `Verified. The secret matches the commitment, the seed is the secret and the nonces, and ${play}.`
    : `Verified: ${play}.`;
}

function caveat(verdicts: readonly Verdict[], { commitment, nonce }: VerifyFlags): string {
  if (verdicts.some((verdict) => verdict.ok && !verdict.proof)) {
    return "A round played on one device has no proof, so this says nothing of how its seed was chosen.";
  }
  const unseen = "No check can show that whoever ran the server didn't look at the hands.";
  return commitment !== undefined && nonce !== undefined
    ? `It has the commitment you saw and the nonce you gave, so the server could not pick this deal. ${unseen}`
    : `To know that the server could not pick the deal, add the --commitment you saw before it and the --nonce you gave. ${unseen}`;
}

export async function verify(source: string, flags: VerifyFlags): Promise<void> {
  const records = await loadRecords(source, flags);
  const { commitment, nonce } = flags;
  const several = records.length > 1;
  if (several && (commitment ?? nonce) !== undefined) {
    throw new UsageError(
      `A commitment or nonce belongs to one round, but there are ${records.length}: pick one with --round.`,
    );
  }
  const checked = records.map((record) => ({ record, verdict: verifyRecord(record, { commitment, nonce }) }));
  const verdicts = checked.map(({ verdict }) => verdict);
  const allHold = verdicts.every(({ ok }) => ok);

  const lines = flags.json
    ? verdicts.map((verdict) => JSON.stringify(verdict))
    : checked.map(({ record, verdict }, index) => (several ? `Round ${index + 1}: ` : "") + summary(record, verdict));
  if (allHold && !flags.json) lines.push(caveat(verdicts, flags));
  process.stdout.write(`${lines.join("\n")}\n`);
  if (!allHold) process.exitCode = EXIT_CHECK_FAILED;
}

import { commitmentOf, type RoundRecord } from "../../engine/records/record.ts";
import { assuranceOf, verifyRecord, type Verdict, type Verified, type Witness } from "../../engine/records/verify.ts";
import { EXIT_CHECK_FAILED, UsageError } from "../../system/usage.ts";
import { loadRecords, type RoundFlag } from "./load.ts";

export interface VerifyFlags extends RoundFlag {
  readonly commitment?: string;
  readonly nonce?: string;
  readonly pledge?: readonly string[];
  readonly bot?: readonly number[];
  readonly json?: boolean;
}

/** A pledge is known by the nonce that it is the hash of. One whose nonce was left out may be any other person's. */
function witnessOf({ proof }: RoundRecord, { commitment, nonce, pledge = [], bot }: VerifyFlags): Witness {
  const shown = pledge.map((hash) => hash.toLowerCase());
  const hashes = proof?.nonces.map(commitmentOf) ?? [];
  const unmet = shown.find((hash) => !hashes.includes(hash)) ?? "";
  const pledges = hashes.map((hash, seat) => (shown.includes(hash) ? hash : bot?.includes(seat) ? "" : unmet));
  return { commitment, nonce, pledges, bots: bot };
}

function summary(record: RoundRecord, verdict: Verdict): string {
  if (!verdict.ok) return `Failed. ${verdict.message}`;
  const play = `all ${record.moves.length} moves are legal in the deal that the seed gives, and lead to the places ${record.places.join(", ")}`;
  return verdict.proof
    ? `Verified. The secret matches the commitment, the seed is the secret and the nonces, and ${play}.`
    : `Verified: ${play}.`;
}

function whatItShows(verdict: Verified, witness: Witness): string {
  const { unpledged = [] } = verdict;
  const unseen = "No check can show that whoever ran the server didn't look at the hands.";
  switch (assuranceOf(verdict, witness)) {
    case "local":
      return "A round played on one device has no proof, so this says nothing of how its seed was chosen.";
    case "unwitnessed":
      return `This shows only that the record agrees with itself: add the --commitment you saw before the deal and the --nonce you gave. ${unseen}`;
    case "partial":
      return `The deal may still have been arranged: the nonce of seat ${unpledged.join(" and of seat ")} could have been chosen after yours, or left out, unless it matches a --pledge that you saw first. A --bot must have none. ${unseen}`;
    case "full":
      return `All that went into the seed was fixed before you gave your nonce, so the server could not arrange this deal. ${unseen}`;
  }
}

export async function verify(source: string, flags: VerifyFlags): Promise<void> {
  const records = await loadRecords(source, flags);
  const { commitment, nonce, pledge, bot } = flags;
  const several = records.length > 1;
  if (several && (commitment ?? nonce ?? pledge ?? bot) !== undefined) {
    throw new UsageError(
      `What you saw of a deal belongs to one round, but there are ${records.length}: pick one with --round.`,
    );
  }
  const checked = records.map((record) => ({ record, verdict: verifyRecord(record, witnessOf(record, flags)) }));
  const verdicts = checked.map(({ verdict }) => verdict);
  const allHold = verdicts.every(({ ok }) => ok);

  const lines = flags.json
    ? verdicts.map((verdict) => JSON.stringify(verdict))
    : checked.map(({ record, verdict }, index) => (several ? `Round ${index + 1}: ` : "") + summary(record, verdict));
  if (allHold && !flags.json)
    lines.push(...new Set(verdicts.flatMap((verdict) => (verdict.ok ? whatItShows(verdict, flags) : []))));
  process.stdout.write(`${lines.join("\n")}\n`);
  if (!allHold) process.exitCode = EXIT_CHECK_FAILED;
}

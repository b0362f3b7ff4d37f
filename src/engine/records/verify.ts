import { sortCards, type Card } from "../cards.ts";
import { quote } from "../errors.ts";
import type { Refusal } from "../moves.ts";
import { formatCards, parseSeatMove } from "../notation.ts";
import { Round } from "../round.ts";
import { commitmentOf, seedOf, type RoundRecord } from "./record.ts";

/** What a player saw with their own eyes, to hold the record against. Anything may be left out. */
export interface Witness {
  /** The commitment shown before the deal. */
  readonly commitment?: string;
  /** The player's seat, which `nonce` and `hand` need. */
  readonly seat?: number;
  readonly nonce?: string;
  /** The cards dealt to the seat. */
  readonly hand?: readonly Card[];
  /** By seat, the SHA-256 of its nonce as shown before the player gave their own; empty where none was shown. */
  readonly pledges?: readonly string[];
  /** The seats that bots were dealt. */
  readonly bots?: readonly number[];
}

/** The discrepancies that have no particulars. */
const SENTENCES = {
  "no-proof": "The record has no proof, though a commitment or nonce was seen for its deal.",
  "other-commitment": "The record's commitment is not the one shown before the deal.",
  secret: "The secret doesn't match the commitment: its SHA-256 is different.",
  "other-nonce": "The record doesn't have the nonce that the player gave.",
  "bot-nonce": "A bot's seat has a nonce. Bots give none, so the server chose it, and with it the deal.",
  seed: "The deal's seed is not the secret and the nonces joined, so the seed or a nonce was changed.",
  "other-hand": "The seed doesn't deal the cards that the player was dealt.",
};

/** The first thing that differs. Moves count from 1. */
export type Discrepancy =
  | { readonly type: keyof typeof SENTENCES | "nonce-count" | "unfinished" }
  | { readonly type: "move"; readonly number: number; readonly move: string; readonly refusal: Refusal }
  | { readonly type: "places"; readonly places: readonly number[] };

/** What a record that holds shows of how its deal was chosen. */
export type Assurance =
  /** A round on one device has no proof. */
  | "local"
  /** Without a commitment and a nonce of one's own, a record only agrees with itself. */
  | "unwitnessed"
  /** The nonces of the `unpledged` seats may have been chosen last, to get this deal. */
  | "partial"
  /** All that went into the seed was fixed before the player gave their nonce. */
  | "full";

export interface Verified {
  readonly ok: true;
  /** False for a local round. */
  readonly proof: boolean;
  /** The other seats whose nonce the witness had not seen pledged before giving their own; left out if none. */
  readonly unpledged?: readonly number[];
}

export type Verdict = Verified | ({ readonly ok: false; readonly message: string } & Discrepancy);

function checkProof({ proof, deal }: RoundRecord, { commitment, seat, nonce, bots = [] }: Witness): Discrepancy | null {
  if (proof === undefined) return commitment === undefined && nonce === undefined ? null : { type: "no-proof" };
  if (commitment !== undefined && commitment.toLowerCase() !== proof.commitment) return { type: "other-commitment" };
  if (commitmentOf(proof.secret) !== proof.commitment) return { type: "secret" };
  if (proof.nonces.length !== deal.players) return { type: "nonce-count" };
  if (nonce !== undefined && (seat === undefined ? !proof.nonces.includes(nonce) : proof.nonces[seat] !== nonce)) {
    return { type: "other-nonce" };
  }
  if (bots.some((bot) => proof.nonces[bot])) return { type: "bot-nonce" };
  return seedOf(proof.secret, proof.nonces) === deal.seed ? null : { type: "seed" };
}

function checkPlay(record: RoundRecord, { seat, hand }: Witness): Discrepancy | null {
  let round = Round.deal(record.rules, record.deal);
  if (seat !== undefined && hand !== undefined) {
    if (seat >= round.players || formatCards(round.hand(seat)) !== formatCards(sortCards(hand)))
      return { type: "other-hand" };
  }
  for (const [index, written] of record.moves.entries()) {
    const made = parseSeatMove(written);
    const refusal = round.check(made.move, made.seat ?? round.turn);
    if (refusal !== null) return { type: "move", number: index + 1, move: written, refusal };
    round = round.play(made.move, made.seat ?? round.turn);
  }
  const { places } = round;
  if (places === null) return { type: "unfinished" };
  return places.join() === record.places.join() ? null : { type: "places", places };
}

function describe(found: Discrepancy, record: RoundRecord): string {
  switch (found.type) {
    case "nonce-count":
      return `The proof doesn't have one nonce for each of the ${record.deal.players} seats.`;
    case "move":
      return `Move ${found.number}, ${quote(found.move)}, is not allowed in the deal that the seed gives: ${found.refusal}.`;
    case "unfinished":
      return `The round is not over after the record's ${record.moves.length} moves, so they don't give its places.`;
    case "places":
      return `The moves give the places ${found.places.join(", ")}, but the record says ${record.places.join(", ")}.`;
    default:
      return SENTENCES[found.type];
  }
}

function unpledgedSeats({ proof }: RoundRecord, { nonce, seat, pledges = [] }: Witness): number[] {
  if (proof === undefined || !nonce) return [];
  const own = seat ?? proof.nonces.indexOf(nonce);
  // Leaving out a nonce that was pledged is a choice too.
  return proof.nonces.flatMap((other, index) =>
    index === own || (other && commitmentOf(other)) === (pledges[index] ?? "") ? [] : [index],
  );
}

export function assuranceOf({ proof, unpledged }: Verified, { commitment, nonce }: Witness): Assurance {
  if (!proof) return "local";
  if (!commitment || !nonce) return "unwitnessed";
  return unpledged ? "partial" : "full";
}

/** Recomputes the commitment, the seed, the deal, every move and the places, and names the first that differs. */
export function verifyRecord(record: RoundRecord, witness: Witness = {}): Verdict {
  const found = checkProof(record, witness) ?? checkPlay(record, witness);
  if (found !== null) return { ok: false, message: describe(found, record), ...found };
  const unpledged = unpledgedSeats(record, witness);
  return { ok: true, proof: record.proof !== undefined, ...(unpledged.length > 0 && { unpledged }) };
}

/** Why a record can't be shown to its end, if so. Its proof and its places don't matter for that. */
export function firstIllegalMove(record: RoundRecord): { number: number; message: string } | null {
  const found = checkPlay(record, {});
  return found?.type === "move" ? { number: found.number, message: describe(found, record) } : null;
}

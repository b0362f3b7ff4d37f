import { parseSeatMove } from "../notation.ts";
import { Round, type Deal } from "../round-class.ts";
import type { Rules } from "../rules/rules.ts";
import { sha256Hex } from "../shuffle.ts";

export const RECORD_FORMAT = 1;

/** Shows that the server fixed its secret before the seats gave their nonces. */
export interface Proof {
  readonly commitment: string;
  readonly secret: string;
  /** One for each seat; empty for bots and silent players. */
  readonly nonces: readonly string[];
}

/** One finished round: a referee request that says how it ended. */
export interface RoundRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly rules: Rules;
  /** The name of the house rules, if they have one. */
  readonly rulesName?: string;
  readonly deal: Required<Deal>;
  readonly names: readonly string[];
  /** The id of each seat's avatar, or an empty string. Left out if nobody has one. */
  readonly avatars?: readonly string[];
  /** Each with its seat, as in `"1: draw"`. */
  readonly moves: readonly string[];
  readonly places: readonly number[];
  /** Only online rounds have one. */
  readonly proof?: Proof;
}

export function commitmentOf(secret: string): string {
  return sha256Hex(secret);
}

export function seedOf(secret: string, nonces: readonly string[]): string {
  return [secret, ...nonces].join(":");
}

/** Makes a move written as in a record, with or without its seat. */
export function playWritten(round: Round, written: string): Round {
  const { seat, move } = parseSeatMove(written);
  return round.play(move, seat ?? round.turn);
}

/** The round after all these moves. Throws if one can't be read or is refused. */
export function playThrough({ rules, deal, moves }: Pick<RoundRecord, "rules" | "deal" | "moves">): Round {
  return moves.reduce(playWritten, Round.deal(rules, deal));
}

/** The round at the deal and after each move: one more than there are moves. Throws like `playThrough`. */
export function roundsOf({ rules, deal, moves }: Pick<RoundRecord, "rules" | "deal" | "moves">): Round[] {
  const rounds = [Round.deal(rules, deal)];
  for (const written of moves) rounds.push(playWritten(rounds.at(-1)!, written));
  return rounds;
}

import { InputError } from "../engine/errors.ts";
import type { ErrorBody, ErrorCode } from "../protocol/messages.ts";
import type { Outcome } from "../table/commands.ts";

/** Each error's HTTP status, and its sentence where the cause gives no better one. */
const ERRORS: Readonly<Record<ErrorCode, readonly [status: number, message: string]>> = {
  "bad-request": [400, "The request can't be understood."],
  "bad-move": [400, "That is not a move."],
  "bad-settings": [400, "Those settings can't be used."],
  "bad-name": [400, "That name can't be used."],
  "bad-chat": [400, "That message can't be sent."],
  "token-needed": [401, "This takes a player's token, in the header Authorization: Bearer <token>."],
  "unknown-player": [401, "This token names nobody at this table."],
  "wrong-password": [403, 'Making a table on this server takes its password, in the field "password".'],
  "wrong-site": [403, "This request names another site. If that is this server's address, give it as --public-url."],
  "not-host": [403, "Only the table's host may do that."],
  "maker-stays": [403, "A stand-in host can't remove the table's maker."],
  "own-claim": [403, "Nobody grants their own claim: another player must."],
  "claim-changed": [409, "They have asked for another seat since. Say no, and let them ask again."],
  "table-locked": [403, "The host has locked this table."],
  "kept-out": [403, "The host removed you from this table, and has not let you in again."],
  "public-table": [403, "That can't be done at a public table."],
  "no-open-tables": [403, "This server lists no tables. Its owner can change that with --open-tables."],
  "not-found": [404, "There is no such route; /api/openapi.json lists them."],
  "no-such-table": [404, "There is no such table: the link is wrong, or the table was deleted."],
  "no-such-player": [404, "There is no such player at this table."],
  "bad-code": [404, "This code is wrong, used or expired."],
  stale: [409, "The game has moved on since that seq: get the view again."],
  "round-in-progress": [409, "That can't be done during a round."],
  "already-dealt": [409, "On a public server a table can be listed only before its first deal: make a new one."],
  "seats-full": [409, "All the seats are taken."],
  "table-full": [409, "The table is full."],
  "already-playing": [409, "You have a seat in this round already."],
  "wrong-commitment": [409, "That is not the table's nextCommitment."],
  "nonce-given": [409, "You have given another nonce for this commitment."],
  "not-idle": [409, "The table hasn't been waiting for that player for long enough."],
  "table-limit": [409, "This table has reached a limit of this server."],
  "too-large": [413, "The request is too large."],
  "cannot-deal": [422, "These seats can't be dealt."],
  "no-round": [422, "No round has been dealt yet."],
  "not-seated": [422, "You have no seat in this round."],
  "too-soon": [422, "That seat still has time to call."],
  "round-over": [422, "The round is over."],
  "nothing-to-call": [422, "You have nothing to call."],
  "nothing-to-catch": [422, "There is nobody to catch."],
  "not-your-turn": [422, "It is not your turn."],
  "must-give": [422, 'Pick a card to give first, as in "give 5H".'],
  "must-name": [422, 'Name a suit first, as in ">S".'],
  "cannot-give": [422, "No cards are being given now."],
  "cannot-draw": [422, "You may not draw now."],
  "must-play": [422, "You have a card that fits, and these rules say you must play."],
  "cannot-pass": [422, "You may pass only after drawing, or when skipped."],
  "not-in-hand": [422, "You don't hold that."],
  "whole-suit": [422, "That card goes alone, or with all your other cards of its suit."],
  "no-sets": [422, "These rules allow one card at a time."],
  "mixed-ranks": [422, "The cards of a set must have one rank."],
  "mixed-effects": [422, "The cards of a set must have one effect."],
  "cannot-name-suit": [422, "That card doesn't name a suit, or no suit is to be named now."],
  held: [422, "You were skipped: play a skip that fits, or pass."],
  barred: [422, "These rules don't let that card go on the top card."],
  "only-drawn-card": [422, "You may play only the card that you drew."],
  "must-take": [422, "This attack can't be answered: draw."],
  "must-answer": [422, "That doesn't answer the attack."],
  "no-match": [422, "That doesn't fit the top card."],
  "unlike-cards": [422, "These rules allow a set only of copies of one card."],
  "special-set": [422, "These rules allow a set only of plain cards."],
  "set-size": [422, "These rules allow no set of that many cards."],
  "broken-run": [422, "Those cards make no run."],
  "bad-choice": [422, "That is not among the choices."],
  "must-choose": [422, "That card asks for a choice, as in JH>7 or 7H>@2."],
  "only-on": [422, "That card goes only on certain others."],
  demanded: [422, "That card doesn't meet the demand."],
  "too-weak": [422, "That is weaker than the attack it answers."],
  "cannot-finish": [422, "These rules don't let you go out with that card."],
  outdated: [426, "This client and the server speak different versions of the protocol."],
  "too-fast": [429, "Too many requests: wait a moment."],
  unavailable: [503, "The server couldn't finish this, and the outcome is unknown: send it again."],
  stopped: [503, "The host has stopped this server. Its tables are kept."],
  "over-quota": [503, "This site has used up its free plan for today. Nothing is lost: play goes on at 00:00 UTC."],
  "server-full": [507, "This server has no room for another table. Those that it has play on."],
};

export function describeErrors(): string {
  return Object.entries(ERRORS)
    .map(([code, [status, message]]) => `- ${status} \`${code}\`: ${message}`)
    .join("\n");
}

/** A refusal on its way to a client. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly #retrySeconds: number;

  constructor(code: ErrorCode, message: string = ERRORS[code][1], retrySeconds = 1) {
    super(message);
    this.code = code;
    this.#retrySeconds = retrySeconds;
  }

  get status(): number {
    return ERRORS[this.code][0];
  }

  get headers(): Record<string, string> {
    if (this.status === 401) return { "www-authenticate": "Bearer" };
    return this.status === 429 || this.status === 503 ? { "retry-after": `${this.#retrySeconds}` } : {};
  }

  get body(): ErrorBody {
    return { error: this.code, message: this.message };
  }
}

export function throwIfRefused(outcome: Outcome): void {
  if (!outcome.ok) throw new ApiError(outcome.code, outcome.detail);
}

/** What to tell a client of an error. Anything unforeseen is reported; in practice it is storage that failed. */
export function toApiError(error: unknown, report: (error: unknown) => void): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof InputError) return new ApiError("bad-request", error.message);
  report(error);
  return new ApiError("unavailable");
}

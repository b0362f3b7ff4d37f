import { decodeText } from "../decode.ts";
import { InputError, isObject, isWhole, quote } from "../errors.ts";
import { parseSeatMove } from "../notation.ts";
import { checkSeat } from "../position.ts";
import { checkDeal, type Deal } from "../round.ts";
import { resolveRules } from "../rules/resolve.ts";
import type { RulesInput } from "../rules/rules.ts";
import { RECORD_FORMAT, type Proof, type RoundRecord } from "./record.ts";

export const RECORD_BYTES = 1024 * 1024;
/** Some forty thousand rounds. */
export const RECORD_LIST_BYTES = 64 * RECORD_BYTES;

/** Chat apps leave this round what is copied from them. */
const CODE_FENCE = /^```\w*\n([^]*)```$/;

export type RecordProblem = "too-large" | "cut-off" | "newer" | "not-a-record";

/** A record that can't be read. `problem` lets a page say why in the player's language. */
export class RecordError extends InputError {
  readonly problem: RecordProblem;

  constructor(problem: RecordProblem, message: string) {
    super("bad-record", message);
    this.problem = problem;
  }
}

function refuse(message: string): never {
  throw new RecordError("not-a-record", message);
}

function readTexts(field: string, value: unknown, count?: number): string[] {
  if (!Array.isArray(value) || !value.every((item) => typeof item === "string")) {
    refuse(`A record's ${field} must be a list of strings.`);
  }
  if (count !== undefined && value.length !== count) {
    refuse(`The record has ${count} players, but ${value.length} ${field}.`);
  }
  return value;
}

/** They are only pictures, so a record with wrong ones opens without them. */
function areAvatars(value: unknown, players: number): value is string[] {
  return Array.isArray(value) && value.length === players && value.every((id) => typeof id === "string");
}

function readMoves(value: unknown, players: number): string[] {
  const moves = readTexts("moves", value);
  moves.forEach((written, index) => {
    try {
      checkSeat(parseSeatMove(written).seat ?? 0, players);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refuse(`Move ${index + 1} of the record can't be read: ${error.message}`);
    }
  });
  return moves;
}

function readPlaces(value: unknown, players: number): number[] {
  if (!Array.isArray(value) || value.length !== players || !value.every((place) => isWhole(place, 0, Infinity))) {
    refuse(`A record's places must be a list with a number for each of its ${players} players.`);
  }
  return value;
}

function readProof(value: unknown): Proof {
  if (!isObject(value) || typeof value.commitment !== "string" || typeof value.secret !== "string") {
    refuse("A record's proof must have a commitment, a secret and nonces.");
  }
  return { commitment: value.commitment, secret: value.secret, nonces: readTexts("nonces", value.nonces) };
}

/** Checks that a parsed value has a record's shape. Whether it is true is for `verifyRecord` to say. */
export function readRecord(value: unknown): RoundRecord {
  if (!isObject(value) || value.format === undefined) refuse("This is not a One Card record: it has no format field.");
  if (typeof value.format === "number" && value.format > RECORD_FORMAT) {
    throw new RecordError(
      "newer",
      `This record has format ${value.format}, which needs a newer One Card: this one reads format ${RECORD_FORMAT}.`,
    );
  }
  if (value.format !== RECORD_FORMAT) refuse(`A record's format is a whole number from 1, not ${quote(value.format)}.`);
  const missing = ["rules", "deal", "moves", "places"].find((field) => value[field] == null);
  if (missing !== undefined) refuse(`This is not a whole One Card record: it has no ${missing} field.`);

  try {
    const rules = resolveRules(value.rules as RulesInput);
    const deal = checkDeal(rules, value.deal as Deal);
    const { players } = deal;
    return {
      format: RECORD_FORMAT,
      rules,
      ...(typeof value.rulesName === "string" && value.rulesName !== "" && { rulesName: value.rulesName }),
      deal,
      names: readTexts("names", value.names ?? Array.from({ length: players }, () => ""), players),
      ...(areAvatars(value.avatars, players) && { avatars: value.avatars }),
      moves: readMoves(value.moves, players),
      places: readPlaces(value.places, players),
      ...(value.proof != null && { proof: readProof(value.proof) }),
    };
  } catch (error) {
    if (error instanceof InputError && !(error instanceof RecordError)) refuse(error.message);
    throw error;
  }
}

/**
 * Undoes what mail programs and editors do to JSON, in one pass: long lines wrapped at a space inside a string,
 * hard spaces for indentation, and a comma after the last item. It also tells whether the text stops short.
 */
function mend(text: string): { json: string; complete: boolean } {
  const pieces: string[] = [];
  let depth = 0;
  let inString = false;
  let lastComma = -1;
  for (const [piece] of text.matchAll(/\\[^]?|[",[\]{}]|\s+|[^\\",[\]{}\s]+/g)) {
    const isSpace = /^\s/.test(piece);
    if (piece === '"') inString = !inString;
    if (isSpace) {
      pieces.push(inString && !piece.includes("\n") ? piece : " ");
      continue;
    }
    if (!inString && (piece === "{" || piece === "[")) depth++;
    if (!inString && (piece === "}" || piece === "]")) {
      depth--;
      if (lastComma >= 0) pieces[lastComma] = "";
    }
    lastComma = !inString && piece === "," ? pieces.length : -1;
    pieces.push(piece);
  }
  return { json: pieces.join(""), complete: depth <= 0 && !inString };
}

function parseMended(text: string): unknown {
  if (text.length > RECORD_BYTES) refuse("The list of records is damaged or cut off: it is not valid JSON.");
  const { json, complete } = mend(text);
  try {
    return JSON.parse(json);
  } catch {
    if (complete) refuse("The record is damaged: it is not valid JSON.");
    throw new RecordError("cut-off", "The record is cut off before its end.");
  }
}

function parseJson(text: string): unknown {
  if (text === "") refuse("The record file is empty.");
  if (!/^[[{]/.test(text)) refuse("This is not a One Card record, which is JSON and starts with {.");
  try {
    return JSON.parse(text);
  } catch {
    return parseMended(text);
  }
}

function readText(file: Uint8Array | string, bytes: number, refusal: string): string {
  try {
    return decodeText(file, { bytes, refusal });
  } catch (error) {
    throw error instanceof InputError ? new RecordError("too-large", error.message) : error;
  }
}

/** Reads a file with one record, of up to 1 MB, or with a list of them as a table's `records` route gives, of up to 64 MB. */
export function parseRecords(file: Uint8Array | string): RoundRecord[] {
  const isList = readText(file.slice(0, 1000), Infinity, "").trimStart().startsWith("[");
  const text = isList
    ? readText(file, RECORD_LIST_BYTES, "The list of records is over 64 MB, the limit.")
    : readText(file, RECORD_BYTES, "The record is over 1 MB, the limit.");
  const value = parseJson(text.trim().replace(CODE_FENCE, "$1").trim());
  if (Array.isArray(value) && value.length === 0) refuse("The file is a list with no records in it.");
  return Array.isArray(value) ? value.map(readRecord) : [readRecord(value)];
}

/** Reads a file with one record. Throws an `InputError` that names the cause. */
export function parseRecord(file: Uint8Array | string): RoundRecord {
  const [record, ...more] = parseRecords(file);
  if (more.length > 0) refuse(`The file holds ${more.length + 1} records, not one.`);
  return record!;
}

/** A field to a line and a move to a line, so that mail programs have little to wrap. */
export function formatRecord(record: RoundRecord): string {
  return `${JSON.stringify(record, null, 2)}\n`;
}

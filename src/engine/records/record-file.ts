import { decodeText } from "../decode.ts";
import { InputError, isObject, isWhole, quote } from "../errors.ts";
import { parseSeatMove } from "../notation.ts";
import { checkSeat } from "../position.ts";
import { checkDeal, type Deal } from "../round.ts";
import { RulesError, type RuleProblem } from "../rules/problems.ts";
import { keyNamed } from "../rules/read-options.ts";
import { resolveRules } from "../rules/resolve.ts";
import type { RulesInput } from "../rules/rules.ts";
import { mendJson, NESTING_LIMIT, nestsTooDeeply } from "./json-text.ts";
import { RECORD_FORMAT, type Proof, type RoundRecord } from "./record.ts";

export const RECORD_BYTES = 1024 * 1024;
/** Some forty thousand rounds. */
export const RECORD_LIST_BYTES = 64 * RECORD_BYTES;

/** Chat apps leave this round what is copied from them. */
const CODE_FENCE = /^```\w*\n([^]*)```$/;

export type RecordProblem = "too-large" | "cut-off" | "newer" | "not-a-record";

/** Where a record is wrong: in one of its fields, in a move (from 1), in its rules, or as a whole. */
export type RecordFault =
  | { readonly type: "empty" | "not-json" | "damaged" | "several" | "rule-file" }
  | { readonly type: "missing" | "field"; readonly field: string }
  | { readonly type: "move"; readonly number: number }
  | { readonly type: "rules"; readonly problems: readonly RuleProblem[] };

/** A record that can't be read. `problem` and `fault` let a page say why in the player's language. */
export class RecordError extends InputError {
  readonly problem: RecordProblem;
  readonly fault: RecordFault | null;

  constructor(problem: RecordProblem, message: string, fault: RecordFault | null = null) {
    super("bad-record", message);
    this.problem = problem;
    this.fault = fault;
  }

  get isRuleFile(): boolean {
    return this.fault?.type === "rule-file";
  }
}

function refuse(fault: RecordFault, message: string): never {
  throw new RecordError("not-a-record", message, fault);
}

function refuseField(field: string, message: string): never {
  refuse({ type: "field", field }, message);
}

function readTexts(field: string, value: unknown, count?: number): string[] {
  if (!Array.isArray(value) || !value.every((item) => typeof item === "string")) {
    refuseField(field, `A record's ${field} must be a list of strings.`);
  }
  if (count !== undefined && value.length !== count) {
    refuseField(field, `The record has ${count} players, but ${value.length} ${field}.`);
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
      refuse({ type: "move", number: index + 1 }, `Move ${index + 1} of the record can't be read: ${error.message}`);
    }
  });
  return moves;
}

function readPlaces(value: unknown, players: number): number[] {
  if (!Array.isArray(value) || value.length !== players || !value.every((place) => isWhole(place, 0, Infinity))) {
    refuseField("places", `A record's places must be a list with a number for each of its ${players} players.`);
  }
  return value;
}

function readProof(value: unknown): Proof {
  if (!isObject(value) || typeof value.commitment !== "string" || typeof value.secret !== "string") {
    refuseField("proof", "A record's proof must have a commitment, a secret and nonces.");
  }
  return { commitment: value.commitment, secret: value.secret, nonces: readTexts("nonces", value.nonces) };
}

/** Checks that a parsed value has a record's shape. Whether it is true is for `verifyRecord` to say. */
export function readRecord(value: unknown): RoundRecord {
  if (!isObject(value) || value.format === undefined)
    refuse({ type: "missing", field: "format" }, "This is not a One Card record: it has no format field.");
  if (typeof value.format === "number" && value.format > RECORD_FORMAT) {
    throw new RecordError(
      "newer",
      `This record has format ${value.format}, which needs a newer One Card: this one reads format ${RECORD_FORMAT}.`,
    );
  }
  if (value.format !== RECORD_FORMAT)
    refuseField("format", `A record's format is a whole number from 1, not ${quote(value.format)}.`);
  const missing = ["rules", "deal", "moves", "places"].find((field) => value[field] == null);
  if (missing !== undefined)
    refuse({ type: "missing", field: missing }, `This is not a whole One Card record: it has no ${missing} field.`);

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
    if (error instanceof RulesError) refuse({ type: "rules", problems: error.problems }, error.message);
    if (error instanceof InputError && !(error instanceof RecordError)) refuseField("deal", error.message);
    throw error;
  }
}

function parseMended(text: string): unknown {
  if (text.length > RECORD_BYTES)
    refuse({ type: "damaged" }, "The list of records is damaged or cut off: it is not valid JSON.");
  const { json, complete } = mendJson(text);
  try {
    return JSON.parse(json);
  } catch {
    if (complete) refuse({ type: "damaged" }, "The record is damaged: it is not valid JSON.");
    throw new RecordError("cut-off", "The record is cut off before its end.");
  }
}

function parseJson(text: string): unknown {
  if (text === "") refuse({ type: "empty" }, "The record file is empty.");
  if (!/^[[{]/.test(text))
    refuse({ type: "not-json" }, "This is not a One Card record, which is JSON and starts with {.");
  if (nestsTooDeeply(text))
    refuse({ type: "damaged" }, `The record is damaged: it nests more than ${NESTING_LIMIT} levels deep.`);
  try {
    return JSON.parse(text);
  } catch {
    return parseMended(text);
  }
}

/** It has none of a record's fields, and an option among its first keys. */
function isRuleFile(text: string): boolean {
  if (/"(?:rules|deal|moves)"/.test(text)) return false;
  const keys = Array.from(text.slice(0, 1000).matchAll(/([a-z][\w -]{0,30})\W{0,2}[:=]/gi), ([, key]) =>
    keyNamed(key!),
  );
  return keys.some((key) => key !== undefined && key !== "name" && key !== "format");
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
  if (isRuleFile(text))
    refuse({ type: "rule-file" }, 'This is a rule file, not a record: "onecard rules --rules FILE" reads it.');
  const value = parseJson(text.trim().replace(CODE_FENCE, "$1").trim());
  if (Array.isArray(value) && value.length === 0)
    refuse({ type: "empty" }, "The file is a list with no records in it.");
  return Array.isArray(value) ? value.map(readRecord) : [readRecord(value)];
}

/** Reads a file with one record. Throws an `InputError` that names the cause. */
export function parseRecord(file: Uint8Array | string): RoundRecord {
  const [record, ...more] = parseRecords(file);
  if (more.length > 0) refuse({ type: "several" }, `The file holds ${more.length + 1} records, not one.`);
  return record!;
}

/** A field to a line and a move to a line, so that mail programs have little to wrap. */
export function formatRecord(record: RoundRecord): string {
  return `${JSON.stringify(record, null, 2)}\n`;
}

import * as v from "valibot";
import { decodeText, isOver } from "../decode.ts";
import { attempt, InputError, isObject, isWhole, quote } from "../errors.ts";
import { parseSeatMove } from "../notation.ts";
import { checkSeat } from "../position.ts";
import { checkDeal, type Deal } from "../round-class.ts";
import { RulesError, type RuleProblem } from "../rules/problems.ts";
import { keyNamed } from "../rules/read-options.ts";
import { resolveRules } from "../rules/resolve.ts";
import type { RulesInput } from "../rules/rules.ts";
import { mendJson, NESTING_LIMIT, nestsTooDeeply } from "./json-text.ts";
import { RECORD_FORMAT, type RoundRecord } from "./record.ts";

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

/** The message is for a value that is no such list, or for one of its items. */
function listOf<Item>(item: (message: string) => v.GenericSchema<Item>, message: string): v.GenericSchema<Item[]> {
  return v.array(item(message), message);
}

const texts = (field: string): v.GenericSchema<string[]> =>
  listOf(v.string, `A record's ${field} must be a list of strings.`);
const PROOF_FIELDS = "A record's proof must have a commitment, a secret and nonces.";

const SHAPE = v.object({
  rulesName: v.fallback(v.string(), ""),
  names: v.nullish(texts("names")),
  // Avatars are only pictures, so a record with wrong ones opens without them.
  avatars: v.fallback(v.array(v.string()), []),
  moves: texts("moves"),
  places: listOf(
    (message) => v.custom<number>((place) => isWhole(place, 0, Infinity), message),
    "A record's places must be a list with a number for each of its players.",
  ),
  proof: v.nullish(
    v.object(
      { commitment: v.string(PROOF_FIELDS), secret: v.string(PROOF_FIELDS), nonces: texts("nonces") },
      PROOF_FIELDS,
    ),
  ),
});

function readShape(value: object, players: number): v.InferOutput<typeof SHAPE> {
  const shape = v.safeParse(SHAPE, value, { abortEarly: true });
  if (!shape.success) refuseField(String(shape.issues[0].path?.[0].key), shape.issues[0].message);
  for (const field of ["names", "places"] as const) {
    const count = shape.output[field]?.length ?? players;
    if (count !== players) refuseField(field, `The record has ${players} players, but ${count} ${field}.`);
  }
  return shape.output;
}

function checkMoves(moves: readonly string[], players: number): void {
  moves.forEach((written, index) => {
    const seat = attempt(() => checkSeat(parseSeatMove(written).seat ?? 0, players));
    if (seat instanceof InputError)
      refuse({ type: "move", number: index + 1 }, `Move ${index + 1} of the record can't be read: ${seat.message}`);
  });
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

  const rules = attempt(() => resolveRules(value.rules as RulesInput));
  if (rules instanceof InputError)
    refuse({ type: "rules", problems: rules instanceof RulesError ? rules.problems : [] }, rules.message);
  const deal = attempt(() => checkDeal(rules, value.deal as Deal));
  if (deal instanceof InputError) refuseField("deal", deal.message);
  const { players } = deal;
  const { rulesName, names, avatars, moves, places, proof } = readShape(value, players);
  checkMoves(moves, players);
  return {
    format: RECORD_FORMAT,
    rules,
    ...(rulesName !== "" && { rulesName }),
    deal,
    names: names ?? places.map(() => ""),
    ...(avatars.length === players && { avatars }),
    moves,
    places,
    ...(proof && { proof }),
  };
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

/** Reads a file with one record, of up to 1 MB, or with a list of them as a table's `records` route gives, of up to 64 MB. */
export function parseRecords(file: Uint8Array | string): RoundRecord[] {
  const isList = decodeText(file.slice(0, 1000)).trimStart().startsWith("[");
  const [what, bytes] = isList ? ["list of records", RECORD_LIST_BYTES] : ["record", RECORD_BYTES];
  if (isOver(file, bytes)) throw new RecordError("too-large", `The ${what} is over ${bytes / 2 ** 20} MB, the limit.`);
  const text = decodeText(file);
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

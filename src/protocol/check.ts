import type { z } from "zod";
import { InputError, quote } from "../engine/errors.ts";

const KINDS: Readonly<Record<string, string>> = {
  string: "text",
  int: "a whole number",
  number: "a number",
  boolean: "true or false",
  object: "an object",
};

function complaint(issue: z.core.$ZodIssue): string {
  const unit = "origin" in issue && issue.origin === "string" ? " characters" : "";
  switch (issue.code) {
    case "invalid_type":
      if (issue.input === undefined) return "is missing";
      return `must be ${KINDS[issue.expected] ?? issue.expected}, not ${quote(issue.input)}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}, not ${quote(issue.input)}`;
    case "too_small":
      return unit && issue.minimum === 1 ? "must not be empty" : `must be at least ${issue.minimum}${unit}`;
    case "too_big":
      return `must be at most ${issue.maximum}${unit}`;
    case "unrecognized_keys":
      return `has no field ${quote(issue.keys[0])}`;
    case "invalid_union":
      return "options" in issue && issue.options ? `must be one of ${issue.options.join(", ")}` : issue.message;
    default:
      return issue.message;
  }
}

/** The value as the schema reads it. Throws an `InputError` that names the first wrong field. */
export function check<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const read = schema.safeParse(value);
  if (read.success) return read.data;
  const issue = schema.safeParse(value, { reportInput: true }).error?.issues[0];
  const subject = issue && issue.path.length > 0 ? `"${issue.path.join(".")}"` : "The request";
  throw new InputError("bad-request", `${subject} ${issue ? complaint(issue) : "is wrong"}.`);
}

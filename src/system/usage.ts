import { InvalidArgumentError } from "commander";
import { cleanText } from "../table/names.ts";

export const EXIT_CHECK_FAILED = 1;
export const EXIT_BAD_INPUT = 2;

/** Bad input to a command: its message, one sentence, is printed and the exit code is 2. */
export class UsageError extends Error {}

/** The command ran, and what it checked is wrong: its message is printed and the exit code is 1. */
export class CheckFailed extends Error {}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of the path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EEXIST: "a file has that name",
  ECONNREFUSED: "the connection was refused",
  ENOTFOUND: "its host name is unknown",
  EAI_AGAIN: "its host name is unknown",
};

/** Why a call to the system failed, as the end of a sentence. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message.replace(/\s+/g, " ").replace(/\.$/, "");
}

/** A flag parser for Commander. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`It takes a whole number from ${min} to ${max}.`);
  };
}

/** The parser of a flag that may be given several times. */
export function repeated<Value>(parse: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

/** What a server answered. Its refusal ends the command. */
export function valueOf<Value>(answer: { ok: true; value: Value } | { ok: false; message: string }): Value {
  if (answer.ok) return answer.value;
  throw new UsageError(cleanText(answer.message));
}

// Bots as they are named on the command line: a level, a JavaScript file, or `cmd:` and a command.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isLevel, LEVELS } from "../bots/levels.ts";
import { quote } from "../engine/errors.ts";
import { packagePath } from "./package-path.ts";
import { UsageError } from "./usage.ts";

const PROGRAM = /^cmd:/i;
const MODULE = /\.[cm]?[jt]s$/i;

/** The pieces of a text between separators that are outside quotes. The quotes stay. */
function splitOutsideQuotes(text: string, separator: RegExp): string[] {
  const pieces = [""];
  for (const [token] of text.matchAll(/"[^"]*"|'[^']*'|[^]/g)) {
    if (token.length === 1 && separator.test(token)) pieces.push("");
    else pieces.push(`${pieces.pop() ?? ""}${token}`);
  }
  return pieces;
}

/** The program and arguments that run an external bot. No shell reads them. */
export function commandOf(name: string, folder = "."): string[] {
  if (!PROGRAM.test(name)) return [process.execPath, packagePath("dist/module-bot.worker.js"), resolve(folder, name)];
  return splitOutsideQuotes(name.replace(PROGRAM, ""), /\s/)
    .filter((word) => word !== "")
    .map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** A level in lower case, or the name of an external bot. Throws a `UsageError` if it is neither. */
export function readBot(name: string): string {
  if (isLevel(name.toLowerCase())) return name.toLowerCase();
  if (PROGRAM.test(name)) {
    if (!commandOf(name)[0]) throw new UsageError(`cmd: needs a command after it, as in "cmd:python3 bot.py".`);
  } else if (!MODULE.test(name)) {
    if (/[./\\\s]/.test(name) || existsSync(name)) {
      const command = `cmd:${/^\S+\.py$/i.test(name) ? "python3 " : ""}${name}`;
      throw new UsageError(`To run ${quote(name)} as a bot, put cmd: and its command, as in ${quote(command)}.`);
    }
    throw new UsageError(
      `There is no bot ${quote(name)}: name one of ${LEVELS.join(", ")}, a JavaScript file, or cmd: and a command.`,
    );
  } else if (!existsSync(name)) {
    throw new UsageError(`There is no bot file ${JSON.stringify(name)}.`);
  }
  return name;
}

/** The values of `--bots`: levels and external bots. */
export function readBots(lists: readonly string[]): string[] {
  return lists.flatMap((list) => splitOutsideQuotes(list, /,/)).map((name) => readBot(name.trim()));
}

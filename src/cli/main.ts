import { CommanderError } from "commander";
import { version } from "../../package.json" with { type: "json" };
import { InputError } from "../engine/errors.ts";
import { causeOf, CheckFailed, EXIT_BAD_INPUT, EXIT_CHECK_FAILED, UsageError } from "../system/usage.ts";
import { Command } from "./commands/command.ts";
import { defineDb } from "./commands/db.ts";
import { definePlay } from "./commands/play.ts";
import { defineRecords } from "./commands/records.ts";
import { defineReferee } from "./commands/referee.ts";
import { defineRules } from "./commands/rules.ts";
import { defineServe } from "./commands/serve.ts";
import { defineSimulate } from "./commands/simulate.ts";

const oneLine = (text: string): string => text.trim().replaceAll("\n", " ");

// An empty variable is no setting.
for (const [name, value] of Object.entries(process.env)) {
  if (name.startsWith("ONECARD_") && value === "") Reflect.deleteProperty(process.env, name);
}

const program = new Command("onecard")
  .description("One Card, Pesten and Yksi kortti. With no command, serves the game and opens it in your browser.")
  .version(version)
  .examples(
    ["onecard", "play in the browser"],
    ["onecard serve --lan", "play with phones on your home network"],
    ["onecard play --rules pesten", "play in the terminal"],
    ["onecard help simulate", "more about one command"],
  )
  // Commander puts its suggestion on a line of its own; bad input gets one line.
  .configureOutput({ outputError: (text, write) => write(`${oneLine(text.replace(/^error: /, "onecard: "))}\n`) })
  .exitOverride();

// Each of these only declares its flags. The work is imported when the command runs, which keeps start-up quick.
for (const define of [defineServe, definePlay, defineRules, defineSimulate, defineRecords, defineReferee, defineDb]) {
  define(program);
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop listening. That is no failure, but a check that has failed still has.
  if (error.code === "EPIPE") setImmediate(() => process.exit());
  else
    process.stderr.write(`onecard: Can't write the result: ${causeOf(error)}.\n`, () =>
      process.exit(EXIT_CHECK_FAILED),
    );
});

const args = process.argv.slice(2);
const namesCommand =
  args[0] !== undefined && (!args[0].startsWith("-") || ["-h", "--help", "-V", "--version"].includes(args[0]));

try {
  await program.parseAsync(namesCommand ? args : ["serve", "--open", ...args], { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  } else if (error instanceof InputError || error instanceof UsageError || error instanceof CheckFailed) {
    process.stderr.write(`onecard: ${error.message}\n`);
    process.exitCode = error instanceof CheckFailed ? EXIT_CHECK_FAILED : EXIT_BAD_INPUT;
  } else {
    throw error;
  }
}

import { languageOption } from "../../system/language-option.ts";
import type { ReplayFlags } from "../records/replay.ts";
import type { ReviewFlags } from "../records/review.ts";
import type { VerifyFlags } from "../records/verify.ts";
import { repeated, wholeNumber } from "../../system/usage.ts";
import type { Command } from "./command.ts";

const REVIEW_FIELDS = `
The fields of --json:
  chances    for the deal and after each move, each seat's chance from 0 to 1
  decisions  for each seat, how many of its moves had an alternative
  mistakes   the costliest first: index (in the moves, from 0), seat, move, grade,
             better, reason, chance, betterChance, loss and its standard error`;

function recordCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument("<file>", "a record, a list of records, a replay link, a table's link, or - for standard input")
    .option("--round <number>", "which record of a list, counted from 1", wholeNumber(1, 100_000));
}

export function defineRecords(program: Command): void {
  recordCommand(program, "replay")
    .summary("step through a record")
    .description("Shows a recorded round move by move.")
    .option("--seat <number>", "show only what this seat saw; seats count from 0", wholeNumber(0, 9))
    .option("--to <move>", "stop after so many moves", wholeNumber(0, 100_000))
    .option("--step", "wait for Enter before each move")
    .option("--json", "print the referee's answer for the position reached")
    .addOption(languageOption())
    .examples(
      ["onecard replay round.json", "the whole round, with all hands open"],
      ["onecard replay round.json --seat 0 --step", "a move at a time, through the first seat's eyes"],
      ["onecard replay round.json --to 12 --json", "the position and legal moves after move 12"],
    )
    .action(async (file: string, flags: ReplayFlags) => (await import("../records/replay.ts")).replay(file, flags));

  recordCommand(program, "verify")
    .summary("check a record's deal, moves and result")
    .description(
      "Recomputes the commitment, the seed, the deal, every move and the places. Exits 1 if anything differs.",
    )
    .option("--commitment <hex>", "the commitment you were shown before the deal")
    .option("--nonce <hex>", "the nonce you gave")
    .option(
      "--pledge <hex>",
      "a hash of another's nonce that you saw before giving yours; repeatable",
      repeated(String),
    )
    .option("--bot <seat>", "a bot's seat, from 0; repeatable", repeated(wholeNumber(0, 9)))
    .option("--json", "print the verdict as JSON")
    .examples(
      ["onecard verify round.json", "check one round"],
      ["onecard verify 'http://localhost:3000/#/t/TABLE'", "check every round of a table"],
    )
    .action(async (file: string, flags: VerifyFlags) => (await import("../records/verify.ts")).verify(file, flags));

  recordCommand(program, "review")
    .summary("grade a record's moves")
    .description("Charts each seat's chance of winning, and shows the moves that cost the most.")
    .option("--seat <number>", "show only this seat's moves; seats count from 0", wholeNumber(0, 9))
    .option(
      "--playouts <number>",
      "the budget for each position; more is slower and surer (default: 1000)",
      wholeNumber(1, 100_000),
    )
    .option("--json", "print the whole review as JSON")
    .addOption(languageOption())
    .addHelpText("after", REVIEW_FIELDS)
    .examples(
      ["onecard review round.json", "where the round was won and lost"],
      ["onecard review 'http://localhost:3000/#/t/TABLE'", "a table's last round"],
      ["onecard review round.json --seat 0 --playouts 5000", "a closer look at one player"],
    )
    .action(async (file: string, flags: ReviewFlags) => (await import("../records/review.ts")).review(file, flags));
}

import { Option } from "commander";
import { DEFAULT_PLAYOUTS, LEVELS, MAX_PLAYOUTS } from "../../bots/levels.ts";
import { DEFAULT_GAMES, DEFAULT_SEED, MAX_GAMES } from "../../lab/simulation-limits.ts";
import type { SimulateFlags } from "../simulate/command.ts";
import { repeated, wholeNumber } from "../../system/usage.ts";
import type { Command } from "./command.ts";

const MAX_WORKERS = 256;
const MAX_TIMEOUT_SECONDS = 3600;

function tableSizes(list: string, earlier: readonly number[] = []): number[] {
  return [...new Set([...earlier, ...list.split(",").map(wholeNumber(2, 10))])];
}

export function defineSimulate(program: Command): void {
  program
    .command("simulate")
    .summary("let bots play, to test a bot or a house rule")
    .description(
      "Plays rounds between bots, which take each seat in turn, and reports who wins and how the rounds go. " +
        "The same seed gives the same result with any number of workers.",
    )
    .option(
      "--bots <list>",
      `a bot for each seat, between commas: ${LEVELS.join(", ")}, a JavaScript file, or cmd: and a command (default: four normal bots)`,
      repeated(String),
    )
    .option(
      "--rules <name|file>",
      "a preset or a rule file; give it twice to compare two (default: classic)",
      repeated(String),
    )
    .option(
      "--vary <option=values>",
      "play each value on the same deals, as in attackCap=0,10,20 or attacks.2=2,3; give it again to cross options",
      repeated(String),
    )
    .option("--players <list>", "table sizes, as in 2,4,6; the bots repeat to fill the seats", tableSizes)
    .option("--matches", "play whole matches, not single rounds")
    .option(
      "--first-to <n>",
      "play matches to so many wins, unless the rules decide their length (default: 3)",
      wholeNumber(1, 99),
    )
    .addOption(
      new Option("--round-robin", "every two bots play duels on the same deals, and are ranked").conflicts([
        "vary",
        "players",
        "losses",
      ]),
    )
    .option(
      "--games <n>",
      "how many rounds or matches to play, under each rule set and at each table",
      wholeNumber(1, MAX_GAMES),
      DEFAULT_GAMES,
    )
    .option("--seed <text>", "decides the deals and the bots' choices", DEFAULT_SEED)
    .option("--playouts <n>", "the expert's budget for a move", wholeNumber(1, MAX_PLAYOUTS), DEFAULT_PLAYOUTS)
    .option("--workers <n>", "how many threads play (default: one for each core)", wholeNumber(1, MAX_WORKERS))
    .option(
      "--timeout <seconds>",
      "how long your own bot may take over a move; the first includes its start",
      wholeNumber(1, MAX_TIMEOUT_SECONDS),
      10,
    )
    .option("--record <file>", "save the first 64 MB of rounds for replay and review; a seed then deals other cards")
    .addOption(
      new Option(
        "--losses <bot>",
        "save only the rounds that this bot didn't win: its name or its place in --bots",
      ).conflicts("players"),
    )
    .option("--json", "print the report as JSON")
    .option("--csv [file]", "write the report as CSV, a row for each figure; without a file, print it")
    .option("--svg <file>", "draw the report as a chart")
    .examples(
      ["onecard simulate --bots expert,greedy --games 200", "how strong is the expert?"],
      [
        "onecard simulate --bots normal,normal,normal,normal --games 100000 --rules classic --rules ours.yaml",
        "what do our house rules change?",
      ],
      [
        "onecard simulate --vary attackCap=0,10,20 --players 2,4,6 --games 20000 --svg cap.svg",
        "does a cap shorten the game?",
      ],
      ["onecard simulate --round-robin --bots v1.mjs,v2.mjs,normal", "is version 2 stronger than version 1?"],
      [`onecard simulate --bots "cmd:python3 bot.py,normal"`, "try a bot of your own"],
      ["onecard simulate --bots bot.mjs,hard --games 50 --record lost.json --losses 1", "keep the games that it loses"],
    )
    .action(async (flags: SimulateFlags) => (await import("../simulate/command.ts")).runSimulate(flags));
}

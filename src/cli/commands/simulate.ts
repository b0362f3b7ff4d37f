import { Option, type Command } from "commander";
import { DEFAULT_PLAYOUTS, LEVELS, MAX_PLAYOUTS } from "../../bots/levels.ts";
import { DEFAULT_GAMES, DEFAULT_SEED, MAX_GAMES } from "../../lab/simulation-limits.ts";
import type { SimulateFlags } from "../simulate/command.ts";
import { examples, wholeNumber } from "../../system/usage.ts";

const MAX_WORKERS = 256;
const MAX_TIMEOUT_SECONDS = 3600;

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function defineSimulate(program: Command): void {
  program
    .command("simulate")
    .summary("let bots play, to test a bot or a house rule")
    .description(
      "Plays rounds between bots, which take each seat in turn, and reports who wins and how the rounds go. " +
        "The same seed gives the same result with any number of workers.",
    )
    .requiredOption(
      "--bots <list>",
      `a bot for each seat, between commas: ${LEVELS.join(", ")}, a JavaScript file, or cmd: and a command`,
      collect,
    )
    .option("--rules <name|file>", "a preset or a rule file; give it twice to compare two (default: classic)", collect)
    .option("--games <n>", "how many rounds to play", wholeNumber(1, MAX_GAMES), DEFAULT_GAMES)
    .option("--seed <text>", "decides the deals and the bots' choices", DEFAULT_SEED)
    .option("--playouts <n>", "the expert's budget for a move", wholeNumber(1, MAX_PLAYOUTS), DEFAULT_PLAYOUTS)
    .option("--workers <n>", "how many threads play (default: one for each core)", wholeNumber(1, MAX_WORKERS))
    .option(
      "--timeout <seconds>",
      "how long your own bot may take over a move",
      wholeNumber(1, MAX_TIMEOUT_SECONDS),
      10,
    )
    .option("--record <file>", "save the games for replay and review; they are then dealt by the fixed shuffle")
    .option("--losses <bot>", "save only the games that this bot didn't win: its name or its place in --bots")
    .option("--json", "print the report as JSON")
    .addOption(new Option("--csv", "print the report as CSV").conflicts("json"))
    .addHelpText(
      "after",
      examples(
        ["onecard simulate --bots expert,greedy --games 200", "how strong is the expert?"],
        [
          "onecard simulate --bots normal,normal,normal,normal --games 100000 --rules classic --rules ours.yaml",
          "what do our house rules change?",
        ],
        [`onecard simulate --bots "cmd:python3 bot.py,normal"`, "try a bot of your own"],
        [
          "onecard simulate --bots bot.mjs,hard --games 50 --record lost.json --losses 1",
          "keep the games that it loses",
        ],
      ),
    )
    .action(async (flags: SimulateFlags) => {
      const { runSimulate } = await import("../simulate/command.ts");
      await runSimulate(flags);
    });
}

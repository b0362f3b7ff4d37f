import { Option } from "commander";
import { LEVELS } from "../../bots/levels.ts";
import { languageOption } from "../../system/language-option.ts";
import { repeated, wholeNumber } from "../../system/usage.ts";
import { SETTING_SPECS } from "../../table/setting-specs.ts";
import type { JoinFlags } from "../../terminal/join.ts";
import type { PlayFlags } from "../../terminal/play.ts";
import type { HostFlags } from "../host.ts";
import type { Command } from "./command.ts";

/** The numbers that saved matches can have. */
const SAVES = [1, 99_999] as const;
/** The flags that describe a new match. */
const SETUP = ["new", "rules", "players", "level", "bots", "firstTo", "seed", "name"];

const RULES_HELP = "a preset, such as korean, pesten or mau-mau, or a rule file (default: classic)";

function numberOption(flags: string, help: string, range: readonly [min: number, max: number]): Option {
  return new Option(flags, help).argParser(wholeNumber(...range));
}

function firstToOption(): Option {
  const { range, default: usual } = SETTING_SPECS.firstTo;
  return numberOption("--first-to <n>", `the wins that decide the match (default: ${usual})`, range);
}

function withCommonFlags(command: Command): Command {
  return command
    .addOption(languageOption())
    .option("--plain", "line by line, for screen readers and scripts; the default without a terminal")
    .option("--record <file>", "save each finished round's record, as FILE, FILE-2 and so on")
    .addOption(new Option("--data <folder>", "where matches and seats are kept").env("ONECARD_DATA"));
}

export function definePlay(program: Command): void {
  const { paceMs, callStyle } = SETTING_SPECS;
  const seconds = SETTING_SPECS.callSeconds.range;
  const play = program
    .command("play")
    .summary("play against bots in the terminal")
    .description("Plays against bots in the terminal. Goes on with your saved match, unless you ask for a new one.")
    .option("--rules <rules>", RULES_HELP)
    .option("--players <n>", "you and the bots, 2 to 10 (default: 4)", wholeNumber(2, 10))
    .addOption(new Option("--level <level>", "how well the bots play (default: normal)").choices(LEVELS))
    .addOption(
      new Option("--bots <list>", "your opponents, with commas: levels, JavaScript files, or cmd: and a command")
        .argParser(repeated(String))
        .conflicts(["players", "level"]),
    )
    .addOption(firstToOption())
    .option("--name <name>", "your name in records")
    .option("--seed <text>", "the same seed and moves give the same match")
    .addOption(
      numberOption("--pace <ms>", `how long a bot takes over a move (default: ${paceMs.default})`, paceMs.range),
    )
    .addOption(
      new Option("--call <style>", `call with the card, or race for it (default: ${callStyle.default})`).choices(
        callStyle.choices,
      ),
    )
    .addOption(numberOption("--call-seconds <n>", `the call window, ${seconds.join(" to ")} (default: 2)`, seconds))
    .option("--new", "start a new match; a saved one is kept")
    .addOption(numberOption("--resume [n]", "go on with a saved match (default: the latest)", SAVES).conflicts(SETUP))
    .addOption(new Option("--saved", "list the saved matches").conflicts([...SETUP, "resume"]))
    .addOption(numberOption("--forget <n>", "delete a saved match", SAVES).conflicts([...SETUP, "resume"]));
  withCommonFlags(play)
    .examples(
      ["onecard play", "start a match, or go on with the one you left"],
      ["onecard play --rules korean --players 2 --level expert --lang ko", "a duel under Korean rules, in Korean"],
      ['onecard play --bots "cmd:python3 bot.py"', "a duel with a bot of your own"],
      ["printf 'hint\\ndraw\\n' | onecard play --seed demo", "moves from a script"],
    )
    .action(async (flags: PlayFlags) => (await import("../../terminal/play.ts")).runPlay(flags));

  const join = program
    .command("join")
    .summary("sit at an online table from the terminal")
    .description("Sits at an online table. Run it again and you have your seat back.")
    .argument("<link>", "the table's link, or its short code")
    .option("--name <name>", "your name at the table; asked for if it is missing")
    .option("--server <address>", "the game's address, for a short code")
    .addOption(new Option("--watch", "look on without joining").conflicts("name"))
    .addOption(
      new Option("--bot <bot>", "let a bot play: a level, a JavaScript file, or cmd: and a command").conflicts("watch"),
    );
  withCommonFlags(join)
    .examples(
      ["onecard join 'http://192.168.1.20:3000/#/t/0123456789abcdef0123456789abcdef'", "follow a friend's link"],
      ["onecard join K7M-4PX --server 192.168.1.20:3000 --name Mina", "use a code that was read aloud"],
      ["onecard join K7M-4PX --server 192.168.1.20:3000 --bot my-bot.js", "seat a bot of your own"],
    )
    .action(async (link: string, flags: JoinFlags) => (await import("../../terminal/join.ts")).runJoin(link, flags));

  const host = program
    .command("host")
    .summary("make an online table, and sit at it from the terminal")
    .description(
      "Makes a table, shows its link, code and QR code, and sits at it. Without --server it starts a server for your home network, which runs until you quit.",
    )
    .option("--name <name>", "your name at the table; asked for if it is missing")
    .option("--rules <rules>", RULES_HELP)
    .addOption(firstToOption())
    .addOption(new Option("--server <address>", "make the table on this server").conflicts(["port", "host"]))
    .addOption(new Option("--password <text>", "what the server asks for to make a table").env("ONECARD_PASSWORD"))
    .option("--port <number>", "the port of your own server; 0 picks a free one", wholeNumber(0, 65535), 3000)
    .option("--host <address>", "the address that your own server listens on (default: all of this computer's)");
  withCommonFlags(host)
    .examples(
      ["onecard host --rules pesten", "a table for the phones in your house"],
      ["onecard host --server https://cards.example.org --name Mina", "a table on a server that is already running"],
    )
    .action(async (flags: HostFlags) => (await import("../host.ts")).runHost(flags));
}

import { Option } from "commander";
import { LIMITS, variableOf } from "../../host/limits.ts";
import { wholeNumber } from "../../system/usage.ts";
import type { ServeFlags } from "../serve.ts";
import type { Command } from "./command.ts";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];
const OFF = /^(?:0|false|no|off)$/i;

/** A flag that the environment can give too. A switch can be given as off. */
function setting(flags: string, help: string): Option {
  const option = new Option(flags, help);
  const variable = variableOf(option.name());
  const value = process.env[variable] ?? "";
  return value === "" || (!option.required && OFF.test(value)) ? option : option.env(variable);
}

function number(flags: string, help: string, min: number, max: number): Option {
  return setting(flags, help).argParser(wholeNumber(min, max));
}

function limitFlags(): Option[] {
  return Object.entries(LIMITS).map(([name, { initial, min, help }]) => {
    const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return number(`--${flag} <n>`, help, min, 10_000_000).default(initial);
  });
}

export function defineServe(program: Command): void {
  const groups: Readonly<Record<string, readonly Option[]>> = {
    "Options:": [
      number("--port <number>", "the port; 0 picks a free one", 0, 65535).default(3000),
      setting("--host <address>", "the address to listen on (default: 127.0.0.1, so only this computer)"),
      setting("--lan", "listen on the home network too, and print its address and a QR code"),
      setting(
        "--share",
        "get a public address from your cloudflared, and open a new table for distant friends",
      ).conflicts("publicUrl"),
      setting("--data <folder>", "where tables are stored (default: your data folder)"),
      setting("--database <url>", "a postgres:// URL to store them in instead; any number of servers may share it"),
      setting("--public-url <url>", "the address that others reach the server by, for links"),
      setting("--password <text>", "needed to make a table, but not to join one"),
      setting(
        "--open-tables <who>",
        "who can find listed tables; public ones get a clock, given names and no typed chat (default: off, but on with --lan)",
      ).choices(["household", "public", "off"]),
      new Option("--open", "open the game in the browser"),
    ],
    "Operations:": [
      setting(
        "--trust-proxy [addresses]",
        "believe X-Forwarded-For from these addresses or ranges, separated by commas; with none given, from private ones",
      ),
      setting("--log-level <level>", "for JSON logs on stderr (default: warn in a terminal, else info)").choices(
        LOG_LEVELS,
      ),
      number("--metrics-port <number>", "serve Prometheus metrics at /metrics on this port", 0, 65535),
      setting("--metrics-host <address>", "the address for metrics").default("127.0.0.1"),
      number("--drain-seconds <n>", "after SIGTERM, how long to keep serving while /readyz says no", 0, 3600).default(
        0,
      ),
      number("--bot-threads <n>", "threads for bots (default: one fewer than the cores, from 1 to 4)", 1, 256),
    ],
    "Limits:": limitFlags(),
  };

  const command = program.command("serve").description("Serves the web game and online tables.");
  for (const [heading, options] of Object.entries(groups)) {
    for (const option of options) command.addOption(option.helpGroup(heading));
  }
  command
    .addHelpText("after", "\nThe environment can give any setting: ONECARD_PUBLIC_URL for --public-url, and so on.")
    .examples(
      ["onecard serve --lan", "play with phones on your home network"],
      ["onecard serve --share", "play with distant friends tonight"],
      ["onecard serve --public-url https://cards.example.org --trust-proxy", "behind a proxy or tunnel"],
      ["onecard serve --host 0.0.0.0 --database postgres://cards@db/cards", "one of many servers"],
    )
    .action(async (flags: ServeFlags) => (await import("../serve.ts")).serve(flags));
}

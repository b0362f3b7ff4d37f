import { createTable } from "../client/api.ts";
import { ownUrl } from "../server/addresses.ts";
import { launchNode, type NodeSettings } from "../server/launch.ts";
import { defaultDataFolder } from "../system/data-folder.ts";
import { checkWritable, loadRules } from "../system/files.ts";
import { chosenLanguage } from "../system/language-option.ts";
import { UsageError } from "../system/usage.ts";
import { commandLine } from "../terminal/advice.ts";
import { askUntilNamed, checkedServer, readServer, sitAt } from "../terminal/join.ts";
import type { CommonFlags } from "../terminal/launch.ts";
import { loadWording } from "../terminal/wording.ts";

export interface HostFlags extends CommonFlags {
  readonly server?: string;
  readonly host?: string;
  readonly port: number;
  readonly password?: string;
  readonly rules?: string;
  readonly firstTo?: number;
}

/** Like `onecard serve --lan`, but silent: the game has the screen. */
function settingsOf({ host = "0.0.0.0", port, data = defaultDataFolder(), password }: HostFlags): NodeSettings {
  const network = { host, port, lan: true, publicUrl: null, proxies: [] };
  return { ...network, data, password, openTables: "household", logLevel: "silent", limits: {} };
}

/** The command that serves the same tables, to the same people. A password is not written on the screen. */
function serveAgain({ host, data, password }: HostFlags, port: number): string {
  const network = host === undefined ? ({ lan: true } as const) : { host };
  return commandLine(["serve"], { ...network, port: String(port), data, password: password && "..." });
}

/** Makes a table and sits at it. Without `--server`, its server runs for as long as the host sits there. */
export async function runHost(flags: HostFlags): Promise<void> {
  const wording = await loadWording(chosenLanguage(flags));
  checkWritable(flags.record);
  const file = await loadRules(flags.rules, { language: wording.language });
  const own = flags.server === undefined ? await launchNode(settingsOf(flags)) : undefined;
  try {
    const base = readServer(own ? ownUrl(settingsOf(flags), own.port) : (flags.server ?? ""));
    const server = await checkedServer(base);
    if (server.password && flags.password === undefined) {
      throw new UsageError("Making a table on this server takes its password: give it with --password.");
    }
    const settings = { rules: file.ruleSet, rulesName: file.name ?? "", firstTo: flags.firstTo };
    const { table, token } = await askUntilNamed(flags.name, wording, (name) =>
      createTable(base, { name, settings, password: flags.password, listed: server.openTables === "household" }),
    );
    const serve = own && serveAgain(flags, own.port);
    await sitAt({ base, table, token }, server, flags, wording, { invites: true, serve });
  } finally {
    const problem = await own?.stop({ signal: "quit", drainMs: 0, forGood: true });
    if (problem) process.stderr.write(`onecard: ${problem}\n`);
  }
}

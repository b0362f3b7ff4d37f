import { createTable } from "../client/api.ts";
import { checkWritable, loadRules } from "../system/files.ts";
import { chosenLanguage } from "../system/language-option.ts";
import { UsageError } from "../system/usage.ts";
import { commandLine } from "./advice.ts";
import { askUntilNamed, checkedServer, readServer, sitAt } from "./join.ts";
import { type CommonFlags } from "./launch.ts";
import { loadWording } from "./wording.ts";

export interface HostFlags extends CommonFlags {
  readonly server?: string;
  readonly host?: string;
  readonly password?: string;
  readonly rules?: string;
  readonly firstTo?: number;
}

/** A server that runs for as long as the host sits at the table. */
export interface OwnServer {
  readonly url: string;
  readonly stop: () => Promise<void>;
}

/** The command that serves the same tables, to the same people. A password is not written on the screen. */
function serveAgain({ host, data, password }: HostFlags, port: string): string {
  return commandLine(["serve"], {
    ...(host === undefined ? { lan: true } : { host }),
    port,
    data,
    password: password && "...",
  });
}

/** Makes a table and sits at it. Without `--server`, `startServer` gives one. */
export async function runHost(flags: HostFlags, startServer: () => Promise<OwnServer>): Promise<void> {
  const wording = await loadWording(chosenLanguage(flags));
  checkWritable(flags.record);
  const file = await loadRules(flags.rules, { language: wording.language });
  const own = flags.server === undefined ? await startServer() : null;
  try {
    const base = readServer(flags.server ?? own?.url ?? "");
    const server = await checkedServer(base);
    if (server.password && flags.password === undefined) {
      throw new UsageError("Making a table on this server takes its password: give it with --password.");
    }
    const settings = { rules: file.ruleSet, rulesName: file.name ?? "", firstTo: flags.firstTo };
    const { table, token } = await askUntilNamed(flags.name, wording, (name) =>
      createTable(base, { name, settings, password: flags.password, listed: server.openTables === "household" }),
    );
    await sitAt({ base, table, token }, server, flags, wording, {
      invites: true,
      serve: own ? serveAgain(flags, new URL(base).port) : undefined,
    });
  } finally {
    await own?.stop();
  }
}

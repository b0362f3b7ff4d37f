import { createTable } from "../client/api.ts";
import { loadRules } from "../system/files.ts";
import { chosenLanguage } from "../system/language-option.ts";
import { UsageError } from "../system/usage.ts";
import { askUntilNamed, checkedServer, readServer, sitAt } from "./join.ts";
import { checkRecordPath, type CommonFlags } from "./launch.ts";
import { loadWording } from "./wording.ts";

export interface HostFlags extends CommonFlags {
  readonly server?: string;
  readonly password?: string;
  readonly rules?: string;
  readonly firstTo?: number;
}

/** A server that runs for as long as the host sits at the table. */
export interface OwnServer {
  readonly url: string;
  readonly stop: () => Promise<void>;
}

/** Makes a table and sits at it. Without `--server`, `startServer` gives one. */
export async function runHost(flags: HostFlags, startServer: () => Promise<OwnServer>): Promise<void> {
  const wording = await loadWording(chosenLanguage(flags));
  checkRecordPath(flags);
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
      farewell: own ? "serverStopped" : "seatKept",
    });
  } finally {
    await own?.stop();
  }
}

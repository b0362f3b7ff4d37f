import { ownUrl } from "../server/addresses.ts";
import { launchNode, type NodeSettings } from "../server/launch.ts";
import { defaultDataFolder } from "../system/data-folder.ts";
import { runHost, type HostFlags, type OwnServer } from "../terminal/host.ts";

export interface HostCommandFlags extends HostFlags {
  readonly port: number;
  readonly host?: string;
}

/** Like `onecard serve --lan`, but silent: the game has the screen. */
async function startServer(flags: HostCommandFlags): Promise<OwnServer> {
  const settings: NodeSettings = {
    host: flags.host ?? "0.0.0.0",
    port: flags.port,
    lan: true,
    publicUrl: null,
    proxies: [],
    data: flags.data ?? defaultDataFolder(),
    password: flags.password,
    openTables: "household",
    logLevel: "silent",
    limits: {},
  };
  const node = await launchNode(settings);
  return {
    url: ownUrl(settings, node.port),
    async stop() {
      const problem = await node.stop({ signal: "quit", drainMs: 0, forGood: true });
      if (problem !== null) process.stderr.write(`onecard: ${problem}\n`);
    },
  };
}

export function host(flags: HostCommandFlags): Promise<void> {
  return runHost(flags, () => startServer(flags));
}

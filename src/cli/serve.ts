import { quote } from "../engine/errors.ts";
import { baseOf, isLoopback } from "../protocol/links.ts";
import { ownUrl, sharedUrl, trustProxies } from "../server/addresses.ts";
import { launchNode, type NodeSettings } from "../server/launch.ts";
import { SECOND, type Limits } from "../server/limits/limits.ts";
import { defaultDataFolder } from "../system/data-folder.ts";
import { UsageError } from "../system/usage.ts";

export interface ServeFlags extends Limits {
  readonly port: number;
  readonly host?: string;
  readonly lan?: boolean;
  readonly data?: string;
  readonly database?: string;
  readonly publicUrl?: string;
  readonly password?: string;
  readonly open?: boolean;
  readonly trustProxy?: string | true;
  readonly logLevel?: string;
  readonly metricsPort?: number;
  readonly metricsHost: string;
  readonly drainSeconds: number;
  readonly botThreads?: number;
}

const PRIVATE_RANGES = ["loopback", "linklocal", "uniquelocal"];

function readProxies(flag: ServeFlags["trustProxy"]): string[] {
  if (flag === undefined) return [];
  if (flag === true || /^(?:1|true|yes|on)$/i.test(flag)) return PRIVATE_RANGES;
  const ranges = flag.split(",").map((range) => range.trim());
  try {
    trustProxies(ranges);
    return ranges;
  } catch {
    throw new UsageError(`--trust-proxy takes addresses or ranges such as 10.0.0.0/8, not ${quote(flag)}.`);
  }
}

function readPublicUrl(flag: string | undefined): string | null {
  const base = flag === undefined ? null : baseOf(flag);
  if (flag !== undefined && base === null) {
    throw new UsageError(`--public-url takes an address such as https://cards.example.org, not ${quote(flag)}.`);
  }
  return base;
}

async function announce(own: string, shared: string | null, flags: ServeFlags, storage: string): Promise<void> {
  process.stdout.write(`One Card is at ${own}\n`);
  if (shared !== null) {
    process.stdout.write(`${flags.publicUrl === undefined ? "On your network" : "For others"} it is at ${shared}\n`);
  }
  if (flags.lan && shared !== null) {
    const { toString } = (await import("qrcode")).default;
    process.stdout.write(
      `${await toString(shared, { type: process.stdout.isTTY ? "terminal" : "utf8", small: true })}\n`,
    );
  } else if (flags.lan) {
    process.stderr.write("This computer is on no network, so no other device can reach it yet.\n");
  }
  if (!process.stderr.isTTY) return;
  const hint = shared === null && isLoopback(own) ? " Add --lan to play with phones on your network." : "";
  process.stderr.write(`Tables are stored in ${storage}. Ctrl-C stops the server.${hint}\n`);
}

/** Resolves at the first signal. A second one ends the process at once, as it would have without us. */
function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    const stop = (signal: NodeJS.Signals): void => {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve(signal);
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
}

function settingsOf(flags: ServeFlags): NodeSettings {
  const { port, lan = false, database, metricsPort, botThreads } = flags;
  return {
    host: flags.host ?? (lan ? "0.0.0.0" : "127.0.0.1"),
    port,
    lan,
    publicUrl: readPublicUrl(flags.publicUrl),
    proxies: readProxies(flags.trustProxy),
    data: flags.data ?? defaultDataFolder(),
    database,
    password: flags.password === "" ? undefined : flags.password,
    logLevel: flags.logLevel ?? (process.stderr.isTTY ? "warn" : "info"),
    metrics: metricsPort === undefined ? undefined : { host: flags.metricsHost, port: metricsPort },
    botThreads,
    limits: flags,
  };
}

export async function serve(flags: ServeFlags): Promise<void> {
  const settings = settingsOf(flags);
  const node = await launchNode(settings);
  const stopped = stopSignal();
  const own = ownUrl(settings, node.port);
  await announce(own, sharedUrl(settings, node.port), flags, node.storage);
  // Without a browser, the printed address is enough.
  if (flags.open)
    await (await import("open")).default(own).then(
      (child) => child.on("error", () => undefined),
      () => undefined,
    );
  const signal = await stopped;
  const problem = await node.stop({ signal, drainMs: signal === "SIGTERM" ? flags.drainSeconds * SECOND : 0 });
  if (problem !== null) process.stderr.write(`onecard: ${problem}\n`);
}

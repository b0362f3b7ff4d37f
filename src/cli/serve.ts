import { once } from "node:events";
import { quote } from "../engine/errors.ts";
import { baseOf, isLoopback, isPrivate } from "../protocol/links.ts";
import { ownUrl, sharedUrl, trustProxies } from "../server/addresses.ts";
import { launchNode, type NodeSettings } from "../server/launch.ts";
import { SECOND, type Limits } from "../host/limits.ts";
import { defaultDataFolder } from "../system/data-folder.ts";
import { UsageError } from "../system/usage.ts";
import { randomHex } from "../table/random.ts";
import type { OpenTables } from "../table/settings.ts";
import { share } from "./share.ts";

export interface ServeFlags extends Limits {
  readonly port: number;
  readonly host?: string;
  readonly lan?: boolean;
  readonly share?: boolean;
  readonly data?: string;
  readonly database?: string;
  readonly publicUrl?: string;
  readonly password?: string;
  readonly openTables?: OpenTables;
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
  const hint =
    shared === null && !flags.share && isLoopback(own) ? " Add --lan to play with phones on your network." : "";
  process.stderr.write(`Tables are stored in ${storage}. Ctrl-C stops the server.${hint}\n`);
}

/** Aborts at the first of these signals, which is its reason. A second one ends the process at once. */
function abortOn(signals: readonly NodeJS.Signals[]): AbortSignal {
  const controller = new AbortController();
  const stop = (signal: NodeJS.Signals): void => {
    for (const name of signals) process.off(name, stop);
    controller.abort(signal);
  };
  for (const name of signals) process.on(name, stop);
  return controller.signal;
}

/** Without a browser, the printed address is enough. */
async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  await open(url).then(
    (child) => child.on("error", () => undefined),
    () => undefined,
  );
}

/** A home network that also has a way in from outside may have strangers. */
function openTablesOf({ openTables, lan, share, publicUrl, trustProxy }: ServeFlags): OpenTables {
  const reachesOutside =
    share === true ||
    trustProxy !== undefined ||
    (publicUrl !== undefined && !isPrivate(readPublicUrl(publicUrl) ?? ""));
  return openTables ?? (!lan ? "off" : reachesOutside ? "public" : "household");
}

function settingsOf(flags: ServeFlags): NodeSettings {
  const { port, lan = false, database, metricsPort, botThreads } = flags;
  return {
    host: flags.host ?? (lan ? "0.0.0.0" : "127.0.0.1"),
    port,
    lan,
    publicUrl: readPublicUrl(flags.publicUrl),
    proxies: [...readProxies(flags.trustProxy), ...(flags.share ? ["loopback"] : [])],
    data: flags.data ?? defaultDataFolder(),
    database,
    password:
      flags.password !== undefined && flags.password !== "" ? flags.password : flags.share ? randomHex(6) : undefined,
    openTables: openTablesOf(flags),
    logLevel: flags.logLevel ?? (process.stderr.isTTY ? "warn" : "info"),
    metrics: metricsPort === undefined ? undefined : { host: flags.metricsHost, port: metricsPort },
    botThreads,
    limits: flags,
  };
}

export async function serve(flags: ServeFlags): Promise<void> {
  const settings = settingsOf(flags);
  const node = await launchNode(settings);
  // A tunnel must not outlive its terminal.
  const stopping = abortOn(["SIGTERM", "SIGINT", ...(flags.share ? (["SIGHUP"] as const) : [])]);
  const stopped = once(stopping, "abort");
  const own = ownUrl(settings, node.port);
  try {
    await announce(own, sharedUrl(settings, node.port), flags, node.storage);
    const page = flags.share ? await share(node, own, settings.password ?? "", stopping) : flags.open ? own : null;
    if (page !== null) await openBrowser(page);
    await stopped;
  } catch (error) {
    if (!stopping.aborted) throw error;
  } finally {
    const signal = String(stopping.reason ?? "failure");
    const problem = await node.stop({ signal, drainMs: signal === "SIGTERM" ? flags.drainSeconds * SECOND : 0 });
    if (problem !== null) process.stderr.write(`onecard: ${problem}\n`);
  }
}

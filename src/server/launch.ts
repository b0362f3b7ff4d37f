// Runs a node on a thread of its own, which is the one portable way to set a heap's sizes at launch.
import { on } from "node:events";
import { Worker, type ResourceLimits } from "node:worker_threads";
import { packagePath } from "../system/package-path.ts";
import { UsageError } from "../system/usage.ts";
import type { OpenTables } from "../table/settings.ts";
import type { Reach } from "./addresses.ts";
import type { Limits } from "../host/limits.ts";

/**
 * A table's state lives until its next move, which is just long enough to count as old. V8 lets such garbage reach four
 * times the live heap if that may grow to 2 GB, and 1.5 times under this limit. `--max-old-space-size` overrides it.
 */
const HEAP: ResourceLimits = {
  maxOldGenerationSizeMb: 768,
  maxYoungGenerationSizeMb: 12,
};

/** Plain data, since it crosses to the thread. */
export interface NodeSettings extends Reach {
  readonly port: number;
  readonly data: string;
  readonly database?: string;
  readonly password?: string;
  readonly openTables: OpenTables;
  /** The addresses and ranges of the proxies to believe. */
  readonly proxies: readonly string[];
  readonly logLevel: string;
  readonly metrics?: { readonly host: string; readonly port: number };
  readonly botThreads?: number;
  readonly limits: Partial<Limits>;
}

export interface Listening {
  readonly port: number;
  /** Where the tables are stored. */
  readonly storage: string;
}

/** The thread's first message, and its last if it couldn't close the database. `problem` is a sentence for the host. */
export type Report = Listening | { readonly problem: string };

/** A message to the thread. */
export type Instruction = Stop | { readonly publicUrl: string | null };

export interface Stop {
  readonly signal: string;
  /** How long to go on serving while the node says that it isn't ready. */
  readonly drainMs: number;
  /** Players are told not to wait for it. */
  readonly forGood?: boolean;
}

export interface LaunchedNode extends Listening {
  /** For an address that is known only once the node listens, as a tunnel's is. */
  setPublicUrl(publicUrl: string | null): void;
  /** Resolves once the node has stopped, to a sentence if it couldn't close the database. */
  stop(stop: Stop): Promise<string | null>;
}

/** Throws a `UsageError` if the node can't start. A later crash of the thread ends the process. */
export async function launchNode(settings: NodeSettings): Promise<LaunchedNode> {
  const thread = new Worker(packagePath("dist/node.worker.js"), { workerData: settings, resourceLimits: HEAP });
  const reports = on(thread, "message", { close: ["exit"] }) as AsyncIterableIterator<[Report], undefined>;
  const [first] = (await reports.next()).value ?? [];
  if (first === undefined) throw new Error("The server's thread ended without a word.");
  if ("problem" in first) throw new UsageError(first.problem);
  thread.on("error", (error) => {
    throw error;
  });
  return {
    ...first,
    setPublicUrl: (publicUrl) => thread.postMessage({ publicUrl } satisfies Instruction),
    async stop(stop) {
      thread.postMessage(stop);
      let problem: string | null = null;
      for await (const [report] of reports) if ("problem" in report) problem = report.problem;
      return problem;
    },
  };
}

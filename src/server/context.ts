import type { Logger } from "pino";
import type { Clock } from "../table/runner.ts";
import type { OpenTables } from "../table/settings.ts";
import type { Limits } from "./limits/limits.ts";
import type { Metrics } from "./monitoring.ts";
import type { Store } from "./storage/store.ts";

/** What every part of a node works with. */
export interface Context {
  readonly store: Store;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly openTables: OpenTables;
  readonly log: Logger;
  readonly metrics: Metrics;
  /** Logs and counts a failure. */
  readonly report: (error: unknown) => void;
  /** Aborted when the node starts to shut down. */
  readonly closing: AbortSignal;
}

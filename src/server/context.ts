import type { Logger } from "pino";
import type { Context } from "../host/ports.ts";
import type { Metrics } from "./monitoring.ts";
import type { Store } from "./storage/store.ts";

/** What every part of a node works with. */
export interface NodeContext extends Context {
  readonly store: Store;
  readonly log: Logger;
  readonly metrics: Metrics;
}

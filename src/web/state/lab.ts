import { workerClient } from "../platform/worker.ts";
import type { Lab } from "./practice.worker.ts";

const start = (): Worker => new Worker(new URL("./practice.worker.ts", import.meta.url), { type: "module" });

/** For judging moves. It remembers the round in play. */
export const askLab = workerClient<Lab>(start);
/** For what takes seconds, and is stopped when its page is left. */
export const askLabAtLeisure = workerClient<Lab>(start);

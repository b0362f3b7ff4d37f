import { workerClient } from "../platform/worker.ts";
import type { Lab } from "./practice.worker.ts";

const start = (): Worker => new Worker(new URL("./practice.worker.ts", import.meta.url), { type: "module" });

/** For what a player waits for. */
export const askLab = workerClient<Lab>(start);
/** For what takes seconds, so that it holds nothing else up. */
export const askLabAtLeisure = workerClient<Lab>(start);

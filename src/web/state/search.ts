import { workerClient } from "../platform/worker.ts";
import type { Search } from "./bots.worker.ts";

export const askSearch = workerClient<Search>(
  () => new Worker(new URL("./bots.worker.ts", import.meta.url), { type: "module" }),
);

// `npm run fuzz`: the same tests with a new seed and many more runs.
import { startVitest } from "vitest/node";

process.env.FUZZ_TIMES ??= "50";
await (await startVitest("test", ["tests/fuzz"], { watch: false })).close();

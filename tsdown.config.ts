import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "tsdown";

/** Each `name.worker.ts` that Node runs becomes `dist/name.worker.js`. */
const workers = ["src/cli", "src/server", "src/system", "src/terminal"].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".worker.ts"))
    .map((file): [string, string] => [basename(file, ".ts"), `${folder}/${file}`]),
);

export default defineConfig([
  {
    entry: { index: "src/index.ts", online: "src/online.ts" },
    platform: "neutral",
    dts: true,
    clean: ["dist/index.*", "dist/online.*", "dist/library"],
    outputOptions: { chunkFileNames: "library/[name]-[hash].js" },
    logLevel: "warn",
  },
  {
    entry: { cli: "src/cli/bin.ts", ...Object.fromEntries(workers) },
    platform: "node",
    target: "node20",
    fixedExtension: false,
    dts: false,
    clean: ["dist/cli.js", "dist/*.worker.js", "dist/commands"],
    outputOptions: { chunkFileNames: "commands/[name]-[hash].js" },
    onSuccess: () => writeFileSync("dist/help.txt", execFileSync(process.execPath, ["dist/cli.js", "help"])),
    logLevel: "warn",
  },
]);

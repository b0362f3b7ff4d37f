// Code is measured as it ships, in one bundle: calls from module to module are slower.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "tsdown";

export const FIRST_RELEASE = "18bfe94";
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Bundles a module into a folder of this name, and gives the bundle's URL. */
export async function bundle(entry: string, name: string, neverBundle: string[] = []): Promise<string> {
  const outDir = `${ROOT}.cache/bench/${name}`;
  await build({ config: false, entry, outDir, deps: { neverBundle }, dts: false, logLevel: "error" });
  return pathToFileURL(`${outDir}/${basename(entry, ".ts")}.mjs`).href;
}

/** The folder of an earlier commit's source and benchmarks. */
export function checkOut(commit: string): string {
  const folder = `${ROOT}.cache/bench/checkout`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-x"], {
    cwd: folder,
    input: execFileSync("git", ["archive", commit, "src", "bench"], { cwd: ROOT, maxBuffer: Infinity }),
  });
  return folder;
}

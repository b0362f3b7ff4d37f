// Cloudflare's tools, which are installed only when first needed, and the files that they deploy.
import { spawnSync, type SpawnSyncOptions, type SpawnSyncReturns } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { HASHED, pageAt, securityHeaders } from "../src/host/page.ts";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const TOOLS = join(ROOT, "deploy");
export const OUTPUT = join(ROOT, ".cache/cloudflare");
const ASSETS = join(OUTPUT, "assets");
export const BUNDLE = join(OUTPUT, "worker");

/** No telemetry, and no look for a newer version, which comes with the banner. */
const QUIET = { WRANGLER_SEND_METRICS: "false", WRANGLER_SEND_ERROR_REPORTS: "false", WRANGLER_HIDE_BANNER: "true" };

export class DeployError extends Error {}

export function installTools(): void {
  const installed = join(TOOLS, "node_modules/.package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(join(TOOLS, "package-lock.json")).mtimeMs)
    return;
  console.error("Installing Cloudflare's tools into deploy/node_modules.");
  const command = "npm ci --prefix . --ignore-scripts --no-audit --no-fund";
  if (spawnSync(command, { cwd: TOOLS, shell: true, stdio: ["ignore", 2, 2] }).status !== 0) {
    throw new DeployError("Cloudflare's tools could not be installed.");
  }
}

/** Throws a `DeployError` if it fails. Its errors go to the terminal, and so does its output unless that is piped. */
export function wrangler(
  args: readonly string[],
  { env, ...options }: SpawnSyncOptions = {},
): SpawnSyncReturns<string> {
  const run = spawnSync(process.execPath, [join(TOOLS, "node_modules/wrangler/bin/wrangler.js"), ...args], {
    cwd: ROOT,
    stdio: "inherit",
    ...options,
    env: { ...process.env, ...QUIET, ...env },
    encoding: "utf8",
  });
  if (run.status !== 0) throw new DeployError(`It stopped at: wrangler ${args.join(" ")}`);
  return run;
}

/** The built game as Cloudflare serves it, free of any quota. `address` is the site's, once that is known. */
export function writeAssets(address = "."): void {
  rmSync(ASSETS, { recursive: true, force: true });
  cpSync(join(ROOT, "dist/web"), ASSETS, { recursive: true });
  const page = join(ASSETS, "index.html");
  writeFileSync(page, pageAt(address, readFileSync(page, "utf8")));
  const headers = securityHeaders(true).map(([name, value]) => `  ${name}: ${value}\n`);
  writeFileSync(
    join(ASSETS, "_headers"),
    `/*\n${headers.join("")}${HASHED.folder}*\n  cache-control: ${HASHED.cacheControl}\n`,
  );
}

/** Builds all that would be deployed into `BUNDLE`, where the tests run it, and sends nothing anywhere. */
export function dryRun(): void {
  installTools();
  writeAssets();
  rmSync(BUNDLE, { recursive: true, force: true });
  wrangler(["deploy", "--dry-run", "--outdir", BUNDLE]);
  cpSync(ASSETS, join(BUNDLE, "assets"), { recursive: true });
}

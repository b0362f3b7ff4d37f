// Brings a checkout up to date: dependencies, the build and, with --browser, a browser for the tests.
// It runs before any package is installed, so it uses only Node itself.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findBrowser } from "./browser.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

function run(command) {
  // A global install hands its settings down, which would send this install elsewhere too.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|location|prefix|dry_run)$/i.test(name),
  );
  // What npm and the build print is progress, and `npm pack --json` needs stdout to itself.
  return spawnSync(command, { shell: true, stdio: ["inherit", 2, 2], env: Object.fromEntries(inherited) }).status === 0;
}

function mustRun(command) {
  if (run(command)) return;
  console.error(`Setting up failed at: ${command}`);
  process.exit(1);
}

function changedAt(path) {
  if (!existsSync(path)) return 0;
  const files = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }) : [];
  return Math.max(statSync(path).mtimeMs, ...files.map((file) => statSync(join(path, file)).mtimeMs));
}

function install() {
  const missing = !existsSync("node_modules/vite") || !existsSync("node_modules/tsdown");
  // `prepare` runs within an install, which has just seen to the lockfile.
  const outdated =
    !process.argv.includes("--prepare") &&
    changedAt("package-lock.json") > changedAt("node_modules/.package-lock.json") + 1000;
  if (missing || outdated) mustRun("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
}

function build() {
  const sources = ["src", "package.json", "vite.config.ts", "tsdown.config.ts"].map(changedAt);
  const outputs = ["dist/cli.js", "dist/index.js", "dist/web/index.html"].map(changedAt);
  if (Math.max(...sources) > Math.min(...outputs)) mustRun("npm run --silent build");
}

async function installBrowser() {
  const { chromium } = await import("@playwright/test");
  if (findBrowser() || existsSync(chromium.executablePath())) return;
  console.error("The tests need Chromium. Installing it.");
  const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  if (canUseApt && run("apt-get update -qq && apt-get install -y -qq chromium-headless-shell") && findBrowser()) return;
  mustRun("npx playwright install chromium");
}

/** On another Node npm silently leaves the bundler's binary out, and the bundler then blames the lockfile. */
function checkNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  console.error(
    `One Card needs Node 20.19, or 22.12 or later, and this is ${process.versions.node}: see https://nodejs.org`,
  );
  process.exit(1);
}

checkNode();
install();
build();
if (process.argv.includes("--browser")) await installBrowser();

// `npm run deploy`: puts the game on Cloudflare, or upgrades it there.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import qrcode from "qrcode";
import { randomHex } from "../src/table/random.ts";
import { DeployError, dryRun, installTools, OUTPUT, wrangler, writeAssets } from "./tools.ts";

const SECRET = "ONECARD_PASSWORD";
const ADDRESS_FILE = join(OUTPUT, "address");

interface Flags {
  readonly dryRun?: boolean;
  readonly newPassword?: boolean;
  readonly password?: string;
}

/** Wrangler signs in, and asks for an account and a subdomain, where it has to. Gives the site's address. */
function upload(address?: string): string {
  writeAssets(address);
  const report = join(OUTPUT, "report.jsonl");
  rmSync(report, { force: true });
  wrangler(["deploy"], { env: { WRANGLER_OUTPUT_FILE_PATH: report } });
  const lines = readFileSync(report, "utf8").trim().split("\n");
  const targets = lines.flatMap((line) => (JSON.parse(line) as { targets?: string[] }).targets ?? []);
  // A custom domain, which is listed as "cards.example.org (custom domain)", comes last.
  const [target] = /^[^\s*]+/.exec(targets.at(-1) ?? "") ?? [];
  if (target === undefined) throw new DeployError("The site has no address: turn workers_dev on in wrangler.jsonc.");
  return new URL(target.includes("://") ? target : `https://${target}`).origin;
}

/** Null if the site keeps the one that it has. */
function setPassword({ newPassword, password }: Flags): string | null {
  if (!newPassword && password === undefined) {
    const { stdout } = wrangler(["secret", "list"], { stdio: ["inherit", "pipe", "inherit"] });
    if (stdout.includes(`"${SECRET}"`)) return null;
  }
  const chosen = password?.trim() || randomHex(6);
  wrangler(["secret", "put", SECRET], { input: chosen, stdio: ["pipe", "ignore", "inherit"] });
  return chosen;
}

function whoMakesTables(address: string, password: string | null): string {
  if (password === null) return "Its tables and its password are kept. For a new one: npm run deploy -- --new-password";
  if (password === "off") return "Anyone can make tables there.";
  const page = `${address}/#/friends?${new URLSearchParams({ make: password }).toString()}`;
  return `Make a table, and get its link for your friends, at ${page}\nOnly you can make tables. Note the password, which can't be shown again: ${password}`;
}

async function deploy(flags: Flags): Promise<void> {
  installTools();
  const known = existsSync(ADDRESS_FILE) ? readFileSync(ADDRESS_FILE, "utf8") : undefined;
  const address = upload(known);
  // A link's preview in a chat app needs the address in the page.
  if (address !== known) upload(address);
  writeFileSync(ADDRESS_FILE, address);
  const password = setPassword(flags);
  console.log(`\nOne Card is at ${address}`);
  console.log(await qrcode.toString(address, { type: process.stdout.isTTY ? "terminal" : "utf8", small: true }));
  console.log(whoMakesTables(address, password));
}

const flags = new Command("npm run deploy --")
  .description("Puts the game on Cloudflare's free plan. Run again, it upgrades the site and keeps every table.")
  .option("--new-password", "replace the password that making a table takes with a random one")
  .option("--password <text>", 'set that password; with "off", anyone can make tables')
  .option("--dry-run", "build the deployment, and contact nobody")
  .parse()
  .opts<Flags>();

try {
  if (flags.dryRun) dryRun();
  else await deploy(flags);
} catch (error) {
  if (!(error instanceof DeployError)) throw error;
  console.error(`${error.message}\nRunning it again is safe.`);
  process.exitCode = 1;
}

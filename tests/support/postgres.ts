import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";

function output(command, ...args) {
  try {
    return execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();
  } catch {
    return "";
  }
}

function versionsIn(parent, prefix = "") {
  const names = existsSync(parent) ? readdirSync(parent).filter((name) => name.startsWith(prefix)) : [];
  return names.sort((a, b) => b.localeCompare(a, "en", { numeric: true })).map((name) => join(parent, name, "bin"));
}

const binaries = [
  ...(process.env.PATH ?? "").split(delimiter),
  ...versionsIn("/usr/lib/postgresql"),
  ...versionsIn("/opt/homebrew/opt", "postgresql"),
  ...versionsIn("/usr/local/opt", "postgresql"),
  output("pg_config", "--bindir"),
].find((folder) => folder && existsSync(join(folder, "initdb")) && existsSync(join(folder, "postgres")));

/** Whether to run what needs PostgreSQL. Without it, this says so, and in CI it fails. */
export function hasPostgres() {
  if (binaries) return true;
  if (process.env.CI) throw new Error("PostgreSQL's initdb and postgres were not found, and CI must not skip them.");
  process.stderr.write("Skipping what needs PostgreSQL: its initdb and postgres programs were not found.\n");
  return false;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return {};
  const user = output("id", "-u", "postgres") ? "postgres" : "nobody";
  return { uid: Number(output("id", "-u", user)), gid: Number(output("id", "-g", user)) };
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs one statement on a connection of its own, and returns the rows. */
export async function query(url, text, values = []) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A throwaway PostgreSQL on a free loopback port. It skips fsync unless `settings` has `fsync: "on"`. */
export async function startPostgres(settings = {}) {
  const folder = mkdtempSync(join(tmpdir(), "onecard-postgres-"));
  const user = owner();
  if (user.uid !== undefined) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const init = ["-D", folder, "-U", "onecard", "-A", "trust", "-E", "UTF8", "--no-sync"];
  await promisify(execFile)(join(binaries, "initdb"), init, options);

  const port = await freePort();
  const urlOf = (name) => `postgres://onecard@127.0.0.1:${port}/${name}`;
  const flags = Object.entries({
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    fsync: "off",
    ...settings,
  });
  let child;
  let exited;
  let databases = 0;

  async function start() {
    let log = "";
    child = spawn(join(binaries, "postgres"), ["-D", folder, ...flags.map(([name, value]) => `--${name}=${value}`)], {
      ...options,
      stdio: ["ignore", "ignore", "pipe"],
    });
    exited = once(child, "exit");
    child.stderr.on("data", (text) => (log = (log + text).slice(-2000)));
    while (!(await query(urlOf("postgres"), "select 1").catch(() => null))) {
      if (child.exitCode !== null || child.signalCode !== null) throw new Error(`PostgreSQL did not start: ${log}`);
      await sleep(50);
    }
  }

  /** `crash` stops without a checkpoint, so the next start recovers from the write-ahead log. */
  async function halt({ crash = false } = {}) {
    child.kill(crash ? "SIGQUIT" : "SIGINT");
    await exited;
  }

  function remove() {
    child.kill("SIGQUIT");
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }

  process.once("exit", remove);
  await start();
  return {
    pid: () => child.pid,
    /** The URL of a new, empty database. */
    async createDatabase() {
      const name = `site${++databases}`;
      await query(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
    /** `halt`, then `start`, is a restart: the same data on the same port. */
    halt,
    start,
    /** Stops for good, and deletes the data. */
    async stop() {
      await halt({ crash: true });
      process.off("exit", remove);
      remove();
    },
  };
}

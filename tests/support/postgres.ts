import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";
import { makeCertificate, needs, output } from "./needs.ts";
import { freePort } from "./processes.ts";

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

export const hasPostgres = () => needs("PostgreSQL's initdb and postgres", binaries);

/** PostgreSQL and PgBouncer refuse to run as root. */
export function owner() {
  if (process.getuid?.() !== 0) return {};
  const user = output("id", "-u", "postgres") ? "postgres" : "nobody";
  return { uid: Number(output("id", "-u", user)), gid: Number(output("id", "-g", user)) };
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
export async function startPostgres(settings = {}, parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "onecard-postgres-"));
  const user = owner();
  if (user.uid !== undefined) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const init = ["-D", folder, "-U", "onecard", "-A", "trust", "-E", "UTF8", "--no-sync"];
  await promisify(execFile)(join(binaries, "initdb"), init, options);

  const certificate = settings.ssl === "on" ? makeCertificate(folder, "server") : null;
  if (certificate && user.uid !== undefined) chownSync(certificate.key, user.uid, user.gid);

  const port = await freePort();
  const urlOf = (name) => `postgres://onecard@127.0.0.1:${port}/${name}`;
  const flags = Object.entries({
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    fsync: "off",
    ...(certificate && { ssl_cert_file: certificate.cert, ssl_key_file: certificate.key }),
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
    if (!(await answers())) throw new Error(`PostgreSQL did not start: ${log}`);
  }

  /** Resolves once it answers, or to false if it has exited. */
  async function answers() {
    while (!(await query(urlOf("postgres"), "select 1").catch(() => null))) {
      if (child.exitCode !== null || child.signalCode !== null) return false;
      await sleep(50);
    }
    return true;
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
    /** With `ssl: "on"`, the file of its self-signed certificate. */
    certificate: certificate?.cert,
    /** The URL of a new, empty database. */
    async createDatabase() {
      const name = `site${++databases}`;
      await query(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
    /** `halt`, then `start`, is a restart: the same data on the same port. */
    halt,
    start,
    answers,
    /** Stops for good, and deletes the data. */
    async stop() {
      await halt({ crash: true });
      process.off("exit", remove);
      remove();
    },
  };
}

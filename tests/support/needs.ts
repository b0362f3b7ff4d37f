import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Whether to run what needs this. Without it, this says so, and in CI it fails. */
export function needs(what, isThere, { evenInCi = false } = {}) {
  if (isThere) return true;
  if (process.env.CI && !evenInCi) throw new Error(`CI must not skip what needs ${what}.`);
  process.stderr.write(`Skipping what needs ${what}, which this machine lacks.\n`);
  return false;
}

/** The path of an installed program, if there is one. Debian keeps servers off a user's PATH. */
export function findProgram(name) {
  return [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** What a program prints; empty if it fails. */
export function output(command, ...args) {
  try {
    return execFileSync(command, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();
  } catch {
    return "";
  }
}

/** The files of a new self-signed certificate for this address. It needs openssl. */
export function makeCertificate(folder, name, address = "127.0.0.1") {
  const [cert, key] = [join(folder, `${name}.pem`), join(folder, `${name}.key`)];
  const kind = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1".split(" ");
  const subject = ["-subj", `/CN=${name}`, "-addext", `subjectAltName=IP:${address}`];
  execFileSync("openssl", [...kind, ...subject, "-out", cert, "-keyout", key], { stdio: "ignore" });
  return { cert, key };
}

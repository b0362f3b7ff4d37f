// What a database's URL asks for. pg's own parser reads it; this adds the default for TLS, and refuses what pg would ignore.
import type { ClientConfig } from "pg";
import { parse, toClientConfig } from "pg-connection-string";
import { failure, StorageError } from "./database.ts";

const SSL_MODES = ["disable", "prefer", "require", "no-verify", "verify-ca", "verify-full"];
const OWN_MACHINE = /^(?:\/.*|localhost|127(?:\.\d+){3}|::1)$/i;

/** libpq's demands that pg can't enforce: each parameter, its variable, and the values that demand nothing. */
const DEMANDS: readonly (readonly [parameter: string, variable: string, ...harmless: string[]])[] = [
  ["channel_binding", "PGCHANNELBINDING", "prefer", "disable"],
  ["gssencmode", "PGGSSENCMODE", "prefer", "disable"],
  ["sslcertmode", "PGSSLCERTMODE", "allow"],
  ["target_session_attrs", "PGTARGETSESSIONATTRS", "any"],
  ["ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION", "TLSv1", "TLSv1.1", "TLSv1.2"],
  ["require_auth", "PGREQUIREAUTH"],
  ["requirepeer", "PGREQUIREPEER"],
  ["requiressl", "PGREQUIRESSL", "0"],
  ["sslcrl", "PGSSLCRL"],
  ["sslcrldir", "PGSSLCRLDIR"],
];

/** The URL without its password, which may also be in the query. */
export function describeUrl(url: string): string {
  // A URL for a Unix socket has no host, which `URL` only allows if it has no user either.
  const parsable = [url, url.replace(/\/\/[^/]*@\//, "///")].find((form) => URL.canParse(form));
  if (parsable === undefined || !/^postgres(ql)?:\/\//.test(url)) {
    throw new StorageError(
      "The database must be a URL such as postgres://user:password@host/name, with any # / ? in the password percent-encoded.",
    );
  }
  const { protocol, username, host, pathname } = new URL(parsable);
  return `${protocol}//${username && `${username}@`}${host}${pathname}`;
}

function checkDemands(query: URLSearchParams, env: NodeJS.ProcessEnv): void {
  for (const [parameter, variable, ...harmless] of DEMANDS) {
    const value = query.get(parameter) ?? env[variable] ?? "";
    if (value === "" || harmless.includes(value)) continue;
    const name = query.has(parameter) ? parameter : variable;
    throw new StorageError(`One Card can't enforce ${name}=${value}: leave it out, and use sslmode=verify-full.`);
  }
  for (const variable of ["PGSSLROOTCERT", "PGSSLCERT", "PGSSLKEY"]) {
    const parameter = variable.slice(2).toLowerCase();
    if (!env[variable] || query.has(parameter)) continue;
    throw new StorageError(`One Card doesn't read ${variable}: put ${parameter} in the database's URL.`);
  }
  const mode = query.get("sslmode");
  if (mode !== null && !SSL_MODES.includes(mode)) {
    throw new StorageError(`sslmode must be one of ${SSL_MODES.join(", ")}.`);
  }
  if (query.get("sslrootcert") === "system") {
    throw new StorageError("For the authorities that Node trusts, give sslmode=verify-full and no sslrootcert.");
  }
  if (mode === "verify-ca" && !query.has("sslrootcert")) {
    throw new StorageError("sslmode=verify-ca needs sslrootcert, the file of the authority's certificate.");
  }
}

/** A database on another machine gets verified TLS, unless its URL asks for less. Throws a `StorageError`. */
export function readUrl(url: string, env = process.env): ClientConfig {
  const description = describeUrl(url);
  const query = new URLSearchParams(url.split(/\?(.*)/s)[1]);
  checkDemands(query, env);
  try {
    // `no-verify` is pg's own mode, which it doesn't know when it reads the others as libpq does.
    const useLibpqCompat = query.get("sslmode") !== "no-verify" && !query.has("uselibpqcompat");
    const config = toClientConfig(parse(url, { useLibpqCompat }));
    const host = [config.host, env.PGHOST].find(Boolean) ?? "localhost";
    const needsTls = !OWN_MACHINE.test(host) || /^(?:require|verify)/.test(env.PGSSLMODE ?? "");
    return { ...config, ssl: config.ssl ?? needsTls, enableChannelBinding: query.get("channel_binding") !== "disable" };
  } catch (error) {
    const { path } = error as NodeJS.ErrnoException;
    throw failure(path === undefined ? `use the database at ${description}` : `read ${path}`, error);
  }
}

/** What to put in the URL, if this is why a connection failed. */
export function tlsAdvice(error: unknown): string {
  const message = String(error);
  if (message.includes("does not support SSL")) return " To talk to it unencrypted, add sslmode=disable to its URL.";
  return /certificate/.test(message) ? " Name its authority's certificate with sslrootcert=<file> in its URL." : "";
}

// What version 0.1.0 left on each database when it was killed, with two tables in the middle of their second round.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { query } from "./postgres.ts";

const read = (name) => readFileSync(new URL(`../fixtures/site-1/${name}`, import.meta.url));

/** Its tables were last used long ago. */
export const KEEP_RELEASED_SITE = { ONECARD_KEEP_DAYS: "100000" };

/**
 * Puts it in an empty PostgreSQL database, or else in the folder. Returns its tables as `{ id, players }`. A player has a
 * `name`, a `token`, and the acknowledged moves that they `sent`, as `[round, index, move]`.
 */
export async function restoreReleasedSite({ data, database }) {
  if (database) await query(database, String(gunzipSync(read("postgres.sql.gz"))));
  else
    for (const name of ["onecard.db", "onecard.db-wal"])
      writeFileSync(join(data, name), gunzipSync(read(`${name}.gz`)));
  return JSON.parse(read("tables.json"))[database ? "postgres" : "sqlite"];
}

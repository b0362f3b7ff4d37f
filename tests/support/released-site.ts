// What each release left on each database when it was killed, with two tables in the middle of their second round.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { query } from "./postgres.ts";

/** The fixtures' numbers: 1 is from version 0.1.0, and 2 from 0.2.0. */
export const RELEASES = [1, 2];

const read = (release, name) => readFileSync(new URL(`../fixtures/site-${release}/${name}`, import.meta.url));

export const releasedFile = (release, name) => gunzipSync(read(release, `${name}.gz`));

/** Each is `{ id, players }`. A player has a `name`, a `token`, and the acknowledged moves that they `sent`, as `[round, index, move]`. */
export const releasedTables = (release, engine) => JSON.parse(read(release, "tables.json"))[engine];

/** Puts it in an empty PostgreSQL database, or else in the folder, and returns its tables. */
export async function restoreReleasedSite({ data, database }, release = RELEASES.at(-1)) {
  if (database) await query(database, String(releasedFile(release, "postgres.sql")));
  else
    for (const name of ["onecard.db", "onecard.db-wal"]) writeFileSync(join(data, name), releasedFile(release, name));
  return releasedTables(release, database ? "postgres" : "sqlite");
}

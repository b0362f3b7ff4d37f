import { join } from "node:path";
import { isObject } from "../engine/errors.ts";
import { sha256Hex } from "../engine/shuffle.ts";
import { UsageError } from "../system/usage.ts";
import { cleanText, sameName } from "../table/names.ts";
import { randomHex } from "../table/random.ts";
import { filesIn, readIfThere, setAside, writePrivately } from "./data-files.ts";

const TOKEN_FORMAT = 1;

export interface TokenFile {
  readonly path: string;
  /** The name that the table was joined under. */
  readonly name: string;
  readonly token: string;
}

function read(path: string): TokenFile | null {
  const text = readIfThere(path);
  let kept: unknown = null;
  try {
    kept = JSON.parse(text);
  } catch {
    // A file that isn't JSON is set aside below.
  }
  if (isObject(kept) && typeof kept.format === "number" && kept.format > TOKEN_FORMAT) {
    throw new UsageError(`Your place at this table was kept by a newer version of One Card, in ${path}.`);
  }
  if (isObject(kept) && typeof kept.name === "string" && typeof kept.token === "string") {
    return { path, name: kept.name, token: kept.token };
  }
  process.stderr.write(`The file that kept your place was damaged, and is set aside as ${setAside(path)}\n`);
  return null;
}

/** This user's tokens for one table. They are filed under the server's address too, so no other server is ever sent one. */
export class Tokens {
  readonly #folder: string;

  constructor(dataFolder: string, link: string) {
    this.#folder = join(dataFolder, "terminal", "tables", sha256Hex(link).slice(0, 32));
  }

  /** The token for this name; without a name, the latest. */
  find(name?: string): TokenFile | undefined {
    return filesIn(this.#folder)
      .flatMap(({ path }) => read(path) ?? [])
      .find((kept) => name === undefined || sameName(kept.name, cleanText(name)));
  }

  keep(name: string, token: string): TokenFile {
    const kept = { name: cleanText(name), token };
    const path = join(this.#folder, `${randomHex(6)}.json`);
    try {
      writePrivately(path, JSON.stringify({ format: TOKEN_FORMAT, ...kept }));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      process.stderr.write(`${error.message} You can play, but your place will not be kept for you to come back.\n`);
    }
    return { path, ...kept };
  }
}

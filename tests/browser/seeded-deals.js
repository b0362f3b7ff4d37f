// Preloaded into a process under test, with NODE_OPTIONS=--import. The secrets that make its deals then come
// from the seed in the file DEAL_SEED_FILE, and start over when that changes. The product has no such switch.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

let last = { seed: "", count: 0 };

const random = crypto.getRandomValues.bind(crypto);

crypto.getRandomValues = (bytes) => {
  const seed = readFileSync(process.env.DEAL_SEED_FILE, "utf8");
  last = { seed, count: seed === last.seed ? last.count + 1 : 0 };
  // A secret has 32 bytes. A table's id is shorter, and must not repeat.
  if (bytes.length < 32) return random(bytes);
  bytes.set(createHash("shake256", { outputLength: bytes.length }).update(`${seed}:${last.count}`).digest());
  return bytes;
};

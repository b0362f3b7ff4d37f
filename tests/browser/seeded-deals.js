// Preloaded into a process under test, with NODE_OPTIONS=--import. The secrets and nonces that make its deals then come
// from the seed in the file DEAL_SEED_FILE, and start over when that changes. The product has no such switch.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

let last = { seed: "", count: 0 };

crypto.getRandomValues = (bytes) => {
  const seed = readFileSync(process.env.DEAL_SEED_FILE, "utf8");
  last = { seed, count: seed === last.seed ? last.count + 1 : 0 };
  bytes.set(createHash("shake256", { outputLength: bytes.length }).update(`${seed}:${last.count}`).digest());
  return bytes;
};

// Seeded bad input: something valid, with one part swapped for what tends to break parsers or make them slow.
import { Rng } from "../../src/bots/rng.ts";

export const pick = (rng, list) => list[rng.below(list.length)];

/** Each is repeated to make a long run. */
const UNITS = [
  ...["\u0301", "\u0316", "\u0344", "\u0f73", "\u1100", "\u1161", "각", "\ufdfa", "İ", "ß", "🃏", "♠", "\ufffd"],
  ...["\ud800", "\udc00", "\u200b", "\u200d", "\u202e", "\u3164", "\ufeff", "\u00a0", "\0", "\x1b[2J"],
  ...[" ", "\t", "\r", "\n", "\r\n", "\n ", "a", "0", "9", ".", ",", ":", ": ", "-", "- ", "? ", "!", ">", "=", "_"],
  ...[
    "[",
    "]",
    "{",
    "}",
    "{a: ",
    '{"a":',
    '"',
    "'",
    "“",
    "\\",
    "/",
    "//",
    "/*",
    "#",
    "%",
    "%23",
    "%cc%81",
    "@",
    ";q=0",
  ],
  ...[
    "&a ",
    "*a ",
    "!!map ",
    "|\n",
    "---\n",
    "a:\n ",
    "5H ",
    "5H,",
    "10",
    "7H>S",
    "0: ",
    "a#/t/",
    "xn--",
    "127.0.0.1,",
  ],
];

const WORDS = ["__proto__", "constructor", "toString", "valueOf", "toJSON", "length", "then", "hasOwnProperty", ""];
const SCALARS = ["null", "true", "0", "-0", "-1", "0.5", "1e999", "4294967296", "9007199254740993", '""', "[]", "{}"];
const ODD_OBJECTS = [
  '{"toString":1}',
  '{"toString":1,"valueOf":1}',
  '[{"toString":null}]',
  '{"toJSON":1}',
  '{"length":1e9}',
  '{"then":1}',
  '{"__proto__":{"toString":1}}',
  '{"constructor":{"prototype":null}}',
  '{"_placeholder":true,"num":0}',
];

/** Mostly small, since that is quick to try, and sometimes all that is allowed. */
export function anySize(rng, most) {
  return rng.below(6) === 0 ? most : 1 + rng.below(2 ** rng.below(Math.log2(most)));
}

/** About `size` bytes as UTF-8: one or two long runs, or a jumble. */
export function oddText(rng, size) {
  const run = (unit, bytes) => unit.repeat(Math.ceil(bytes / Buffer.byteLength(JSON.stringify(unit).slice(1, -1))));
  const [first, second] = [pick(rng, UNITS), pick(rng, UNITS)];
  return pick(rng, [
    () => pick(rng, WORDS),
    () => `${second}${run(first, size)}a`,
    () => `a${run(first, size / 2)}${run(second, size / 2)}`,
    // Marks out of their canonical order make normalisation quadratic.
    () => `a${run("\u0301", size / 2)}${run("\u0316", size / 2)}`,
    () => run(first + second, size),
    () => Array.from({ length: Math.ceil(size / 4) }, () => pick(rng, UNITS)).join(""),
  ])();
}

/** JSON text of about `size` bytes at most. It is text, since `JSON.stringify` can't nest so deep. */
export function oddJson(rng, size) {
  const many = (bytesEach, item) => Array.from({ length: Math.ceil(size / bytesEach) }, (_, n) => item(n)).join();
  const nested = (open, close) => `${open.repeat(size / (open.length + 1))}0${close.repeat(size / (open.length + 1))}`;
  const item = pick(rng, ['"5H"', '"A"', "2", "{}", "[]", '"0: draw"']);
  return pick(rng, [
    () => pick(rng, SCALARS),
    () => pick(rng, ODD_OBJECTS),
    () => JSON.stringify(oddText(rng, size)),
    () => JSON.stringify(oddText(rng, size)),
    () => `{${JSON.stringify(oddText(rng, size))}:1}`,
    () => nested("[", "]"),
    () => nested('{"a":', "}"),
    () => `[${many(item.length + 1, () => item)}]`,
    () => `{${many(9, (n) => `"k${n.toString(36)}":0`)}}`,
    () => `{${many(10, (n) => `"${n * 7}":0`)}}`,
    () => "9".repeat(size),
  ])();
}

/** The value as JSON, with one part of it replaced, renamed, added or left out. */
export function spoilJson(rng, value, size) {
  const isLeaf = typeof value !== "object" || value === null || Object.keys(value).length === 0;
  if (isLeaf || rng.below(12) === 0) {
    return typeof value === "string" && rng.below(2) === 0
      ? JSON.stringify(spoilText(rng, value, size))
      : oddJson(rng, size);
  }
  const parts = Object.entries(value).map(([key, inner]) => [JSON.stringify(key), JSON.stringify(inner), inner]);
  const index = rng.below(parts.length);
  const change = rng.below(12);
  if (change === 0) parts.splice(index, 1);
  else if (change === 1) parts.push([JSON.stringify(pick(rng, WORDS)), oddJson(rng, size)]);
  else if (change === 2) parts[index][0] = JSON.stringify(oddText(rng, size));
  else parts[index][1] = spoilJson(rng, parts[index][2], size);
  return Array.isArray(value)
    ? `[${parts.map(([, json]) => json).join()}]`
    : `{${parts.map(([key, json]) => `${key}:${json}`).join()}}`;
}

/** The text, with odd text put in somewhere, perhaps in place of a part or of the rest. */
export function spoilText(rng, text, size) {
  const at = rng.below(text.length + 1);
  const rest = pick(rng, [at, at, at + 1, at + rng.below(10), text.length]);
  return `${text.slice(0, at)}${rng.below(8) === 0 ? "" : oddText(rng, size)}${text.slice(rest)}`;
}

/** The text as a file: usually UTF-8, and sometimes in another encoding or damaged. */
export function asFile(rng, text) {
  const bytes = pick(rng, [
    ...Array(5).fill(() => Buffer.from(text)),
    () => Buffer.from(text, "latin1"),
    () => Buffer.from(`\ufeff${text}`, "utf16le"),
    () => Buffer.from(text, "utf16le"),
  ])();
  if (rng.below(10) === 0 && bytes.length > 0) bytes[rng.below(bytes.length)] = rng.below(256);
  return bytes;
}

/** `npm run fuzz` multiplies the runs, and picks a new seed unless `FUZZ_SEED` gives one. */
const TIMES = Number(process.env.FUZZ_TIMES ?? 1);
export const IS_LONG = TIMES > 1;
const SEED = process.env.FUZZ_SEED ?? (IS_LONG ? `${Date.now()}` : "1");

/** Calls `attempt` with a generator for each run. What it throws is reported once for each kind, with its seed. */
export async function fuzz(name, runs, attempt) {
  const findings = new Map();
  for (let run = 0; run < runs * TIMES; run++) {
    try {
      await attempt(new Rng(`${SEED}:${name}:${run}`));
    } catch (error) {
      const kind = String(error.message).slice(0, 40);
      if (!findings.has(kind))
        findings.set(kind, `FUZZ_SEED=${SEED}, run ${run}: ${String(error.stack).slice(0, 700)}`);
    }
  }
  if (findings.size > 0) throw new Error([...findings.values()].slice(0, 8).join("\n\n"));
}

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { parseRecord, verifyRecord } from "../../src/index.ts";
import { lacksPython } from "../support/python.ts";

const example = (name) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));

test("the text match is played to its end, and answers what is typed", () => {
  const args = [example("text-match.js"), "mau-mau", "en", "test"];
  const output = execFileSync(process.execPath, args, { input: "banana\npass\nhint\n1\n", encoding: "utf8" });
  expect(output).toMatch(/"banana"[^]*Chance of winning[^]*The match goes to: \w/);
  expect(verifyRecord(parseRecord(/\{.*/.exec(output)[0])).ok).toBe(true);
}, 60_000);

test.skipIf(lacksPython)(
  "the Python learner learns to beat random",
  () => {
    const output = execFileSync("python3", [example("learner.py"), "600"], { encoding: "utf8" });
    expect(Number(/Won ([\d.]+)%/.exec(output)[1])).toBeGreaterThan(55);
  },
  120_000,
);

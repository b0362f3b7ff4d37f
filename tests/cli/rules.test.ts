import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { resolveRules } from "../../src/index.ts";
import { onecard } from "../support/cli.ts";

const FILE = fileURLToPath(new URL("../fixtures/rules-format-1.json", import.meta.url));

test("a rule file is told by its name, what it changes, and then in full", async () => {
  const { code, stdout } = await onecard(["rules", "--rules", FILE]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Mummon säännöt\n\nWhat differs from Pesten\n- 10♥: Attacks for 3 cards\.\n/);
  expect(stdout).toContain("\nWinning\n");
});

test("the language is the system's unless --lang names one", async () => {
  const env = { LC_ALL: "ko_KR.UTF-8" };
  expect((await onecard(["rules", "--rules", "korean"], { env })).stdout).toContain("“원카드!”");
  expect((await onecard(["rules", "--rules", "pesten", "--lang", "nl"], { env })).stdout).toContain("8 (Acht wacht)");
});

test("--json prints the resolved rules, which are a rule file themselves", async () => {
  const { stdout } = await onecard(["rules", "--rules", "korean", "--json"]);
  expect(JSON.parse(stdout)).toEqual(resolveRules("korean"));
  expect((await onecard(["rules", "--rules", "-"], { input: stdout })).stdout).toMatch(/^Korean\n\nThe deal\n/);
});

test("a name can't steer the terminal", async () => {
  const { stdout } = await onecard(["rules", "--rules", "-"], { input: '{"name": "a\\u001b[2Jb"}' });
  expect(stdout).toMatch(/^a\[2Jb\n/);
});

test.each([
  [["--rules", "pestn"], 'did you mean "pesten"'],
  [["--rules", "gone.yaml"], "no such file"],
  [["--lang", "xx"], "en, ko, nl, fi, de"],
])("%j gets one sentence and exit code 2", async (args, cause) => {
  const { code, stdout, stderr } = await onecard(["rules", ...args]);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^onecard: .*\n$/);
  expect(stderr).toContain(cause);
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { PRESET_NAMES, resolveRules } from "../../src/index.ts";
import { onecard, scratchFolder } from "../support/cli.ts";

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

test("warnings go to standard error, and change neither the output nor the exit code", async () => {
  const input = "preset: pesten\nanswers: {8: [8]}";
  const { code, stdout, stderr } = await onecard(["rules", "--rules", "-", "--json"], { input });
  expect([code, JSON.parse(stdout).answers]).toEqual([0, { 8: ["8"] }]);
  expect(stderr).toMatch(/^onecard: warning: standard input:2: .*"skipAnswer: true"\.\n$/);
});

test.each(["rules", "play"])("%s tells every mistake, with its line, in the player's language", async (command) => {
  const file = join(scratchFolder(), "oma.yaml");
  writeFileSync(file, "attackCap: veel\npreset: pesten\nkleur: rood");
  const { code, stderr } = await onecard([command, "--rules", file], { env: { LC_ALL: "nl_NL.UTF-8" } });
  expect(code).toBe(2);
  expect(stderr).toMatch(
    /^onecard: .*:1: “attackCap: veel”: Bij “Grens aan aanvallen” .*\n.*:3: “kleur: rood”: Er is geen/,
  );
});

test("a record gives the rules of its round", async () => {
  const record = fileURLToPath(new URL("../fixtures/records/format-1.json", import.meta.url));
  const { code, stdout, stderr } = await onecard(["rules", "--rules", record, "--json"]);
  expect([code, JSON.parse(stdout)]).toEqual([0, resolveRules(JSON.parse(readFileSync(record, "utf8")).rules)]);
  expect(stderr).toContain("the record of a round");
});

test("--options lists each option, effect and part by its key and its name", async () => {
  const { stdout } = await onecard(["rules", "--options", "--rules", "pesten", "--lang", "nl"]);
  for (const option of Object.keys(resolveRules()).slice(1)) expect(stdout).toMatch(new RegExp(`^${option} \\(`, "m"));
  expect(stdout).toContain("callPenalty (Laatste kaart roepen): 2\n");
  expect(stdout).toMatch(/^- swap \(Kaarten ruilen\): .*\{who: chosen \| next \| previous\}$/m);
});

test("--compare tells two rule sets apart", async () => {
  const { stdout } = await onecard(["rules", "--rules", "yksi-kortti", "--compare", "classic"]);
  expect(stdout).toMatch(/^2 differences\n[^]*- Yksi kortti: You may play several cards/);
});

test("the help names every preset, and a wrong format is told every right one", async () => {
  const { stdout } = await onecard(["rules", "--help"]);
  expect(PRESET_NAMES.filter((preset) => !stdout.includes(`${preset},`))).toEqual([]);
  const { stderr } = await onecard(["rules", "--rules", "-", "--lang", "nl"], { input: "format: 0" });
  expect(stderr).toContain("1 of 2");
});

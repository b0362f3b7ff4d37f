// The manual's walk-throughs, run as they are written in a folder that has a copy of the examples.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { CLI, scratchFolder } from "../support/cli.ts";
import { pythonWithGymnasium } from "../support/python.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const python = pythonWithGymnasium();

function newFolder() {
  const folder = scratchFolder();
  for (const name of ["examples", "python"]) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  for (const name of ["bin", "node_modules"]) mkdirSync(join(folder, name));
  symlinkSync(ROOT, join(folder, "node_modules/onecard"));
  writeFileSync(join(folder, "bin/onecard"), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 });
  return folder;
}

/** What each of the section's shell and Python blocks prints. */
function walkThrough(page, title, folder = newFolder()) {
  const [section] = new RegExp(`^## Walk-through: ${title}[^]*?^## `, "m").exec(readFileSync(join(ROOT, page), "utf8"));
  // pip installs the package with what the machine has, and fetches nothing.
  const offline = { PIP_NO_INDEX: "1", PIP_NO_BUILD_ISOLATION: "0" };
  const env = { ...process.env, ...offline, PATH: join(folder, "bin") + delimiter + process.env.PATH };
  return [...section.matchAll(/```(sh|python)\n([^]*?)```/g)].map(([, language, code]) =>
    execFileSync(language === "sh" ? "sh" : "python3", [language === "sh" ? "-ec" : "-c", code], {
      cwd: folder,
      env,
      encoding: "utf8",
    }),
  );
}

test("the chat bot plays a match of 101 to its end, in Korean", () => {
  const [output] = walkThrough("docs/library.md", "a chat bot");
  expect(output).toMatch(/\(탈락\).*\(탈락\).*경기에서 우승했어요/);
  expect(output.replace(/Mina|Ada|Bo/g, "")).not.toMatch(/[a-z]{3}/);
}, 60_000);

test("the designer gets a verdict, a spreadsheet and a chart", () => {
  const folder = newFolder();
  const [output] = walkThrough("docs/lab.md", "does a cap", folder);
  expect(output).toMatch(/^With 2 players, attackCap=10 against attackCap=0: a round is shorter/m);
  expect(output).toMatch(/no difference shown[^]*^Rounds in a match/m);
  expect(readFileSync(join(folder, "cap.csv"), "utf8")).toMatch(/^classic,change in length,mean,-[\d.]+,.*,2,10$/m);
  expect(readFileSync(join(folder, "cap.svg"), "utf8")).toContain(">6 players, attackCap=20<");
}, 60_000);

test.runIf(python)(
  "the student's bot learns to beat random, and bots are ranked",
  () => {
    const folder = newFolder();
    execFileSync(python, ["-m", "venv", "--system-site-packages", "--without-pip", folder]);
    const [learnt, reward, ranked] = walkThrough("docs/lab.md", "training a bot", folder);
    expect(Number(/Won ([\d.]+)%/.exec(learnt)[1])).toBeGreaterThan(54);
    expect(reward).toMatch(/^-?1\.0\n$/);
    expect(ranked).toMatch(/^normal is stronger than greedy/m);
  },
  180_000,
);

test.runIf(python)(
  "the Python package passes its tests, and Gymnasium's checker",
  () => {
    const options = { cwd: join(ROOT, "python"), stdio: "pipe" };
    expect(() => execFileSync(python, ["-m", "unittest", "discover", "tests"], options)).not.toThrow();
  },
  120_000,
);

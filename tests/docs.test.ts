import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import * as library from "../src/index.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const read = (page) => readFileSync(join(root, page), "utf8");
const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const examplesIn = (page) => [...read(page).matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);

/** Runs an example against the built package, which it imports by name. `a; // => b` is checked. */
function run(code) {
  const checked = code.replace(/^(.+); \/\/ => (.+)$/gm, "assert.deepEqual($1, $2);");
  const input = `import assert from "node:assert/strict";\n${checked}`;
  return execFileSync(process.execPath, ["--input-type=module"], { cwd: root, input, encoding: "utf8" });
}

test("the README's example plays a whole game", () => {
  const output = run(examplesIn("README.md")[0]);
  expect(output.match(/^seat \d/gm).length).toBeGreaterThan(10);
  expect(output).toMatch(/places:.*1/);
});

test.each(examplesIn("docs/library.md").map((code, index) => [index + 1, code]))(
  "library example %i gives the results it shows",
  (_, code) => {
    expect(code).toContain("// =>");
    run(code);
  },
);

test("the library's page names everything it exports", () => {
  const page = read("docs/library.md");
  expect(Object.keys(library).filter((name) => !new RegExp(`\\b${name}\\b`).test(page))).toEqual([]);
});

test.each(pages)("the links in %s lead somewhere", (page) => {
  const anchorsOf = (file) =>
    [...read(file).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const targets = [...read(page).matchAll(/\]\((?!\w+:)([^)]+)\)|src="([^"]+)"/g)].map((match) => match[1] ?? match[2]);
  const broken = targets.filter((target) => {
    const [path, anchor] = target.split("#");
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, file)) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken).toEqual([]);
});

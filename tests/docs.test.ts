import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import * as main from "../src/index.ts";
import * as online from "../src/online.ts";

const library = { ...main, ...online };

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

const sources = execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard"], {
  cwd: root,
  encoding: "utf8",
})
  .split("\n")
  .filter((file) => /^(?!docs|tests|README|package-lock|.*\.(png|po)$)./.test(file) && existsSync(join(root, file)));
const code = sources.map(read).join("\n");
const wordsInCode = new Set(code.match(/\w+/g));
const declared = new Set(
  [...code.matchAll(/^export (?:async )?(?:function\*?|class|const) (\w+)/gm)].map(([, name]) => name),
);
const fields = new Set(
  [...code.matchAll(/^ +(?:readonly |get |async )?(\w+)(?:\??:|\(.*\): )/gm)].map(([, name]) => name),
);
/** A variable such as ONECARD_NAME_LENGTH is made from a setting's name. */
const inCode = (name) =>
  name.startsWith("ONECARD_") && !wordsInCode.has(name)
    ? name
        .slice(8)
        .toLowerCase()
        .replace(/_(.)/g, (_, letter) => letter.toUpperCase())
    : name;
/** These pages are for those who work on the code, and may name what is not exported. */
const INTERNAL = ["docs/architecture.md", "docs/languages.md"];

test.each(pages)("every name that %s gives is there", (page) => {
  const text = read(page);
  const spans = [...text.replace(/```[^]*?```/g, "").matchAll(/`([^`\n]+)`/g)].map(([, span]) => span);
  const all = (pattern) => spans.flatMap((span) => pattern.exec(span)?.[1] ?? []);
  // What is called, and what is spelt as only a name in code is: camelCase, CamelCase or CONSTANT_CASE.
  const names = [...all(/^(?:await |new )?(\w+)\(/), ...all(/^([A-Za-z][a-z]+[A-Z]\w*|[A-Z]+_[A-Z_]+)$/)];
  const needsExport = (name) => !INTERNAL.includes(page) && declared.has(name) && !fields.has(name);
  const imported = [...text.matchAll(/import \{([^}]+)\} from "onecard(\/online)?"/g)].flatMap(([, list, path]) =>
    list.match(/\w+/g).filter((name) => !(name in (path ? online : main))),
  );
  const { scripts } = JSON.parse(read("package.json"));
  expect({
    unknown: names.filter((name) => !wordsInCode.has(inCode(name))),
    unexported: [...names.filter((name) => needsExport(name) && !(name in library)), ...imported],
    files: all(/^((?:src|tests|bench|scripts|examples)\/[\w./-]+)$/).filter((file) => !existsSync(join(root, file))),
    scripts: [...text.matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name).filter((name) => !(name in scripts)),
    flags: [...text.matchAll(/\bonecard [a-z]+ [^`|\n]*/g)]
      .flatMap(([command]) => command.match(/ --[a-z-]+/g) ?? [])
      .filter((flag) => !code.includes(flag.trim())),
  }).toEqual({ unknown: [], unexported: [], files: [], scripts: [], flags: [] });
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

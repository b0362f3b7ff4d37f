import { readdirSync, readFileSync } from "node:fs";
import { Linter } from "eslint";
import es from "eslint-plugin-es-x";
import { expect, test } from "vitest";
import { NEWER_LANGUAGE } from "../../scripts/oldest-browsers.js";

const SITE = new URL("../../dist/web/", import.meta.url);

function built(extension) {
  const names = readdirSync(SITE, { recursive: true }).filter((name) => name.endsWith(extension));
  expect(names.length).toBeGreaterThan(0);
  return names.map((name) => ({ name, text: readFileSync(new URL(name, SITE), "utf8") }));
}

/** Built code has no types, so any method of such a name counts. */
function newerThanOldest(text) {
  const config = {
    languageOptions: { ecmaVersion: 2022 },
    plugins: { "es-x": es },
    settings: { "es-x": { aggressive: true } },
    rules: { ...NEWER_LANGUAGE, "es-x/no-class-static-block": "error" },
  };
  return new Linter()
    .verify(text, config)
    .map(({ line, column }) => text.split("\n")[line - 1].slice(column - 1, column + 24));
}

test("the built scripts, with their dependencies and workers, are in a language that iOS 15.4 has", () => {
  expect(newerThanOldest("a.toSorted(); /(?<=a)b/; class A { static {} }")).toHaveLength(3);
  const found = built(".js").flatMap(({ text }) => newerThanOldest(text));
  // yaml tries these lookbehinds, and has a fallback for each.
  const tried = ["(^|(?<!", "(?<![ \t])[ \t]+$", "^[ \t]+|(?<![ \t])"];
  expect(found.filter((code) => !tried.some((pattern) => code.startsWith(`RegExp(\`${pattern}`)))).toEqual([]);
});

test("the built styles have no nesting, range queries or light-dark()", () => {
  const newer = /&|@media[^{]*[<>]|light-dark\(/g;
  expect(built(".css").flatMap(({ text }) => text.replace(/url\(.*?\)/g, "").match(newer) ?? [])).toEqual([]);
});

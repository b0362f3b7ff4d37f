import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";

test("the build's check names each missing or faulty message, and fails", () => {
  const root = scratchFolder();
  const catalogue = {
    en: { wins: "{{name}} wins", cards_one: "a card", cards_other: "{{count}} cards" },
    ko: { wins: "{{name}}이 이겼어요", cards_other: "{{count}}장" },
    nl: { wins: "{{name}} wint", cards_other: "{{count}} kaarten" },
    fi: { wins: "{{nimi}} voittaa", cards_one: "kortti", cards_other: "{{count}} korttia" },
    de: { wins: "{{name, genitive}} Sieg", cards_one: "eine Karte", cards_other: "{{count}} Karten", old: "alt" },
  };
  mkdirSync(join(root, "sample"));
  writeFileSync(join(root, "package.json"), '{"type": "module"}');
  for (const [language, messages] of Object.entries(catalogue)) {
    writeFileSync(join(root, "sample", `${language}.ts`), `export default ${JSON.stringify(messages)};`);
  }

  const args = ["--import", "tsx", "scripts/check-catalogues.ts", root];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr.split("\n").filter((line) => line.startsWith("sample/"))).toEqual([
    `sample/ko.ts: "wins" needs the particle 이 as its placeholder's format`,
    'sample/nl.ts: "cards_one" is missing',
    'sample/fi.ts: "wins" needs the placeholders: name',
    'sample/de.ts: "wins" has the unknown format "genitive"',
    'sample/de.ts: "old" is not an English message',
  ]);
});

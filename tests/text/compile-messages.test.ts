import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GAME_MESSAGES } from "../../src/text/compiled/game.ts";
import { LANGUAGES } from "../../src/text/languages.ts";
import { scratchFolder } from "../support/cli.ts";

test("the build names each missing or faulty message, and fails", () => {
  const root = scratchFolder();
  const cards = "{count, plural, one {a card} other {{count} cards}}";
  const files = {
    en: { wins: "{name} wins", cards },
    ko: { wins: "{name}이 이겼어요", cards: "{count, particle, 장}" },
    nl: { wins: "", cards: "{count, plural, other {{count} kaarten}}" },
    fi: { wins: "{nimi} voittaa", cards },
    de: { wins: "{name, genitive} Sieg", cards: "{count Karten", old: "alt" },
  };
  for (const [language, messages] of Object.entries(files)) {
    const entries = Object.entries(messages).map(([key, message]) => `msgid "sample.${key}"\nmsgstr "${message}"\n`);
    mkdirSync(join(root, language));
    writeFileSync(join(root, language, "sample.po"), entries.join("\n"));
  }

  const args = ["--import", "tsx", "scripts/compile-messages.ts", root, join(root, "compiled")];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr.split("\n").filter((line) => /^(ko|nl|fi|de|en):/.test(line))).toEqual([
    'ko: "sample.wins": needs {name, particle, 이}',
    'ko: "sample.cards": Unknown particle: 장',
    'nl: "sample.wins": is missing',
    'nl: "sample.cards": needs the plural form "one"',
    'fi: "sample.wins": needs the placeholders: name',
    'de: "sample.wins": Formatting function not found: genitive',
    expect.stringMatching(/^de: "sample.cards": invalid syntax/),
    'de: "sample.old": is not an English message',
  ]);
  expect(existsSync(join(root, "compiled"))).toBe(false);
});

test.each(LANGUAGES)("%s: a message can be looked up by a computed key, and values stay text", async (language) => {
  const t = await GAME_MESSAGES.load(language);
  expect([t.has("label.skip"), t.has("label.unknown"), t.has("constructor")]).toEqual([true, false, false]);
  expect(t.lookup("label.unknown")).toBe("label.unknown");
  expect(t.lookup("log.play", { name: "{cards}", cards: "5♥" })).toContain("{cards}");
});

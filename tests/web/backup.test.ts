import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { sha256Hex } from "../../src/engine/shuffle.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const BACKUP = fixture("backup-1.json");
const [ROUND] = JSON.parse(fixture("records/history-1.json")).data;
const OMA = { id: "0123456789ab", name: "Oma", ruleSet: { preset: "pesten", attackCap: 20 } };

const row = (rounds, bestStreak = 1) => ({
  ...{ rules: "pesten", level: "normal", matches: 0, matchesWon: 0, streak: 0 },
  ...{ rounds, roundsWon: 1, bestStreak },
});
const roundAt = (at) => ({ ...ROUND, at, record: { ...ROUND.record, deal: { ...ROUND.record.deal, seed: `${at}` } } });

/** A page that is freshly loaded on this storage. Only the one that was opened last may be used. */
async function device(data = {}, { room = Infinity } = {}) {
  const storage = new Map(
    Object.entries(data).map(([key, value]) => [`onecard:${key}`, JSON.stringify({ format: 1, data: value })]),
  );
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("localStorage", {
    getItem: (name) => storage.get(name) ?? null,
    setItem(name, text) {
      if (text.length > room) throw new DOMException("Full", "QuotaExceededError");
      storage.set(name, text);
    },
  });
  vi.resetModules();
  const { formatBackup, parseBackup } = await import("../../src/web/features/files/backup-file.ts");
  const { backupOfDevice, restore } = await import("../../src/web/features/files/restore.ts");
  const { ownRecord } = await import("../../src/web/state/own-record.ts");
  const { eraseRecord } = await import("../../src/web/state/device-records.ts");
  return {
    parseBackup,
    ownRecord,
    eraseRecord,
    backUp: () => formatBackup(backupOfDevice()),
    restore: (file) => restore(parseBackup(file)),
    stored: (key) => JSON.parse(storage.get(`onecard:${key}`) ?? "{}").data,
    rounds: () =>
      backupOfDevice()
        .record.flatMap(({ rows }) => rows)
        .reduce((sum, { rounds }) => sum + rounds, 0),
  };
}

/** The fixture as another version might have written it, with a checksum that holds. */
function rewritten(change) {
  const backup = JSON.parse(BACKUP);
  change(backup.parts);
  const sorted = (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(
          Object.keys(value)
            .sort()
            .map((key) => [key, value[key]]),
        )
      : value;
  return JSON.stringify({ ...backup, checksum: sha256Hex(JSON.stringify(backup.parts, sorted)).slice(0, 16) });
}

test("a backup of format 1 restores whole, and a second time adds nothing", async () => {
  const phone = await device();
  expect(phone.restore(BACKUP)).toEqual({ rules: 2, record: 21, history: 1, leftOut: 0, preferences: true });
  expect(phone.stored("rules")).toMatchObject([OMA, { name: "우리 집", ruleSet: { preset: "korean", sets: true } }]);
  expect(phone.stored("preferences")).toMatchObject({ name: "민아", theme: "dark" });
  expect(phone.stored("history")).toMatchObject([{ at: ROUND.at, witness: ROUND.witness, record: ROUND.record }]);
  expect(phone.restore(BACKUP)).toEqual({ rules: 0, record: 0, history: 0, leftOut: 0, preferences: false });
});

test("a backup is ASCII, and holds no seat's token", async () => {
  const tables = [{ base: "", table: "t", token: "secret-token" }];
  const file = (await device({ tables, preferences: { name: "민아 🙂" } })).backUp();
  expect(file).toMatch(/^[ -~]+\n$/);
  expect(file).not.toContain("secret-token");
  expect((await device()).parseBackup(file).preferences.name).toBe("민아 🙂");
});

test("rules and settings that differ on the device stay, beside the backup's", async () => {
  const edited = { ...OMA, ruleSet: { preset: "pesten", attackCap: 9 } };
  const phone = await device({ rules: [edited], preferences: { name: "Aino" } });
  phone.restore(BACKUP);
  phone.restore(BACKUP);
  const rules = phone.stored("rules");
  expect(rules).toMatchObject([edited, { name: "Oma 2", ruleSet: OMA.ruleSet }, { name: "우리 집" }]);
  expect(new Set(rules.map(({ id }) => id)).size).toBe(3);
  expect(phone.stored("preferences")).toMatchObject({ name: "Aino", theme: "dark" });
});

test("each round counts once in the record, whichever way backups travel", async () => {
  const old = await device({ "own-record": [row(10)] });
  const early = old.backUp();
  old.ownRecord.set([row(14)]);
  expect(old.restore(early).record).toBe(0);
  const late = old.backUp();

  const fresh = await device({ "own-record": [row(3)] });
  expect([early, late, early].map((file) => fresh.restore(file).record)).toEqual([10, 4, 0]);
  const both = fresh.backUp();

  const again = await device({ "own-record": [row(15)], "device-records": old.stored("device-records") });
  again.restore(both);
  expect(again.rounds()).toBe(18);
  again.eraseRecord();
  again.ownRecord.set([row(2)]);
  again.restore(both);
  expect(again.rounds()).toBe(19);
});

test("a full history keeps its own rounds, and takes the newest that fit", async () => {
  const file = (await device({ history: [5002, 5001, 5000, 1].map(roundAt) })).backUp();
  const own = Array.from({ length: 198 }, (_, index) => 198 - index);
  const phone = await device({ history: own.map(roundAt) });
  expect(phone.restore(file)).toMatchObject({ history: 2, leftOut: 1 });
  expect(phone.stored("history").map(({ at }) => at)).toEqual([5002, 5001, ...own]);
});

test("where storage has room for only a part, none is restored", async () => {
  const phone = await device({ rules: [OMA], "own-record": [row(3)] }, { room: 600 });
  expect(() => phone.restore(BACKUP)).toThrow(expect.objectContaining({ problem: "full" }));
  expect(phone.stored("rules")).toEqual([OMA]);
  expect(phone.rounds()).toBe(3);
});

describe("a backup's file", () => {
  const spaced = JSON.stringify(JSON.parse(BACKUP), null, 2);

  test.each([
    ["in UTF-16", Buffer.from(`\uFEFF${spaced.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["in a message", `My backup:\n\`\`\`json\n${BACKUP}\`\`\`\nSent from my phone`],
    ["with hard spaces", spaced.replaceAll("  ", "\u00a0\u00a0")],
  ])("opens %s", async (_, file) => {
    const { parseBackup } = await device();
    expect(parseBackup(file)).toEqual(parseBackup(BACKUP));
  });

  test.each([
    ["empty", " \n"],
    ["foreign", '{"format": 1, "name": "something else"}'],
    ["foreign", Uint8Array.of(0x89, 0x50, 0x4e, 0x47)],
    ["cut-off", BACKUP.slice(0, 60)],
    ["cut-off", BACKUP.slice(0, -20)],
    ["damaged", BACKUP.replace('"parts":', '"parts"')],
    ["damaged", `{"kind":"onecard-backup","format":1,"parts":{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}}}`],
    ["damaged", rewritten((parts) => (parts.record.data = [{ device: "a", rows: [{ rounds: -1 }] }]))],
    ["changed", BACKUP.replace('"rounds":21', '"rounds":27')],
    ["newer", BACKUP.replace('"format":1', '"format":2')],
    ["newer", rewritten((parts) => (parts.history.format = 2))],
    ["newer", rewritten((parts) => (parts.rules.data[0].ruleSet.laterOption = true))],
    ["too-large", rewritten((parts) => (parts.rules.data = Array(1001).fill(OMA)))],
    ["too-large", BACKUP.padEnd(16 * 1024 * 1024 + 1)],
  ])("is refused as %s, with nothing stored (%#)", async (problem, file) => {
    const phone = await device();
    expect(() => phone.restore(file)).toThrow(expect.objectContaining({ problem }));
    expect(["rules", "history", "device-records", "preferences"].filter(phone.stored)).toEqual([]);
  });
});

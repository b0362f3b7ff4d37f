import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { sha256Hex } from "../../src/engine/shuffle.ts";
import { DEVICE_MESSAGES } from "../../src/text/compiled/device.ts";
import { device } from "./device.ts";

const WEB = new URL("../../src/web/", import.meta.url);
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const BACKUP = fixture("backup-1.json");
const [ROUND] = JSON.parse(fixture("records/history-1.json")).data;
const OMA = { id: "0123456789ab", name: "Oma", ruleSet: { preset: "pesten", attackCap: 20 } };

const row = (rounds, bestStreak = 1) => ({
  ...{ rules: "pesten", level: "normal", matches: 0, matchesWon: 0, streak: 0 },
  ...{ rounds, roundsWon: 1, bestStreak },
});
const roundAt = (at) => ({
  ...ROUND,
  id: `${at}`,
  at,
  record: { ...ROUND.record, deal: { ...ROUND.record.deal, seed: `${at}` } },
});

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

test("every store is in a backup, or says why not, and every part has its words", async () => {
  await device();
  const declared = new Set();
  for (const [module, create] of [
    ["storage", "createStore"],
    ["collection", "createCollection"],
  ]) {
    vi.doMock(`../../src/web/platform/${module}.ts`, async (load) => {
      const real = await load();
      return { ...real, [create]: (options) => (declared.add(options.key), real[create](options)) };
    });
  }
  vi.resetModules();
  const sources = readdirSync(WEB, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const using = (pattern) => sources.filter((name) => pattern.test(readFileSync(new URL(name, WEB), "utf8")));
  expect(using(/localStorage|sessionStorage|indexedDB|"idb"/).sort()).toEqual([
    "platform/collection.ts",
    "platform/storage.ts",
  ]);
  for (const name of using(/(createStore|createCollection|gameStore)[<(]/)) await import(new URL(name, WEB).pathname);
  const { PARTS, LEFT_OUT } = await import("../../src/web/features/files/backup-parts.ts");
  vi.doUnmock("../../src/web/platform/storage.ts");
  vi.doUnmock("../../src/web/platform/collection.ts");

  expect([...declared].sort()).toEqual([...PARTS.map(({ key }) => key), ...Object.keys(LEFT_OUT)].sort());
  const t = await DEVICE_MESSAGES.load("en");
  expect(PARTS.filter(({ key }) => !t.has(`part.${key}`))).toEqual([]);
});

test("a backup of format 1 restores whole, and a second time adds nothing", async () => {
  const phone = await device();
  expect(await phone.restore(BACKUP)).toEqual({ rules: 2, "device-records": 21, history: 1, preferences: 1 });
  expect(phone.stored("rules")).toMatchObject([OMA, { name: "우리 집", ruleSet: { preset: "korean", sets: true } }]);
  expect(phone.stored("preferences")).toMatchObject({ name: "민아", theme: "dark" });
  expect(await phone.history.list()).toMatchObject([{ at: ROUND.at, witness: ROUND.witness, record: ROUND.record }]);
  expect(await phone.restore(BACKUP)).toEqual({ rules: 0, "device-records": 0, history: 0, preferences: 0 });
  expect(await phone.restore(fixture("backup-1-whole.json"))).toMatchObject({ rules: 1, history: 3 });
});

test("all that a device of 0.2.0 holds goes through a backup to another", async () => {
  const stored = JSON.parse(fixture("browser-storage-2.json"));
  const old = await device(stored);
  const file = await old.backUp();
  expect(old.problems()).toEqual([]);
  const phone = await device();
  expect(await phone.restore(file)).toMatchObject({ rules: 1, "rules-drafts": 1, history: 3, game: 1, setup: 1 });
  for (const key of ["preferences", "setup", "rules", "rules-drafts", "game"])
    expect(phone.stored(key)).toMatchObject(JSON.parse(stored[key]).data);
  expect(await phone.history.list()).toMatchObject(JSON.parse(stored.history).data);
  expect(await phone.backUp()).not.toContain(JSON.parse(stored.tables).data[0].token);
});

test("a target that counted nothing in format 1 doesn't count wins, and one in format 2 does", async () => {
  const idle = { ...OMA, ruleSet: { ...OMA.ruleSet, target: 50 } };
  const points = { id: "points", name: "Points", ruleSet: { preset: "crazy-eights", target: 50 } };
  const old = await device({
    rules: [idle, points],
    "rules-drafts": [{ ...idle, source: "preset=pesten" }],
    setup: { rules: { rulesName: "Oma", ruleSet: idle.ruleSet } },
  });
  const read = old.parseBackup(await old.backUp());
  expect(read.rules).toEqual([OMA, points]);
  expect([read["rules-drafts"][0].ruleSet, read.setup.rules.ruleSet]).toEqual([OMA.ruleSet, OMA.ruleSet]);
  expect(old.parseBackup(rewritten((parts) => (parts.rules.data = [idle]))).rules).toEqual([OMA]);

  const phone = await device({ rules: JSON.stringify({ format: 2, data: [idle] }) });
  expect(phone.parseBackup(await phone.backUp()).rules).toEqual([idle]);
});

test("a backup tells if the database can't be read, and holds the rest", async () => {
  expect(await (await device()).backupOfDevice()).toMatchObject({ isWhole: true });
  const blocked = await device({ rules: [OMA] }, { database: undefined });
  expect(await blocked.backupOfDevice()).toMatchObject({ isWhole: false, backup: { rules: [OMA], history: [] } });
});

test("a backup is ASCII", async () => {
  const file = await (await device({ preferences: { name: "민아 🙂" } })).backUp();
  expect(file).toMatch(/^[ -~]+\n$/);
  expect((await device()).parseBackup(file).preferences.name).toBe("민아 🙂");
});

test("rules and settings that differ on the device stay, beside the backup's", async () => {
  const edited = { ...OMA, ruleSet: { preset: "pesten", attackCap: 9 } };
  const phone = await device({ rules: [edited], preferences: { name: "Aino" } });
  await phone.restore(BACKUP);
  await phone.restore(BACKUP);
  const rules = phone.stored("rules");
  expect(rules).toMatchObject([edited, { name: "Oma 2", ruleSet: OMA.ruleSet }, { name: "우리 집" }]);
  expect(new Set(rules.map(({ id }) => id)).size).toBe(3);
  expect(phone.stored("preferences")).toMatchObject({ name: "Aino", theme: "dark" });
});

test("the chosen rules and unsaved edits follow rules that get another id, and a match in play stays", async () => {
  const { game } = JSON.parse(fixture("browser-storage-2.json"));
  const chosen = { id: OMA.id, rulesName: "Oma", ruleSet: OMA.ruleSet };
  const draft = { source: `id=${OMA.id}`, name: "Oma's", ruleSet: OMA.ruleSet };
  const file = await (await device({ rules: [OMA], setup: { rules: chosen }, "rules-drafts": [draft], game })).backUp();
  const own = JSON.parse(fixture("browser-storage-1.json")).game;
  const phone = await device({ rules: [{ ...OMA, ruleSet: { preset: "korean" } }], game: own });
  expect(await phone.restore(file)).toMatchObject({ game: "in-use" });
  const [, { id }] = phone.stored("rules");
  expect(phone.stored("setup").rules.id).toBe(id);
  expect(phone.stored("rules-drafts")).toMatchObject([{ source: `id=${id}` }]);
  expect(phone.stored("game")).toEqual(JSON.parse(own).data);
});

test("each round counts once in the statistics, whichever way backups travel", async () => {
  const counted = async (phone, file) => (await phone.restore(file))["device-records"];
  const old = await device({ "own-record": [row(10)] });
  const early = await old.backUp();
  old.statistics.set([row(14)]);
  expect(await counted(old, early)).toBe(0);
  const late = await old.backUp();

  const fresh = await device({ "own-record": [row(3)] });
  for (const [file, added] of [
    [early, 10],
    [late, 4],
    [early, 0],
  ])
    expect(await counted(fresh, file)).toBe(added);
  const both = await fresh.backUp();

  const again = await device({ "own-record": [row(15)], "device-records": old.stored("device-records") });
  await again.restore(both);
  expect(again.rounds()).toBe(18);
  again.eraseStatistics();
  again.statistics.set([row(2)]);
  await again.restore(both);
  expect(again.rounds()).toBe(19);
});

test("an earlier backup doesn't bring back a streak that has ended", async () => {
  const phone = await device({ "own-record": [{ ...row(5, 5), streak: 5 }] });
  const early = await phone.backUp();
  phone.statistics.set([row(6, 5)]);
  await phone.restore(early);
  expect(phone.statistics.get()).toEqual([row(6, 5)]);
});

test("a long history loses no round to a move from local storage, a new round, or a restore", async () => {
  const file = await (await device({ history: [5002, 5001, 1].map(roundAt) })).backUp();
  const own = Array.from({ length: 300 }, (_, index) => 300 - index);
  const phone = await device({ history: own.map(roundAt) });
  expect(await phone.restore(file)).toMatchObject({ history: 2 });
  await phone.addToHistory(ROUND);
  expect(phone.stored("history")).toEqual([]);
  expect((await phone.history.list()).slice(1).map(({ at }) => at)).toEqual([5002, 5001, ...own]);
  expect((await phone.history.list(3)).slice(1).map(({ at }) => at)).toEqual([5002, 5001]);
});

test("without IndexedDB the rounds stay in local storage and on show, and the page is told", async () => {
  const phone = await device({ history: [roundAt(1)] }, { database: undefined });
  await phone.addToHistory(ROUND);
  expect(await phone.history.list()).toHaveLength(2);
  expect(phone.stored("history")).toHaveLength(1);
  expect(phone.problems()).toEqual([{ type: "unsaved", key: "history" }]);
});

test("a round that can't be read is told of and left in place, and the others open", async () => {
  const phone = await device({ history: [roundAt(2), { ...roundAt(1), record: {} }] });
  expect(await phone.history.list()).toMatchObject([{ at: 2 }]);
  expect(await phone.history.ids()).toHaveLength(2);
  expect(phone.problems()).toMatchObject([{ type: "damaged" }]);
});

test("a device keeps its seat at every table that it has joined", async () => {
  await device();
  const { knownTables, rememberTable } = await import("../../src/web/state/known-tables.ts");
  for (let table = 0; table < 80; table++) rememberTable({ table: `${table}`, token: "t" });
  expect(knownTables.get()).toHaveLength(80);
});

test("where storage has room for only a part, none is restored", async () => {
  const file = await (await device(JSON.parse(fixture("browser-storage-2.json")))).backUp();
  const phone = await device({ rules: [OMA], "own-record": [row(3)] }, { room: 900 });
  expect(await phone.restore(file)).toBeNull();
  expect(phone.stored("rules")).toEqual([OMA]);
  expect(phone.rounds()).toBe(3);
  expect(await phone.history.ids()).toEqual([]);
});

describe("a backup's file", async () => {
  const { parseBackup } = await device();
  const spaced = JSON.stringify(JSON.parse(BACKUP), null, 2);

  test.each([
    ["in UTF-16", Buffer.from(`\uFEFF${spaced.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["in a message", `My backup:\n\`\`\`json\n${BACKUP}\`\`\`\nSent from my phone`],
    ["with hard spaces", spaced.replaceAll("  ", "\u00a0\u00a0")],
  ])("opens %s", (_, file) => {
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
    ["newer", BACKUP.replace('"format":1', '"format":3')],
    ["newer", rewritten((parts) => (parts.history.format = 2))],
    ["newer", rewritten((parts) => (parts.rules.data[0].ruleSet.laterOption = true))],
    ["too-large", rewritten((parts) => (parts.rules.data = Array(2001).fill(OMA)))],
    ["newer", rewritten((parts) => (parts.later = { format: 1, data: [] }))],
  ])("is refused as %s (%#)", (problem, file) => {
    expect(() => parseBackup(file)).toThrow(expect.objectContaining({ problem }));
  });
});

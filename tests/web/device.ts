import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";

/**
 * A page that is freshly loaded on a storage with these values, given as data of format 1 or as stored text. Only the
 * page that was opened last may be used.
 */
export async function device(data = {}, options = {}) {
  const { room, database } = { room: Infinity, database: new IDBFactory(), ...options };
  const text = (value) => (typeof value === "string" ? value : JSON.stringify({ format: 1, data: value }));
  const storage = new Map(Object.entries(data).map(([key, value]) => [`onecard:${key}`, text(value)]));
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("location", new URL("http://onecard.test/"));
  vi.stubGlobal("history", { replaceState() {} });
  vi.stubGlobal("indexedDB", database);
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      postMessage() {}
    },
  );
  vi.stubGlobal("localStorage", {
    getItem: (name) => storage.get(name) ?? null,
    setItem(name, text) {
      if (text.length > room) throw new DOMException("Full", "QuotaExceededError");
      storage.set(name, text);
    },
  });
  vi.resetModules();
  const { formatBackup, parseBackup } = await import("../../src/web/features/files/backup-file.ts");
  const { backupOfDevice, restore } = await import("../../src/web/features/files/backup-parts.ts");
  const { storageProblems } = await import("../../src/web/platform/storage.ts");
  const { addToHistory, pastRounds } = await import("../../src/web/state/history.ts");
  const { statistics } = await import("../../src/web/state/statistics.ts");
  const { eraseStatistics, statisticsByDevice } = await import("../../src/web/state/device-statistics.ts");
  return {
    parseBackup,
    statistics,
    eraseStatistics,
    addToHistory,
    history: pastRounds,
    problems: storageProblems.get,
    backUp: async () => formatBackup((await backupOfDevice()).backup),
    backupOfDevice,
    restore: (file) => restore(parseBackup(file)),
    stored: (key) => JSON.parse(storage.get(`onecard:${key}`) ?? "{}").data,
    rounds: () =>
      statisticsByDevice()
        .flatMap(({ rows }) => rows)
        .reduce((sum, { rounds }) => sum + rounds, 0),
  };
}

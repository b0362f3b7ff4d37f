// Wraps the built Worker, inside workerd, to count what Cloudflare bills and to cause what only Cloudflare can.
// GET /probe gives the counts. POST /probe?exhaust=<quota> uses a quota up, or with none restores it, and
// POST /probe?evict=<table> ends a table's object.
import worker, { Site as BuiltSite, Table as BuiltTable } from "./worker.js";

const counts = {
  workerRequests: 0,
  objectRequests: 0,
  messages: 0,
  alarms: 0,
  rowsWritten: 0,
  rowsRead: 0,
  awakeMs: 0,
  tablesWoken: 0,
};
let exhausted = "";

function spend(quota) {
  if (quota === exhausted) throw new Error(`Exceeded allowed ${quota} in Durable Objects free tier.`);
}

/** An object is billed while it handles an event or has a timer. With one table in play, that is while any does. */
const awake = { reasons: 0, since: 0 };
function keepAwake() {
  let released = false;
  if (awake.reasons++ === 0) awake.since = Date.now();
  return () => {
    if (!released && --awake.reasons === 0) counts.awakeMs += Date.now() - awake.since;
    released = true;
  };
}

const timers = new Map();
const { setTimeout: set, clearTimeout: clear } = globalThis;
globalThis.setTimeout = (callback, ms) => {
  const timer = set(() => (callback(), globalThis.clearTimeout(timer)), ms);
  timers.set(timer, keepAwake());
  return timer;
};
globalThis.clearTimeout = (timer) => {
  timers.get(timer)?.();
  timers.delete(timer);
  clear(timer);
};

function meter(storage) {
  const wrap = (target, name, wrapper) => (target[name] = wrapper.bind(null, target[name].bind(target)));
  const writesOne = (write, ...values) => (spend("rows written"), counts.rowsWritten++, write(...values));
  wrap(storage, "setAlarm", writesOne);
  wrap(storage.kv, "put", writesOne);
  wrap(storage.kv, "get", (get, key) => (counts.rowsRead++, get(key)));
  wrap(storage.sql, "exec", (exec, query, ...values) => {
    if (!query.startsWith("select")) spend("rows written");
    const cursor = exec(query, ...values);
    const rows = cursor.toArray();
    counts.rowsWritten += cursor.rowsWritten;
    counts.rowsRead += cursor.rowsRead;
    return { toArray: () => rows };
  });
}

function probed(Built) {
  class Probed extends Built {
    constructor(state, env) {
      meter(state.storage);
      super(state, env);
      if (Built === BuiltTable) counts.tablesWoken++;
    }

    evict() {
      this.ctx.abort();
    }
  }
  const counters = { webSocketMessage: "messages", webSocketClose: "messages", alarm: "alarms" };
  for (const name of Object.getOwnPropertyNames(Built.prototype).filter((name) => name !== "constructor")) {
    Probed.prototype[name] = async function (...values) {
      if (name === "fetch") spend("volume of requests");
      counts[counters[name] ?? "objectRequests"]++;
      const release = keepAwake();
      try {
        return await Built.prototype[name].apply(this, values);
      } finally {
        release();
      }
    };
  }
  return Probed;
}

export const Table = probed(BuiltTable);
export const Site = probed(BuiltSite);

export default {
  async fetch(request, env) {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname !== "/probe") return (counts.workerRequests++, worker.fetch(request, env));
    exhausted = searchParams.get("exhaust") ?? exhausted;
    if (searchParams.has("evict"))
      await env.TABLES.getByName(searchParams.get("evict"))
        .evict()
        .catch(() => {});
    return Response.json(counts);
  },
};

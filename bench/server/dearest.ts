// The request that costs the server most for its size: a search with the fuzzer's inputs, then a careful measurement.
import { Agent } from "node:http";
import { Rng } from "../../src/bots/rng.ts";
import { EVERY_ANSWER, httpRequest, socketRequest } from "../../tests/fuzz/requests.ts";
import { send } from "../../tests/support/http.ts";
import { NO_LIMITS, startSite, variablesFor } from "../../tests/support/site.ts";
import { quantile } from "./drive.ts";
import { whole } from "./markdown.ts";
import { Seat } from "./seat.ts";
import { threadTime } from "./usage.ts";

const TRIED = 3000;
const FINALISTS = 40;
const SHOWN = 5;
const TRIED_AT_A_TABLE = 100;

/** The dear ones are large, or just under some limit. */
const sizeOf = (rng, most) => (rng.below(2) === 0 ? most : Math.ceil(most / 2 ** rng.below(9)));

/** Adds a field that the server ignores. */
function padded(json, bytes) {
  return JSON.stringify({ ...JSON.parse(json), padding: "x".repeat(Math.max(0, bytes - json.length - 13)) });
}

/** What no mutation of a small request would find: the largest rules, new each time, for a table and as a change. */
function largestRules(asChange, { url, agent }, { table, token }) {
  let made = 0;
  const bodyWith = (more) => {
    const settings = { rules: { attackCap: 20 + (made++ % 50), ...more } };
    return JSON.stringify(asChange ? { type: "configure", settings } : { name: "Mina", password: "sesame", settings });
  };
  const path = asChange ? `/api/tables/${table}/requests` : "/api/tables";
  const large = () => bodyWith({ answers: EVERY_ANSWER, barred: EVERY_ANSWER });
  const bytes = large().length;
  const [odd, usual] = [large, () => padded(bodyWith({}), bytes)].map(
    (body) => () => send(url, { path, headers: { authorization: `Bearer ${token}` }, body: body() }, agent),
  );
  return { name: asChange ? "a change of rules" : "POST /api/tables", bytes, sample: large(), odd, usual };
}

function candidate(number, { url, agent }, host) {
  if (number < 2) return largestRules(number === 1, { url, agent }, host);
  const rng = new Rng(`dearest:${number}`);
  if (rng.below(3) === 0) {
    const { name, json, plain } = socketRequest(rng, sizeOf);
    const bytes = Buffer.byteLength(json);
    const [odd, usual] = [json, padded(plain, bytes)].map((text) => async () => {
      if (!(await host.seat.ask(text)).ok && !host.seat.open) return () => host.sit();
    });
    return { name, bytes, sample: json, odd, usual };
  }
  const { name, plain, ...request } = httpRequest(rng, host, sizeOf);
  const headOf = ({ path, headers }) => path + Object.values(headers).join();
  const [head, body] = [headOf(request), request.body ?? ""];
  const same = {
    path: plain.path,
    headers: { ...plain.headers, padding: "x".repeat(Math.max(0, head.length - headOf(plain).length)) },
    body: plain.body && padded(plain.body, Buffer.byteLength(body)),
  };
  const [odd, usual] = [request, same].map((one) => () => send(url, one, agent));
  const sample =
    request.body === plain.body
      ? request.path === plain.path
        ? Object.entries(request.headers).at(-1).join(": ")
        : request.path
      : String(body);
  const waits = /after=\d/.test(request.path);
  return waits || head.length > 16_000
    ? null
    : { name, bytes: head.length + Buffer.byteLength(body), sample, odd, usual };
}

/** The text with its long runs cut short, and nothing that would break a table. */
function sketch(text) {
  const short = text
    .slice(0, 70_000)
    .replace(/(.{1,10}?)\1{5,}/gs, "$1$1…")
    .replace(/[0-9a-f]{32}/, ":table");
  return `\`${short.slice(0, 70).replace(/[^ -_a-{}~…]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`)}\``;
}

export async function measureDearest() {
  console.error("the dearest request");
  const site = await startSite({
    engine: "sqlite",
    env: { ...variablesFor(NO_LIMITS), ONECARD_PASSWORD: "sesame", ONECARD_TRUST_PROXY: "true" },
  });
  const [{ url, pid }] = site.nodes;
  const client = { url, agent: new Agent({ keepAlive: true }) };
  let host;
  async function newTable() {
    host?.seat.socket.terminate();
    host = JSON.parse((await send(url, { path: "/api/tables", body: '{"name":"Mina","password":"sesame"}' })).body);
    host.sit = async () => (host.seat = await new Seat(url, host.table, host.token).ready);
    await host.sit();
  }
  /** The median µs of server CPU for each of the two, taking turns. */
  async function costs({ odd, usual }, repeats) {
    const samples = [[], []];
    for (let n = 0; n < 2 * repeats; n++) {
      const before = threadTime(pid);
      const repair = await [odd, usual][n % 2]();
      samples[n % 2].push(threadTime(pid) - before);
      // A socket may have been closed for it.
      if (typeof repair === "function") await repair();
    }
    const [cost, plain] = samples.map((list) => quantile(list, 0.49));
    return { cost, plain, ratio: cost / plain };
  }

  try {
    const found = [];
    for (let number = 0; number < TRIED; number++) {
      if (number % TRIED_AT_A_TABLE === 0) await newTable();
      const one = candidate(number, client, host);
      if (one !== null && one.bytes < 65_000) found.push({ number, ...(await costs(one, 2)) });
    }
    const finalists = [];
    for (const { number } of found.sort((a, b) => b.ratio - a.ratio).slice(0, FINALISTS)) {
      await newTable();
      const one = candidate(number, client, host);
      finalists.push({ ...one, ...(await costs(one, 25)) });
    }
    const rows = finalists.sort((a, b) => b.ratio - a.ratio).slice(0, SHOWN);
    return [
      [`the dearest of ${whole(found.length)} requests`, "with", "bytes", "CPU µs", "a plain one", "× plain"],
      ...rows.map(({ name, sample, bytes, cost, plain, ratio }) => [
        name,
        sketch(sample),
        ...[bytes, cost, plain].map(whole),
        ratio.toFixed(1),
      ]),
    ];
  } finally {
    client.agent.destroy();
    host?.seat.socket.terminate();
    await site.stop();
  }
}

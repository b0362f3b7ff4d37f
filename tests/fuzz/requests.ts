// Every kind of request that a server takes, as a client would send it and spoilt.
import { PACK, RANKS } from "../../src/engine/cards.ts";
import { anySize, asFile, oddText, pick, spoilJson, spoilText } from "./inputs.ts";

export const RULES = {
  preset: "pesten",
  attacks: { 2: 2, AS: 5 },
  answers: { 2: [2, "AS"] },
  effects: { 8: "skip" },
  handSize: 5,
  jokers: true,
  afterDraw: "may-play",
};
/** As `answers`, it makes about the largest rules that fit in a message. */
export const EVERY_ANSWER = Object.fromEntries([...RANKS, ...PACK].map((key) => [key, [...RANKS, ...PACK]]));
const SETTINGS = { rules: RULES, rulesName: "Oma", firstTo: 2, callStyle: "race" };
const MOVE = { move: "5H 5S>C!", seq: 0, id: "a" };
const NONCE = { commitment: "0".repeat(64), nonce: "0".repeat(32) };

/** None of them ends the sender's time at the table. */
const REQUESTS = [
  { type: "move", ...MOVE },
  { type: "nonce", ...NONCE },
  { type: "say", text: "Hello" },
  { type: "react", reaction: "wow" },
  { type: "choose-avatar", avatar: "fox" },
  { type: "rename", name: "Aino" },
  { type: "claim", name: "Joost" },
  { type: "ready" },
  { type: "list", listed: false },
  { type: "configure", settings: SETTINGS },
  { type: "configure", settings: { rules: RULES } },
  { type: "configure", settings: { rules: "korean" } },
  { type: "add-bot", level: "easy" },
  { type: "remove", player: "p99" },
  { type: "answer-claim", player: "p99", grant: true },
];

const ROUTES = [
  ["/api/tables", { name: "Mina", rules: RULES, password: "sesame" }],
  ["/api/tables", { name: "Mina", settings: SETTINGS, password: "sesame" }],
  ["/api/open-tables/seats", { name: "Mina", rules: RULES, password: "sesame", avoid: ["0".repeat(32)] }],
  ["/api/codes", { code: "ABC-DEF", token: "a".repeat(64) }],
  ["/api/tables/:table/seats", { name: "Joost", socket: true }],
  ["/api/tables/:table/moves", MOVE],
  ["/api/tables/:table/nonce", NONCE],
  ["/api/tables/:table/bots", { level: "easy" }],
  ["/api/tables/:table/code", {}],
  ["/api/tables/:table/transfer", {}],
  ...REQUESTS.map((request) => ["/api/tables/:table/requests", request]),
  ...[
    "/api/tables/:table?after=-1",
    "/api/tables/:table/records?offset=0&limit=5",
    "/api/server",
    "/api/open-tables",
    "/",
    "/icon.svg",
  ].map((path) => [path]),
];

const HEADERS = {
  authorization: "Bearer 0123",
  host: "cards.example.org",
  "content-type": "application/json; charset=utf-8",
  "accept-encoding": "gzip, br;q=0.5",
  "x-forwarded-for": "192.0.2.1:80, 127.0.0.1",
  "x-forwarded-host": "cards.example.org",
  "x-forwarded-proto": "https",
  "x-forwarded-prefix": "/cards",
  "if-none-match": '"abc"',
  range: "bytes=0-10",
};

/** Just under the server's limits on a body and on a request's head. */
const BODY_BYTES = 64_000;
const HEAD_BYTES = 15_000;

/** As far as a head can hold it. */
const forHead = (text) =>
  Buffer.from(text)
    .toString("latin1")
    .replace(/[^\t -~\x80-\xff]/g, "%0A");

/** `{ path, headers, body }`, spoilt and, as `plain`, not. `sizeOf` gives the size of the odd part. */
export function httpRequest(rng, { table, token }, sizeOf = anySize) {
  const [route, value] = pick(rng, ROUTES);
  const plain = {
    path: route.replace(":table", table),
    headers: { authorization: `Bearer ${token}` },
    body: value && JSON.stringify(value),
  };
  const request = {
    ...plain,
    plain,
    name: `${value ? "POST" : "GET"} ${route.split("?")[0]}${value?.type ? ` (${value.type})` : ""}`,
  };
  const part = rng.below(value ? 12 : 2);
  if (part === 0) {
    const path = `/${forHead(spoilText(rng, plain.path.slice(1), sizeOf(rng, HEAD_BYTES / 3)))}`;
    return {
      ...request,
      path: path.replace(/[^!-~]/g, (char) => `%${char.charCodeAt(0).toString(16).padStart(2, "0")}`),
    };
  }
  if (part === 1) {
    const [name, usual] = pick(rng, Object.entries(HEADERS));
    return {
      ...request,
      headers: { ...plain.headers, [name]: forHead(spoilText(rng, usual, sizeOf(rng, HEAD_BYTES))) },
    };
  }
  const size = sizeOf(rng, BODY_BYTES);
  return { ...request, body: part === 2 ? asFile(rng, spoilText(rng, plain.body, size)) : spoilJson(rng, value, size) };
}

/** A request for a socket as JSON, spoilt and, as `plain`, not. */
export function socketRequest(rng, sizeOf = anySize) {
  const value = pick(rng, REQUESTS);
  return {
    name: `socket (${value.type})`,
    plain: JSON.stringify(value),
    json: spoilJson(rng, value, sizeOf(rng, BODY_BYTES)),
  };
}

/** A frame that need not be JSON at all. */
export function oddFrame(rng, auth) {
  const size = anySize(rng, BODY_BYTES);
  const request = { type: "request", id: 1, request: { type: "ready" } };
  const usual = JSON.stringify(pick(rng, [request, auth, { type: "time" }, { type: "ping" }]));
  return pick(rng, [
    () => spoilJson(rng, auth, size),
    () => spoilJson(rng, request, size),
    () => spoilText(rng, usual, size),
    () => usual,
    () => Buffer.from(oddText(rng, size)),
  ])();
}

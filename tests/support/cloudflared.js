// A stand-in for cloudflared that contacts nothing: it takes the real program's flags and writes its log lines.
// SIGUSR2 drops its connection, and again restores it. SIGHUP has Cloudflare delete the tunnel.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";

const text = { type: "string" };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    url: text,
    config: text,
    loglevel: text,
    protocol: text,
    "grace-period": text,
    "no-autoupdate": { type: "boolean" },
  },
});
const log = (level, line) => console.error(`2026-01-01T20:00:00Z ${level} ${line}`);
const connection = "connIndex=0 event=0 ip=192.0.2.7";

writeFileSync(`${process.env.STAND_IN_FOLDER}/run.json`, JSON.stringify({ pid: process.pid, positionals, ...values }));
log("INF", "Account-less Tunnels are subject to the terms at https://www.cloudflare.com/website-terms/");
log("INF", "Requesting new quick Tunnel on trycloudflare.com...");
if (process.env.STAND_IN_FAULT === "offline") {
  console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host');
  process.exit(1);
}
if (process.env.STAND_IN_FAULT !== "silent") {
  log("INF", "|  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |");
  log("INF", "|  https://four-made-up-words.trycloudflare.com                                              |");
  const isBlocked = values.protocol !== "http2" || process.env.STAND_IN_FAULT === "blocked";
  log("INF", `${isBlocked ? "Retrying connection in up to 2s" : "Registered tunnel connection"} ${connection}`);
  if (isBlocked) process.exit(1);
}

let connected = true;
process.on("SIGUSR2", () => {
  connected = !connected;
  log("INF", `${connected ? "Registered tunnel connection" : "Retrying connection in up to 1s"} ${connection}`);
});
process.on("SIGHUP", () => {
  log("ERR", `Register tunnel error from server side error="Unauthorized: Tunnel not found" ${connection}`);
});
setInterval(() => undefined, 60_000);

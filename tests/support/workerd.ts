import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./cli.ts";
import { needs } from "./needs.ts";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export const hasWorkerd = () =>
  process.platform !== "win32" &&
  needs("the build of `npm run deploy -- --dry-run`", existsSync(path("../../.cache/cloudflare/worker/assets")));

/**
 * Like `serve`, but the site is the one for Cloudflare, under workerd. It has no password unless `env` gives one.
 * `pid` names the group of its processes. With `probed` it has `probe`: see workerd-probe.js.
 */
export async function serveOnWorkerd({ port = 0, data = scratchFolder(), env = {}, probed = false } = {}) {
  const child = spawn(process.execPath, [path("workerd-site.js"), port, data, ...(probed ? ["probed"] : [])], {
    env: { ...process.env, ONECARD_PASSWORD: "off", TMPDIR: scratchFolder(), ...env },
    detached: true,
  });
  const ended = once(child, "close");
  let output = "";
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        const found = /is at (http:\/\/127\.0\.0\.1:\d+)\//.exec((output += text));
        if (found) resolve(found[1]);
      });
    }
    ended.then(() => reject(new Error(`workerd exited: ${output}`)));
  });
  return {
    url,
    port: Number(new URL(url).port),
    data,
    pid: -child.pid,
    output: () => output,
    probe: async (order = {}) => (await fetch(`${url}/probe?${new URLSearchParams(order)}`, { method: "POST" })).json(),
    /** Cloudflare gives no notice either, so every stop is a kill. */
    async stop() {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
      await ended;
      return 0;
    },
  };
}

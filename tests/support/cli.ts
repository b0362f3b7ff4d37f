import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** `TEST_CLI` names another build, to compare with. */
export const CLI = process.env.TEST_CLI ?? fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

let scratchRoot;

/** A new empty folder, removed when the tests end. */
export function scratchFolder() {
  if (!scratchRoot) {
    scratchRoot = mkdtempSync(join(tmpdir(), "onecard-"));
    process.once("exit", () => rmSync(scratchRoot, { recursive: true, force: true }));
  }
  return mkdtempSync(join(scratchRoot, "test-"));
}

/** Runs the built command to its end. */
export async function onecard(args, { input = "", env = {}, cwd = undefined } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: { ...process.env, LC_ALL: "C", ...env } });
  let stdout = "";
  let stderr = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
  child.stdin.on("error", () => {}).end(input);
  const [code] = await once(child, "close");
  return { code, stdout, stderr };
}

/** Starts `onecard serve` as a real process, on a free port unless one is given. */
export async function serve({ port = 0, data = scratchFolder(), args = [], env = {}, cli = CLI } = {}) {
  const child = spawn(process.execPath, [cli, "serve", "--port", String(port), "--data", data, ...args], {
    env: { ...process.env, ...env },
  });
  const exited = once(child, "exit");
  let output = "";
  const url = await new Promise((resolve, reject) => {
    child.stderr.setEncoding("utf8").on("data", (text) => (output += text));
    child.stdout.setEncoding("utf8").on("data", (text) => {
      output += text;
      const found = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec(output);
      if (found) resolve(found[1]);
    });
    exited.then(() => reject(new Error(`The server exited: ${output}`)));
  });
  const stop = async (signal = "SIGTERM") => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { url, port: Number(new URL(url).port), data, pid: child.pid, output: () => output, stop };
}

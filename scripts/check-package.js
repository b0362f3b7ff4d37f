// Installs the package outside the checkout, from its tarball and from its git URL, and uses it as a stranger would.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "onecard-package-"));

const CONSUMER = `
import { chooseMove, Round, type Card } from "onecard";

let round = Round.deal("pesten", { players: 3, seed: "installed" });
// @ts-expect-error There is no such card, which only real types can tell.
const wrong: Card = "1X";
while (!round.over) round = round.play(chooseMove(round.view(round.turn), { level: "normal", seed: wrong }));
console.log(JSON.stringify(round.places));
`;

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function tool(cwd, name, ...args) {
  try {
    run(cwd, join(root, "node_modules/.bin", name), ...args);
  } catch (error) {
    throw new Error(`${name} failed:\n${error.stdout}`, { cause: error });
  }
}

function checkLibrary(project) {
  writeFileSync(join(project, "game.mts"), CONSUMER);
  tool(project, "tsc", "--strict", "--module", "nodenext", "--target", "es2022", "game.mts");
  assert.ok(JSON.parse(run(project, process.execPath, "game.mjs")).includes(1));
}

async function fetchOk(url, options) {
  const response = await fetch(url, options);
  assert.ok(response.ok, `${url} answered ${response.status}`);
  return response;
}

async function checkServer(project, onecard) {
  const server = spawn(onecard, ["serve", "--port", "0", "--data", "data"], {
    cwd: project,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  try {
    let base;
    for await (const line of createInterface({ input: server.stdout })) {
      base = /http:\/\/[\d.]+:\d+/.exec(line)?.[0];
      if (base) break;
    }
    assert.ok(base, "The server printed no address.");
    await fetchOk(`${base}/healthz`);
    const page = await (await fetchOk(base)).text();
    const script = await fetchOk(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], base));
    assert.match(script.headers.get("content-type"), /javascript/);
    await fetchOk(`${base}/api/tables`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: '{"name": "Host"}',
    });
  } finally {
    server.kill();
    await exited;
  }
}

async function checkInstall(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{"private": true}');
  run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", "--loglevel=error", source);
  const onecard = join(project, "node_modules/.bin/onecard");

  checkLibrary(project);
  await checkServer(project, onecard);
  // This needs the worker files, which are found at run time.
  assert.equal(
    JSON.parse(run(project, onecard, "simulate", "--bots", "greedy,random", "--games", "50", "--json")).games,
    50,
  );
  console.log(`Installed from the ${name}: the library, its types, the server and the workers all work.`);
}

try {
  const [{ filename }] = JSON.parse(run(root, "npm", "pack", "--json", "--pack-destination", scratch));
  const tarball = join(scratch, filename);
  tool(root, "publint", "run", "--strict", tarball);
  tool(root, "attw", "--profile", "esm-only", tarball);
  await checkInstall("tarball", tarball);
  await checkInstall("git URL", `git+${pathToFileURL(root).href.replace(/\/$/, "")}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createTable, tableCode } from "../../src/client/api.ts";
import { Connection } from "../../src/client/connection.ts";
import { until } from "../server/harness.ts";
import { onecard, scratchFolder, serve } from "../support/cli.ts";
import { converse, playPlainRound } from "./pipe.ts";
import { hasTmux, ON_TURN, openTerminal } from "./tmux.ts";

const ARGS = ["--away-seconds", "1", "--presence-seconds", "1"];
let server;

beforeAll(async () => void (server = await serve({ args: ARGS })));
afterAll(() => server.stop("SIGKILL"));

async function hostedTable(settings = {}) {
  const base = server.url;
  const { table, token } = (await createTable(base, { name: "Mina", settings: { paceMs: 0, ...settings } })).value;
  const host = new Connection({ base, table, token });
  onTestFinished(() => host.close());
  await host.ready();
  const names = () => host.view().players.map(({ name }) => name);
  return { host, table, names, link: `${base}/#/t/${table}` };
}

function tokenFiles(data) {
  const files = readdirSync(data, { recursive: true }).filter((name) => name.endsWith(".json"));
  return files.map((name) => join(data, name));
}

function runJoin(args, data, input = "") {
  return onecard(["join", ...args], { input, env: { ONECARD_DATA: data } });
}

test("the seat is kept when the command is run again, in a private file, until the player leaves", async () => {
  const { link, table, names } = await hostedTable();
  const data = scratchFolder();
  const first = await runJoin([link, "--name", "Joost"], data);
  expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining("Your place is kept") });
  const [file] = tokenFiles(data);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(first.stdout + first.stderr).not.toContain(JSON.parse(readFileSync(file, "utf8")).token);

  const { code } = (await tableCode(server.url, table)).value;
  expect((await runJoin([code.toLowerCase(), "--server", server.url], data)).stdout).toContain("2. Joost (you)");
  expect(names()).toEqual(["Mina", "Joost"]);

  expect((await runJoin([link], data, "leave\n")).stderr).toContain("no longer at this table");
  expect(tokenFiles(data)).toEqual([]);
});

test("a kept token that names nobody gives a new place; one from a newer version is refused", async () => {
  const { link } = await hostedTable();
  const data = scratchFolder();
  await runJoin([link, "--name", "Aino"], data);
  copyFileSync(new URL("../fixtures/terminal/token-1.json", import.meta.url), tokenFiles(data)[0]);
  const { stdout, stderr } = await runJoin([link, "--name", "Joost"], data);
  expect(stdout).toContain("3. Joost (you)");
  expect(stderr).not.toContain("damaged");
  expect(tokenFiles(data)).toHaveLength(1);

  writeFileSync(tokenFiles(data)[0], '{"format": 2}');
  expect(await runJoin([link], data)).toMatchObject({ code: 2, stderr: expect.stringContaining("newer version") });
});

test("a watcher is told when the table has no room", async () => {
  const small = await serve({ args: ["--sockets-per-table", "2"] });
  onTestFinished(() => small.stop("SIGKILL"));
  const { table } = (await createTable(small.url, { name: "Mina" })).value;
  const first = new Connection({ base: small.url, table });
  onTestFinished(() => first.close());
  await first.ready();
  const second = await runJoin([`${small.url}/#/t/${table}`, "--watch"], scratchFolder());
  expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining("no room") });
});

test("a seat moves to another device", async () => {
  const { link } = await hostedTable();
  const { stdout } = await runJoin([link, "--name", "Joost"], scratchFolder(), "transfer\n");
  const moved = await runJoin([/http\S+/.exec(stdout)[0]], scratchFolder());
  expect(moved.stdout).toContain("2. Joost (you)");
});

test("the host's role passes to the terminal, which sets the table up and plays a round", async () => {
  const { link, host } = await hostedTable();
  const talk = converse(["join", link, "--name", "Joost"]);
  talk.say("bot");
  await talk.hears(/Only the host can do that/);
  await host.send({ type: "say", text: "\x1b[31mbye\nYour turn." });
  await talk.hears(/^<Mina> \[31mbye Your turn\.$/m);
  host.close();
  await talk.hears(/You are the host/);
  talk.say("remove mina", "bot greedy", "set rules yksi-kortti", "set first-to 1", "next");
  await talk.hears(/Yksi kortti, Round 1, One round decides/);
  await playPlainRound(talk);
  expect(talk.output()).toMatch(/wins? the match/);
  expect(await talk.end()).toBe(0);
});

test("a latecomer watches, with no hand, and may sit down for the next round", async () => {
  const { link, host } = await hostedTable();
  await host.send({ type: "add-bot", level: "easy" });
  await host.send({ type: "start" });
  const { stdout } = await runJoin([link], scratchFolder(), "table\nsit\n");
  expect(stdout).toMatch(/You are watching\.\n.*Top card.*will be dealt in next round/s);
  expect(stdout).not.toContain("Your hand");
});

test("a seat that the host gives back is played from at once, and a script's move waits for its turn", async () => {
  const { link, host } = await hostedTable();
  await runJoin([link, "--name", "Joost"], scratchFolder());
  await host.send({ type: "start" });
  const talk = converse(["join", link, "--name", "Again"]);
  talk.say("claim joost", "draw");
  await expect.poll(() => host.view().players.at(-1).claims, { timeout: 30_000 }).toBe("p2");
  await host.send({ type: "answer-claim", player: "p3", grant: true });
  await talk.hears(/The seat of Joost was given to another device/);
  await host.send({ type: "move", move: "draw", seq: host.view().seq, id: "1" });
  await talk.hears(/^> draw\nYou draw a card/m);
});

test.each([
  ["what is no link", () => ["hello"], "neither a table's link"],
  ["a code without its server", () => ["K7M-4PX"], "--server"],
  ["a wrong code", () => ["K7M-4PX", "--server", server.url], "code"],
  ["a table that isn't there", () => [`${server.url}/#/t/${"0".repeat(32)}`], "no such table"],
  ["a page that is no game", () => [`${server.url}/elsewhere/#/t/${"0".repeat(32)}`], "no One Card server"],
])("%s is refused in one sentence", async (_, args, cause) => {
  const { code, stderr } = await runJoin(args(), scratchFolder());
  expect(code).toBe(2);
  expect(stderr).toMatch(new RegExp(`^onecard: .*${cause}.*\n$`));
});

test.skipIf(!hasTmux())("the full screen asks for a name, chats, and comes through a killed server", async () => {
  const { link, host } = await hostedTable();
  const terminal = await openTerminal(["join", link]);
  onTestFinished(terminal.close);
  await terminal.sees("Your name:");
  await terminal.type("민준");
  await terminal.sees("2. 민준 (you)");
  await terminal.type("t안녕");
  await expect.poll(() => host.view().chat, { timeout: 30_000 }).toMatchObject([{ name: "민준", text: "안녕" }]);
  await host.send({ type: "start" });
  await host.send({ type: "move", move: "draw", seq: host.view().seq, id: "1" });
  await terminal.sees(ON_TURN);

  await server.stop("SIGKILL");
  await terminal.sees("Reconnecting");
  await terminal.press("d");
  server = await serve({ port: server.port, data: server.data, args: ARGS });
  await terminal.sees("You draw a card");
  await expect.poll(() => host.view().round.sizes, { timeout: 30_000 }).toEqual([8, 8]);

  await host.send({ type: "remove", player: host.view().seats[1] });
  await terminal.sees(/no longer at this table.*exit 0/s);
});

test("a terminal is told of an idle host, a round called off and its removal, and stays out until let in", async () => {
  const { host, link, names } = await hostedTable();
  const data = scratchFolder();
  const talk = converse(["join", link, "--name", "Joost"], { data });
  await talk.hears(/Waiting for Mina/);
  await host.send({ type: "start" });
  await talk.hears(/type idle Mina/);
  talk.say("idle mina");
  await talk.hears(/goes on without Mina/);
  await host.send({ type: "call-off", round: 1 });
  await talk.hears(/Mina called the round off/);
  await host.send({ type: "remove", player: "p2" });
  await talk.exited;

  expect(await runJoin([link, "--name", "Joost"], data)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("let"),
  });
  await host.send({ type: "let-in", player: "p2" });
  expect((await runJoin([link, "--name", "Joost"], data)).code).toBe(0);
  expect(names()).toEqual(["Mina", "Joost"]);
});

test("at a locked table, a player without their token asks for their seat and waits for the answer", async () => {
  const { host, link, names } = await hostedTable();
  await runJoin([link, "--name", "Joost"], scratchFolder());
  await host.send({ type: "lock", locked: true });
  expect((await runJoin([link, "--name", "Aino"], scratchFolder())).stderr).toContain("locked");

  const asking = runJoin([link, "--name", "Joost"], scratchFolder());
  await until(host, ({ players }) => players[2]?.claims === "p2" && !players[1].present);
  await host.send({ type: "answer-claim", player: "p3", seat: "p2", grant: true });
  expect((await asking).stdout).toContain("2. Joost (you)");
  expect(names()).toEqual(["Mina", "Joost"]);
});

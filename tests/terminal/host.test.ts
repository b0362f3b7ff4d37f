import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { verifyRecord } from "../../src/index.ts";
import { onecard, scratchFolder, serve } from "../support/cli.ts";
import { converse, playPlainRound } from "./pipe.ts";
import { hasTmux, ON_TURN, openTerminal } from "./tmux.ts";

const EVERY_NEW_STEP = {
  preset: "pesten",
  handSize: 4,
  effects: { X: "victim-suit", 10: "pass-card", 9: "pass-card", 6: "show", 5: "rotate" },
  skipAnswer: true,
  specialFinish: "allowed",
  scoring: "holder-pays",
  target: 1,
};

function fileWith(name, text) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

/** Plays the first legal move, and notes each result in a file beside itself. */
const FIRST_MOVE_BOT = `
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
for await (const line of createInterface({ input: process.stdin })) {
  const { result, legal } = JSON.parse(line);
  if (result) appendFileSync(process.argv[1] + ".results", "x");
  else console.log(JSON.stringify({ move: legal[0], results: true }));
}`;

test("a host's own server seats a user's bot by the code, and the round is reviewed", async () => {
  const rules = fileWith("rules.json", JSON.stringify(EVERY_NEW_STEP));
  const host = converse(["host", "--name", "Mina", "--host", "127.0.0.1", "--port", "0", "--rules", rules]);
  const [, site, code] = await host.hears(/^http:\/\/([\d.:]+)\/#\/t\/\w{32}\nOr the code (\S+), [^]*█▀▀▀▀▀█/m);
  const bot = fileWith("first.mjs", FIRST_MOVE_BOT);
  const guest = converse(["join", code, "--server", site, "--bot", `cmd:"${process.execPath}" "${bot}"`]);
  await host.hears(/^2\. first\.mjs/m);
  host.say("review", "next");
  await host.hears(/once it is over/);
  await playPlainRound(host);
  await guest.hears(/^1st: .* this round, \d+ in all/m);
  await host.hears(/first\.mjs \(ready\)/);
  await expect.poll(() => existsSync(`${bot}.results`)).toBe(true);

  host.say("/review", "/invite");
  await host.hears(/^Mina: choices \d+[^]*Or the code/m);
  expect(await host.end()).toBe(0);
  expect(host.errors()).toContain("The server has stopped");
}, 120_000);

test.runIf(hasTmux())(
  "the invitation shows who has joined, N deals from it, and the advice has the host's flags",
  async () => {
    const host = await openTerminal([
      "host",
      "--name",
      "Mina",
      "--host",
      "127.0.0.1",
      "--port",
      "0",
      "--data",
      "my t1",
    ]);
    onTestFinished(host.close);
    const [link, port] = /http:\/\/127\.0\.0\.1:(\d+)\S+/.exec(await host.sees(/At the table \(1\): Mina[^]*N Deal/));
    const guest = converse(["join", link, "--name", "Joost"]);
    expect(await host.sees("At the table (2): Mina, Joost")).toContain("█▀▀▀▀▀█");
    await host.press("n");
    await host.sees(ON_TURN);
    await host.press("q");
    await host.sees("exit 0");
    const told = await host.screen("-J", "-S", "-");
    expect(told).toContain(`onecard serve --host 127.0.0.1 --port ${port} --data 'my t1' runs`);
    expect(told).toContain(`onecard join '${link}' --name Mina --data 'my t1'`);
    expect([await guest.exited, guest.errors()]).toEqual([0, expect.stringContaining("The host has closed the game")]);
  },
  60_000,
);

test("a table is made on a given server, which may want its password", async () => {
  const server = await serve({ args: ["--password", "sesame"] });
  onTestFinished(() => server.stop("SIGKILL"));
  const run = (...args) =>
    onecard(["host", "--server", server.url, "--rules", "prsi", ...args], { env: { ONECARD_DATA: scratchFolder() } });
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining("--password") });
  const { code, stdout } = await run("--password", "sesame");
  const [, table] = /#\/t\/(\w{32})/.exec(stdout);
  const view = await (await fetch(`${server.url}/api/tables/${table}`)).json();
  expect([code, view.settings.ruleSet.preset, view.players.length]).toEqual([0, "prsi", 1]);
});

test("a match that is quit and resumed elsewhere keeps its own bot and its --record", async () => {
  const [data, folder] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(folder, "first.mjs"), FIRST_MOVE_BOT);
  const args = ["play", "--bots", `cmd:"${process.execPath}" first.mjs`, "--record", "round.json", "--seed", "own"];
  await onecard(args, { input: "draw\nquit\n", cwd: folder, env: { ONECARD_DATA: data } });
  const talk = converse(["play", "--resume"], { data });
  await playPlainRound(talk);
  expect(await talk.end()).toBe(0);
  const record = JSON.parse(readFileSync(join(folder, "round.json"), "utf8"));
  expect([record.names[1], verifyRecord(record).ok]).toEqual(["first.mjs", true]);
  expect(readFileSync(join(folder, "first.mjs.results"), "utf8")).toBe("x");
});

test.each([
  [`cmd:"${process.execPath}" -e "console.log('AS AS AS')"`, 1, "The bot "],
  ["cmd:no-such-program", 2, "there is no program"],
  ["bot.py", 2, "cmd:python3 bot.py"],
])("a faulty opponent %j ends the game with its cause", async (bot, code, cause) => {
  const run = await onecard(["play", "--bots", bot], { input: "draw\ndraw\n", env: { ONECARD_DATA: scratchFolder() } });
  expect(run).toMatchObject({ code, stderr: expect.stringContaining(cause) });
});

test("a host who sets a rule file is told all its mistakes, or its warnings", async () => {
  const host = converse(["host", "--name", "Mina", "--host", "127.0.0.1", "--port", "0"]);
  await host.hears(/Or the code/);
  host.say(`set rules ${fileWith("wrong.yaml", "atackCap: 20\nsets: 3")}`);
  await host.hears(/wrong\.yaml:2: “sets: 3”/);
  host.say(`set rules ${fileWith("idle.yaml", "preset: pesten\nanswers: {8: [8]}")}`);
  await host.hears(/idle\.yaml:2: .*skipAnswer/);
  expect(await host.end()).toBe(0);
});

// `onecard serve` as a real process.
import { execFile } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { getPriority } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { homeAddresses } from "../../src/server/addresses.ts";
import { sendMove } from "../../src/table/session.ts";
import { onecard, scratchFolder, serve } from "../support/cli.ts";
import { canFillDisk, mountDisk } from "../support/disk.ts";
import { ALL_WILD, clientOf, eventually, firstMove, inStep, playTurn, until } from "./harness.ts";

async function served(options) {
  const server = await serve(options);
  onTestFinished(() => server.stop("SIGKILL"));
  return { ...server, ...clientOf(server.url) };
}

test("after kill -9 every acknowledged move is there, connections come back, and bots carry on", async () => {
  const first = await served();
  const people = await first.people(2, { rules: { ...ALL_WILD, handSize: 8 }, paceMs: 200 });
  await people[0].post("bots", { level: "normal" });
  const seats = await Promise.all(people.map((person) => first.connect(person)));
  await seats[0].send({ type: "start" });
  await inStep(seats);
  await playTurn(seats);
  await sendMove(seats[1], firstMove(seats[1].view().round));
  await first.stop("SIGKILL");
  const { history, hand } = seats[1].confirmed().round;
  await eventually(() => expect(seats[1].status().state).toBe("reconnecting"));

  await served({ port: first.port, data: first.data });
  const { round } = await until(seats[1], (view) => seats[1].status().state === "connected" && view.round.turn === 0);
  expect(round).toMatchObject({ hand, moves: 3 });
  expect(round.history.slice(0, history.length)).toEqual(history);
  await until(seats[0], (view) => view.round.turn === 0);
  await playTurn(seats);
});

test("SIGTERM drains, then exits 0, and the logs are JSON lines", async () => {
  const server = await served({ args: ["--drain-seconds", "2"] });
  const connection = await server.connect(await server.host());
  const stopped = server.stop("SIGTERM");
  await eventually(async () => expect((await server.http("/readyz")).status).toBe(503));
  expect(await stopped).toBe(0);
  await eventually(() => expect(connection.status().state).toBe("reconnecting"));
  const logs = () =>
    server
      .output()
      .split("\n")
      .filter((line) => line.startsWith("{"));
  await eventually(() =>
    expect(logs().map((line) => JSON.parse(line).msg)).toEqual(["listening", "draining", "stopped"]),
  );
});

test.skipIf(!canFillDisk())(
  "on a full disk it isn't ready, refuses moves, stops with one sentence and loses nothing",
  async () => {
    const disk = mountDisk();
    onTestFinished(disk.unmount);
    const options = { data: join(disk.folder, "data"), args: ["--changes-per-minute", "0"] };
    const server = await served(options);
    const host = await server.host();
    const ready = async () => (await server.http("/readyz")).body;
    disk.fill();
    expect(await ready()).toEqual({ error: "unavailable", message: "The database's disk is full." });
    let renames = 0;
    while ((await host.ask("rename", { name: `Mina ${renames + 1}` })).status === 200) renames++;
    expect((await host.view()).players[0].name).toBe(renames === 0 ? "Mina" : `Mina ${renames}`);
    disk.free();
    expect((await host.ask("rename", { name: "Joost" })).status).toBe(200);
    expect(await ready()).toEqual({ ok: true });

    disk.fill();
    expect(await server.stop("SIGTERM")).toBe(0);
    await eventually(() =>
      expect(server.output()).toMatch(/\nonecard: Can't close [^\n]*no move is lost: [^\n]*disk[^\n]*\.\n$/),
    );
    expect(server.output()).not.toContain("    at ");
    disk.free();
    expect((await (await served(options)).as(host).view()).players[0].name).toBe("Joost");
  },
);

test("settings come from the environment too, and a flag wins", async () => {
  const env = {
    ONECARD_PUBLIC_URL: "https://cards.example.org/",
    ONECARD_PASSWORD: "sesame",
    ONECARD_NAME_LENGTH: "5",
    ONECARD_CHAT_LENGTH: "5",
    ONECARD_DATABASE: "",
    ONECARD_LAN: "false",
    ONECARD_TRUST_PROXY: "true",
  };
  const server = await served({ env, args: ["--chat-length", "7"] });
  expect((await server.http("/api/server")).body).toMatchObject({
    publicUrl: "https://cards.example.org",
    password: true,
    limits: { nameLength: 5, chatLength: 7 },
  });
  expect(server.output()).toContain('"host":"127.0.0.1"');
  expect(server.output()).not.toContain("sesame");
});

test("--lan prints the network's address and a QR code, and gives that address to the page", async () => {
  const server = await served({ args: ["--lan"] });
  const [address] = homeAddresses();
  const shared = address === undefined ? null : `http://${address}:${server.port}`;
  expect((await server.http("/api/server")).body.publicUrl).toBe(shared);
  await eventually(() => expect(server.output()).toMatch(shared ? new RegExp(`${shared}\n[^]*█`) : "on no network"));
});

test("what keeps it from starting gets one sentence", async () => {
  const running = await served();
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  for (const [args, cause] of [
    [["--port", `${running.port}`], `Port ${running.port} is taken by another program: choose another with --port.`],
    [["--metrics-port", `${running.port}`], "choose another with --metrics-port."],
    [["--data", join(file, "tables")], "data folder"],
    [["--data", running.data], "Another One Card server"],
    [["--public-url", "cards.example.org"], "such as https://"],
    [["--trust-proxy", "everyone"], "addresses or ranges"],
    [["--keep-days", "0"], "whole number from 1"],
  ]) {
    const { code, stdout, stderr } = await onecard(["serve", "--port", "0", "--data", scratchFolder(), ...args]);
    expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining(cause)]);
    expect(stderr).toMatch(/^onecard: .*\n$/);
  }
});

test("the example bot plays a match to its end", async () => {
  const server = await served();
  const host = await server.host({ rules: ALL_WILD, firstTo: 1, paceMs: 0 });
  await host.post("bots", { level: "greedy" });
  await host.ask("stand");
  const playing = promisify(execFile)(process.execPath, ["examples/online-bot.js", `${server.url}/#/t/${host.table}`]);
  onTestFinished(() => void playing.child.kill());
  await eventually(async () => expect((await server.http(`/api/tables/${host.table}`)).body.seating).toHaveLength(2));
  await host.post("start");
  const { stdout } = await playing;
  const { champions, record } = await host.view();
  expect(stdout).toBe(champions.includes("p3") ? "I won the match.\n" : "I lost the match.\n");
  expect(record.names).toContain("Robo");
});

test.runIf(process.platform === "linux" && getPriority() < 10)("a bot's thread, and no other, gives way", async () => {
  const server = await served();
  const host = await server.host({ paceMs: 0 });
  for (const level of ["greedy", "greedy"]) await host.post("bots", { level });
  await host.ask("stand");
  await host.post("start");
  const lowered = () => readdirSync(`/proc/${server.pid}/task`).filter((thread) => getPriority(Number(thread)) === 10);
  await eventually(() => expect(lowered()).toHaveLength(1));
  expect(getPriority(server.pid)).toBe(getPriority());
});

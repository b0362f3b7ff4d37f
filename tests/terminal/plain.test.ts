import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { playThrough } from "../../src/engine/records/record.ts";
import { onecard, scratchFolder } from "../support/cli.ts";
import { converse, playPlainRound } from "./pipe.ts";

const SAMPLE = new URL("../fixtures/terminal/match-1.json", import.meta.url);

function play(args, lines = [], { data = scratchFolder(), env = {} } = {}) {
  return onecard(["play", ...args], { input: lines.join("\n"), env: { ONECARD_DATA: data, ...env } });
}

function withSave(text) {
  const data = scratchFolder();
  const folder = join(data, "terminal", "matches");
  mkdirSync(folder, { recursive: true });
  if (text === undefined) copyFileSync(SAMPLE, join(folder, "match.json"));
  else writeFileSync(join(folder, "match.json"), text);
  return { data, folder };
}

test("rounds answered line by line, and the same lines piped in at once, are the same match", async () => {
  const record = join(scratchFolder(), "round.json");
  const args = ["--rules", "korean", "--level", "easy", "--first-to", "99", "--seed", "piped", "--record", record];
  const talk = converse(["play", ...args]);
  const first = await playPlainRound(talk);
  const typed = [...first];
  // A call and a catch are lines of their own, which no bot may get ahead of.
  while (!typed.includes("call") || !typed.includes("catch")) {
    talk.say("next");
    typed.push("next", ...(await playPlainRound(talk)));
  }
  expect(await talk.end()).toBe(0);
  expect(talk.output()).toMatch(/^> call\nYou call/m);
  expect(talk.output()).toMatch(/^> catch\nYou catch/m);

  const piped = await play(args, typed);
  const unnumbered = (text) => text.replace(/round-\d+\.json/g, "round.json");
  expect(piped).toMatchObject({ code: 0, stderr: "" });
  expect(unnumbered(piped.stdout)).toBe(unnumbered(talk.output()));
  expect(piped.stdout).not.toContain("\x1b");
  const saved = JSON.parse(readFileSync(record, "utf8"));
  expect(playThrough(saved).places).toEqual(saved.places);
  expect(saved.moves.filter((move) => move.startsWith("0:"))).toEqual(first.map((move) => `0: ${move}`));

  // A move that comes where a call or a catch could be made is kept for the player's turn.
  const moves = typed.slice(0, typed.indexOf("call"));
  const silent = await play(args, [...moves, "draw"]);
  expect(silent.stdout).toMatch(/Type call\.\n[^]*\n> draw\nYou (?:draw|take)/);
});

test("a mistake is explained and the move is asked for again; the end of input exits 0 and leaves no file", async () => {
  const data = scratchFolder();
  const lines = ["\uFEFFdrw\r", "5Z", "\x1b[2J", "constructor", "x".repeat(100_000), "AS", "js", "", " 5♣ "];
  const { code, stdout } = await play(["--seed", "a"], lines, { data });
  expect(code).toBe(0);
  const answers = [...stdout.matchAll(/^> .*\n([^>].*)\nYou can: 5C, 8C, draw$/gm)].map((match) => match[1]);
  expect(answers).toEqual([
    expect.stringContaining("Did you mean draw?"),
    expect.stringContaining("“5Z” is not a move. Play a card: its rank, then S, H, D or C."),
    expect.stringContaining("“[2J” is not a move"),
    expect.stringContaining("“constructor” is not a move"),
    expect.stringContaining("xxx…” is not a move"),
    expect.stringContaining("A♠ isn’t in your hand"),
    expect.stringContaining("J♠ doesn’t go on the 10♣"),
  ]);
  expect(stdout).toContain("You play the five of clubs");
  expect(readdirSync(data)).toEqual([]);
});

test("hints, powers, rules and help can be asked for, in the system's language", async () => {
  const { stdout } = await play(["--seed", "a"], ["hint", "card jd", "rules", "help"], {
    env: { LC_ALL: "nl_BE.UTF-8" },
  });
  expect(stdout).toMatch(/^Typ daarvoor: (5C|8C|draw)$/m);
  expect(stdout).toMatch(/^J♦: .*beurt/m);
  expect(stdout).toMatch(/> rules\n(.*\n){20,}> help\n\nZetten en opdrachten/);
});

test("a script that has more moves than the match ends with it", async () => {
  const { code, stdout } = await play(
    ["--rules", "korean", "--first-to", "2", "--players", "2"],
    Array(500).fill("draw"),
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(/Round 2.*wins? the match/s);
});

test.each([
  [["--players", "11"], "from 2 to 10"],
  [["--rules", "pestn"], "pesten"],
  [["--resume"], "There is no saved match"],
  [["--record", "."], "it is a folder"],
  [["--resume", "--rules", "korean"], "cannot be used with"],
  [["--record", "no/such/folder.json"], "no such file or folder"],
])("play %j is refused in one sentence", async (args, cause) => {
  const { code, stdout, stderr } = await play(args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(new RegExp(`^onecard: .*${cause}.*\n$`));
});

describe("saved matches", () => {
  test("the sample of format 1 goes on, and a new match leaves it as it is", async () => {
    const { data, folder } = withSave();
    expect((await play(["--rules", "pesten"], ["quit"], { data })).stderr).toContain("Your match is saved");
    expect(readFileSync(join(folder, "match.json"))).toEqual(readFileSync(SAMPLE));
    expect((await play(["--saved"], [], { data })).stdout).toMatch(/^1\. .*Pesten.*\n2\. .*4 players · Classic/);
    expect((await play(["--resume", "2"], [], { data })).stdout).toContain("Your hand: JS 5H 7H JD 5C 8C");
  });

  test("the sample of format 2 goes on with its totals", async () => {
    const { data } = withSave(readFileSync(new URL("match-2.json", SAMPLE), "utf8"));
    const { stdout, stderr } = await play(["--resume"], ["score"], { data });
    expect(stdout).toContain("Your hand: AS 9S JS QS AH 8H 10H 8D KD 7C 8C KC");
    expect(stdout).toContain("Player: 310 points (44, 38, 22, 48, 18, 15, 39, 66, 20)");
    expect(stderr).toContain(`onecard play --resume --data ${data}`);
  });

  test("the sample of a match's flags, format 1, still names its program", async () => {
    const { data, folder } = withSave();
    copyFileSync(new URL("match-flags-1.json", SAMPLE), join(folder, "match.json.flags"));
    const { stderr } = await play(["--resume"], ["draw", "pass", "draw", "pass"], { data });
    expect(stderr).toContain('there is no program "no-such-program"');
  });

  test("the flags for the call and the pace hold in a new match, and in the middle of a saved one", async () => {
    const { data, folder } = withSave();
    const settings = () =>
      readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")).table.settings);
    await play(["--resume", "--call-seconds", "4", "--pace", "7"], ["quit"], { data });
    await play(["--new", "--call-seconds", "4", "--pace", "7"], ["quit"], { data });
    expect(settings()).toMatchObject(Array(2).fill({ callSeconds: 4, paceMs: 7 }));
  });

  test.runIf(process.platform === "linux")("an empty ONECARD_DATA is no folder", async () => {
    const home = scratchFolder();
    await onecard(["play"], { input: "quit", cwd: home, env: { ONECARD_DATA: "", XDG_DATA_HOME: home } });
    expect(readdirSync(home)).toEqual(["onecard"]);
  });

  test("a damaged one is set aside, with a message", async () => {
    const text = readFileSync(SAMPLE, "utf8").slice(0, 300);
    const { data, folder } = withSave(text);
    const { stderr } = await play(["--resume"], [], { data });
    const [, aside] = /damaged, and is set aside as (.*)/.exec(stderr);
    expect(readFileSync(aside, "utf8")).toBe(text);
    expect(existsSync(join(folder, "match.json"))).toBe(false);
  });

  test("one from a newer version is left alone", async () => {
    const { data, folder } = withSave(JSON.stringify({ format: 99, table: {} }));
    expect((await play(["--resume"], [], { data })).stderr).toContain("newer version");
    expect(readdirSync(folder)).toEqual(["match.json"]);
  });

  test("a folder that can't be written is named, and the match isn't said to be saved", async () => {
    const data = join(scratchFolder(), "file");
    writeFileSync(data, "");
    const { code, stdout, stderr } = await play([], ["quit"], { data });
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(stdout).toMatch(/can’t be saved.*not a folder/);
  });
});

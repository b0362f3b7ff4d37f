import { spawn } from "node:child_process";
import { once } from "node:events";
import { text as readText } from "node:stream/consumers";
import { existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { commitmentOf, seedOf } from "../../src/engine/records/record.ts";
import { Round } from "../../src/engine/round.ts";
import { packRecord } from "../../src/engine/records/record-link.ts";
import { CLI, onecard, scratchFolder } from "../support/cli.ts";

const FILE = fileURLToPath(new URL("../fixtures/records/format-1.json", import.meta.url));
const text = readFileSync(FILE, "utf8");
const record = JSON.parse(text);

function saved(content) {
  const path = join(scratchFolder(), "round.json");
  writeFileSync(path, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return path;
}

describe("verify", () => {
  test("passes a true record, as a UTF-16 file, a link or a list on standard input", async () => {
    const runs = await Promise.all([
      onecard(["verify", saved(Buffer.from(`\uFEFF${text}`, "utf16le"))]),
      onecard(["verify", `https://cards.example/#/replay/${packRecord(record)}`]),
      onecard(["verify", "-"], { input: `[${text},${text}]` }),
    ]);
    for (const run of runs) expect(run).toMatchObject({ code: 0, stdout: expect.stringContaining("Verified.") });
    expect(runs[2].stdout).toContain("Round 2:");
  });

  test("takes a list of over 1 MB", async () => {
    const { code, stdout } = await onecard(["verify", "-"], { input: `[${Array(800).fill(text).join()}]` });
    expect([code, text.length * 800 > 2 ** 20]).toEqual([0, true]);
    expect(stdout).toContain("Round 800: Verified.");
  });

  test("still exits 1 when its reader has gone, and says so when it can't write", async () => {
    const run = async (file, stdout) => {
      const child = spawn(process.execPath, [CLI, "verify", file], { stdio: ["ignore", stdout, "pipe"] });
      child.stdout?.destroy();
      const [stderr, [code]] = await Promise.all([readText(child.stderr), once(child, "close")]);
      return { code, stderr };
    };
    expect(await run(saved({ ...record, places: [2, 1, 3] }), "pipe")).toEqual({ code: 1, stderr: "" });
    expect(await run(FILE, "pipe")).toEqual({ code: 0, stderr: "" });
    if (!existsSync("/dev/full")) return;
    expect(await run(FILE, openSync("/dev/full", "w"))).toEqual({
      code: 1,
      stderr: "onecard: Can't write the result: the disk is full.\n",
    });
  });

  test("vouches for a deal only if every other nonce was pledged first, and fails one at a bot's seat", async () => {
    const { commitment, secret } = record.proof;
    const fileWith = (nonces) => {
      const deal = { players: 2, seed: seedOf(secret, nonces), starter: 0 };
      let round = Round.deal(record.rules, deal);
      while (!round.over) round = round.play(round.legal[0]);
      const { moves, places } = round;
      return saved({ ...record, deal, names: ["A", "B"], moves, places, proof: { commitment, secret, nonces } });
    };
    const file = fileWith(["own", "other"]);
    const seen = ["verify", "--commitment", commitment, "--nonce", "own"];
    const [plain, pledged, bot, withheld] = await Promise.all([
      onecard([...seen, file]),
      onecard([...seen, "--pledge", commitmentOf("other"), file]),
      onecard([...seen, "--bot", "1", file]),
      onecard([...seen, "--pledge", commitmentOf("other"), fileWith(["own", ""])]),
    ]);
    expect(plain.stdout).toContain("may still have been arranged");
    expect(withheld.stdout).toContain("may still have been arranged");
    expect(pledged.stdout).toContain("could not arrange this deal");
    expect(bot).toMatchObject({ code: 1, stdout: expect.stringContaining("A bot's seat has a nonce") });
  });

  test("exits 1 and names what differs", async () => {
    const changed = await onecard(["verify", saved({ ...record, places: [2, 1, 3] })]);
    expect(changed).toMatchObject({ code: 1, stdout: expect.stringContaining("but the record says 2, 1, 3") });
    const witnessed = await onecard([
      "verify",
      FILE,
      "--commitment",
      record.proof.commitment,
      "--nonce",
      "00",
      "--json",
    ]);
    expect([witnessed.code, JSON.parse(witnessed.stdout).type]).toEqual([1, "other-nonce"]);
  });

  test.each([
    ["cut off", text.slice(0, 500)],
    ["needs a newer One Card", { ...record, format: 2 }],
    ["over 1 MB", text + " ".repeat(2 ** 20)],
  ])("exits 2 with one sentence for a record that is %s", async (cause, content) => {
    const { code, stdout, stderr } = await onecard(["verify", saved(content)]);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toMatch(new RegExp(`^onecard: .*${cause}.*\\.\n$`));
  });
});

describe("replay", () => {
  test("--json is the referee's answer at the record's end", async () => {
    const [replayed, refereed] = await Promise.all([
      onecard(["replay", FILE, "--json"]),
      onecard(["referee"], { input: JSON.stringify(record) }),
    ]);
    expect(replayed.stdout).toBe(refereed.stdout);
    expect(JSON.parse(replayed.stdout).position.places).toEqual(record.places);
  });

  test("tells every move and the result, with names as plain text", async () => {
    const { stdout } = await onecard(["replay", saved({ ...record, names: ["\u001b[2J<b>", "{{cards}}", ""] })]);
    expect(stdout.match(/^ *\d+\. {2}/gm)).toHaveLength(record.moves.length);
    expect(stdout).toContain("1st  [2J<b>\n  2nd  {{cards}}\n  3rd  Player 3");
    expect(stdout).not.toContain("\u001b");
  });

  test("from one seat, a step at a time, shows no other hand", async () => {
    const { stdout } = await onecard(["replay", FILE, "--seat", "0", "--step"], { input: "\n\n\nq\n\n" });
    expect(stdout.trimEnd().split("\n").at(-1)).toBe("  3.  Mandu takes 7 cards");
    expect(new Set(stdout.match(/\S.* holds/g))).toEqual(new Set(["Player 1 holds"]));
  });

  test("stops with exit 1 at an illegal move, and asks which of several rounds is meant", async () => {
    const illegal = await onecard(["replay", saved({ ...record, moves: ["2: draw"] })]);
    expect(illegal).toMatchObject({ code: 1, stderr: expect.stringContaining("Move 1") });
    expect(await onecard(["replay", saved([record, record])])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--round"),
    });
  });
});

test("review gives the same mistakes for reading and as JSON", async () => {
  const args = ["review", FILE, "--playouts", "100"];
  const [read, json] = await Promise.all([onecard([...args, "--lang", "nl"]), onecard([...args, "--json"])]);
  const { chances, mistakes } = JSON.parse(json.stdout);
  expect(chances).toHaveLength(record.moves.length + 1);
  expect(mistakes).not.toEqual([]);
  expect(read.stdout.match(/(?<=Zet )\d+/g).map(Number)).toEqual(mistakes.slice(0, 5).map(({ index }) => index + 1));
});

test("replay warns of a record that was cut short, and tells a refused one's cause in the player's language", async () => {
  const [short, wrong, rules] = await Promise.all([
    onecard(["replay", saved({ ...record, moves: record.moves.slice(0, -3) })]),
    onecard(["replay", saved({ ...record, rules: { attackCap: "paljon" } }), "--lang", "fi"]),
    onecard(["replay", saved("preset: pesten")]),
  ]);
  expect(short).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^onecard: warning: .*last moves are missing/),
  });
  expect(wrong).toMatchObject({ code: 2, stderr: expect.stringMatching(/^onecard: .*kokonaisluku/) });
  expect(wrong.stderr).not.toContain("attackCap");
  expect(rules).toMatchObject({ code: 2, stderr: expect.stringContaining("onecard rules --rules") });
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { parseRecords } from "../../src/engine/records/record-file.ts";
import { verifyRecord } from "../../src/index.ts";
import { referee } from "../../src/lab/referee.ts";
import { simulate } from "../../src/lab/simulate.ts";
import { onecard, scratchFolder } from "../support/cli.ts";
import { lacksPython } from "../support/python.ts";

const PYTHON_BOT = fileURLToPath(new URL("../../examples/bot.py", import.meta.url));
const folder = scratchFolder();
const run = (bots, ...flags) => onecard(["simulate", "--bots", bots, ...flags.map(String)], { cwd: folder });

async function report(...args) {
  const { code, stdout, stderr } = await run(...args, "--json");
  expect({ code, stderr }).toMatchObject({ code: 0 });
  return { ...JSON.parse(stdout), seconds: 0 };
}

function write(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

describe("onecard simulate", { timeout: 60_000 }, () => {
  test("gives the library's result for a seed, with any number of workers", async () => {
    const bots = ["expert", "easy", "random"];
    const expected = simulate({ rules: "prsi", bots, games: 6, seed: "s", playouts: 32 });
    for (const workers of [1, 2]) {
      const flags = ["--rules", "prsi", "--games", 6, "--seed", "s", "--playouts", 32, "--workers", workers];
      expect(await report(bots.join(), ...flags)).toEqual({
        ...expected,
        rules: "prsi",
        options: {},
        seed: "s",
        seconds: 0,
      });
    }
  });

  test("prints a report, and compares two rule sets", async () => {
    const { stdout } = await run("normal,greedy", "--rules", "classic", "--rules", write("short.yaml", "handSize: 3"));
    expect(stdout).toMatch(/^classic, 2 players, seed "1": 1,000 games/);
    expect(stdout).toMatch(/^normal +[\d.]+ +\d\d\.\d% +\d\d\.\d% to \d\d\.\d%$/m);
    expect(stdout).toMatch(/█\n/);
    expect(stdout).toMatch(/^Compared +classic +short\.yaml +Change/m);
    expect(stdout).toMatch(/^Moves in a round +[\d.]+ +[\d.]+ +-[\d.]+ .*\*$/m);
  });

  test("shows points where they count", async () => {
    const flags = ["--rules", "crazy-eights", "--games", 200];
    const [text, csv] = await Promise.all([run("normal,greedy", ...flags), run("normal,greedy", ...flags, "--csv")]);
    expect(text.stdout).toMatch(/^Points a round \(highest wins\).*\nnormal +[\d.]+ +[\d.]+ to [\d.]+$/m);
    expect(csv.stdout).toMatch(/^crazy-eights,bot points,normal,[\d.]+,/m);
  });

  test("saves every game, or one bot's losses, the same with any number of workers", async () => {
    const saved = async (file, ...flags) => {
      const { bots } = await report("normal,easy", "--rules", "mau-mau", "--games", 16, "--record", file, ...flags);
      return { wins: bots[0].wins, records: parseRecords(readFileSync(join(folder, file))) };
    };
    const [all, lost] = await Promise.all([
      saved("all.json", "--workers", 1),
      saved("lost.json", "--losses", "normal", "--workers", 2),
    ]);
    expect(all.records.map((record) => verifyRecord(record).ok)).toEqual(Array(16).fill(true));
    expect(lost.records).toHaveLength(16 - all.wins);
    expect(lost.records).toEqual(all.records.filter(({ names, places }) => places[names.indexOf("normal")] > 1));
  });

  test("writes CSV in which a name stays text", async () => {
    const { stdout } = await run("normal,greedy", "--rules", write('=1+1,"x".json', "{}"), "--games", 10, "--csv");
    const [header, games] = stdout.split("\n");
    expect(header).toBe("rules,measure,subject,value,low,high");
    expect(games).toBe(`"'=1+1,""x"".json",games,,10,,`);
  });

  test("a sweep gives the same paired changes with any number of workers, and says when it shows none", async () => {
    const flags = [
      "--vary",
      "handSize=3,9",
      "--vary",
      "seating=clockwise,counterclockwise",
      "--players",
      "2,3",
      "--games",
      3000,
    ];
    const [one, two] = await Promise.all([1, 2].map((workers) => report("random", ...flags, "--workers", workers)));
    expect(two.results.map(({ changes }) => changes)).toEqual(one.results.map(({ changes }) => changes));
    expect(one.results.map(({ bots }) => bots.length)).toEqual([2, 2, 2, 2, 3, 3, 3, 3]);
    expect(one.verdict.slice(0, 2)).toEqual([
      expect.stringMatching(/^With 2 players, handSize=3 seating=counterclockwise against .*: no difference shown/),
      expect.stringMatching(/handSize=9 .*: a round is longer by [\d.]+ moves/),
    ]);
  });

  test("a varied value changes the rules that were given, as a line in their file would", async () => {
    const { results } = await report("easy,easy", "--vary", "attacks=none,{A: 4}", "--games", 20);
    expect(results.map(({ largestAttack }) => largestAttack > 0)).toEqual([false, true]);
    expect((await run("easy,easy", "--vary", "effects.A=none,victim-suit", "--games", 2)).code).toBe(0);
  });

  test("a chart's names stay text, and a sweep's CSV has a column for what it varied", async () => {
    const flags = ["--rules", write("<a&b>.json", "{}"), "--vary", "attacks.2=1,4", "--games", 20];
    await run("easy,easy", ...flags, "--svg", "chart.svg", "--csv", "sweep.csv");
    expect(readFileSync(join(folder, "chart.svg"), "utf8")).toContain(">&#60;a&#38;b&#62;.json: 20 rounds each<");
    expect(readFileSync(join(folder, "sweep.csv"), "utf8")).toMatch(/,high,players,attacks\.2\n[^]*,games,,20,,,2,4\n/);
  });

  test.each([
    [["easy,easy", "--vary", "atackCap=0,10"], /attackCap/],
    [["easy,easy", "--vary", "attackCap=0,lots"], /attackCap=lots/],
    [["easy,easy", "--vary", "preset=korean"], /no option of the rules/],
    [["easy,easy", "--vary", "handSize=15", "--vary", "bankruptAt=12"], /"handSize=15" with "bankruptAt=12": bankr/],
    [["easy,easy", "--vary", "attackCap"], /as in attackCap=0,10,20/],
    [["easy,easy,easy", "--players", "2,4"], /too many for --players 2/],
    [["easy,easy", "--round-robin"], /different bots/],
    [["easy,easy", "--svg", "no/such/x.svg"], /Can't write/],
    [["normal"], /2 to 10 seats/],
    [["normal,master"], /no bot "master"/],
    [["normal,missing.js"], /no bot file "missing.js"/],
    [["normal,bot.py"], /as in "cmd:python3 bot.py"/],
    [["normal,easy", "--losses", "easy"], /--record/],
    [["normal,easy", "--record", "x.json", "--losses", "3"], /from 1 to 2/],
    [["normal,easy", "--record", "no/such/x.json"], /Can't write/],
    [["normal,cmd:"], /needs a command/],
    [["normal,cmd:no-such-program-here"], /no program "no-such-program-here"/],
    [["normal,easy", "--games", 0], /whole number from 1/],
    [["normal,easy", "--json", "--csv"], /cannot be used with/],
    [["normal,easy", "--rules", "classic", "--rules", "korean", "--rules", "pesten"], /twice/],
  ])("refuses %j in one sentence", async (args, cause) => {
    const { code, stdout, stderr } = await run(...args);
    expect([code, stdout, stderr.trim().split("\n").length]).toEqual([2, "", 1]);
    expect(stderr).toMatch(cause);
  });
});

describe("a bot of the user's", { timeout: 60_000 }, () => {
  test
    .skipIf(lacksPython)
    .each(["yksi-kortti", write("choices.yaml", "preset: pesten\neffects: {10: pass-card, X: victim-suit}")])(
    "the Python example plays whole games of %s",
    async (rules) => {
      const { bots } = await report(
        `cmd:python3 "${PYTHON_BOT}",random`,
        "--rules",
        rules,
        "--games",
        30,
        "--workers",
        1,
      );
      expect(bots[0].wins).toBeGreaterThan(5);
    },
  );

  test("a module gets its own seat's view and a seed, may log, and plays the same with any number of workers", async () => {
    const bot = write(
      "first.mjs",
      `export default async (view, { seed }) => {
        if (view.history[0].hands.filter(Boolean).length !== 1 || !Array.isArray(view.hand)) throw new Error("view");
        if (view.moves === 0) console.log("hello");
        return view.legal[parseInt(seed, 36) % Math.max(1, view.legal.length - 1)];
      }`,
    );
    const [one, two] = await Promise.all(
      [1, 2].map((workers) => report(`${bot},greedy`, "--games", 12, "--workers", workers)),
    );
    expect(one).toMatchObject({ games: 12, bots: [{ level: bot }, { level: "greedy" }] });
    expect(two).toEqual(one);
  });

  test("a program that asks for only the news gets each event once, and the rules once a round", async () => {
    const program = (news) => `let history, rules;
      require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
        const view = JSON.parse(line);
        if (view.rules) [history, rules] = [[], view.rules];
        history.push(...view.history);
        console.error(view.rules ? "rules" : "news", history.length, history.at(-1).type, rules.attackCap);
        console.log(JSON.stringify({ move: view.legal[0], news: ${news} }));
      });`;
    const [whole, brief] = await Promise.all(
      [false, true].map(async (news) => {
        const bots = `cmd:"${process.execPath}" ${write(`news-${news}.cjs`, program(news))},easy`;
        return (await run(bots, "--games", 2, "--vary", "attackCap=0,10", "--workers", 1)).stderr;
      }),
    );
    expect([brief.replaceAll("news", "rules"), brief.match(/rules/g).length]).toEqual([whole, 4]);
  });

  test("a module that asks is told each result, and a program that doesn't gets only its turns", async () => {
    const module = write(
      "learner.mjs",
      `export default (view) => view.legal[0];
      export const onResult = (view, { place }) => console.log("place", place, view.places[view.seat]);`,
    );
    const program = write(
      "strict.cjs",
      `require("readline").createInterface({ input: process.stdin }).on("line", (line) => console.log(JSON.parse(line).legal[0].trim()));`,
    );
    const { stdout, stderr } = await run(
      `${module},cmd:"${process.execPath}" ${program}`,
      "--games",
      6,
      "--workers",
      1,
      "--json",
    );
    expect(stderr).toMatch(/^(place (\d) \2\n){6}$/);
    expect(stderr.split("place 1").length - 1).toBe(JSON.parse(stdout).bots[0].wins);
  });

  test.each([
    ["an illegal move", `() => "pass"`, /made the illegal move "pass" \(cannot-pass\)/],
    ["no move", `() => {}`, /answered null, which is not a move/],
    ["a crash", `() => { throw new Error("oops") }`, /oops[^]*stopped without answering \(exit code 1\)/],
    ["a hang", `() => { for (;;); }`, /gave no answer in 1 s/],
    ["a flood", `() => new Promise(() => process.stdout.write("x".repeat(100000)))`, /wrote more than 64 KB/],
  ])("%s is reported with the position", async (name, source, fault) => {
    const bot = write(`${name.replaceAll(" ", "-")}.mjs`, `export default ${source}`);
    const { code, stderr } = await run(`${bot},greedy`, "--workers", 2, "--timeout", name === "a hang" ? 1 : 50);
    expect(code).toBe(1);
    expect(stderr).toMatch(fault);
    expect(stderr).toContain("in game 1 as seat 0");
    const { legal } = referee(JSON.parse(stderr.trim().split("\n").at(-1)));
    expect(stderr).toContain(`Legal moves: ${legal.join(", ")}\n`);
  });
});

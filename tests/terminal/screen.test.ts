import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { onecard } from "../support/cli.ts";
import { hasTmux, ON_TURN, openTerminal, playRound, takeTurn } from "./tmux.ts";

async function play(args, options = {}) {
  const terminal = await openTerminal(["play", ...args], options);
  onTestFinished(terminal.close);
  return terminal;
}

async function expectRestored(terminal, code) {
  await terminal.sees(/^exit \d+/m);
  const text = await terminal.screen("-S", "-");
  expect(text).toMatch(/^before$/m);
  expect(text).toContain(`exit ${code}\n`);
  expect(text).toMatch(/\sicanon\s.*\secho\s/s);
  expect(await terminal.ask("#{alternate_on} #{cursor_flag}")).toBe("0 1");
  return text;
}

describe.skipIf(!hasTmux())("the full screen, in a pseudo-terminal", () => {
  test("a whole match by keys, with a hint, leaves a record that verifies and no save", async () => {
    const flags = ["--rules", "pesten", "--players", "2", "--level", "expert", "--first-to", "1", "--pace", "0"];
    // Ink draws nothing where it sees CI.
    const terminal = await play([...flags, "--seed", "keys"], { env: { CI: "true" } });
    await terminal.sees(ON_TURN);
    expect(await terminal.screen("-e")).toMatch(/\[(?:38;|3\dm)/);
    await terminal.press("h");
    await terminal.sees(/winning:\s+about\s+\d+%/);

    expect(await playRound(terminal)).toMatch(/wins? the match/);
    await terminal.press("w");
    const [, file] = /saved as (\S+)/.exec(await terminal.sees("saved as"));
    await terminal.press("q");
    await expectRestored(terminal, 0);

    const path = join(terminal.folder, file);
    expect(await onecard(["verify", path])).toMatchObject({ code: 0 });
    expect(JSON.parse(readFileSync(path, "utf8")).moves.filter((move) => /^0: [^dp]/.test(move))).not.toEqual([]);
    expect(readdirSync(join(terminal.data, "terminal", "matches"))).toEqual([]);
  });

  test("Ctrl-C restores the terminal, and the match goes on where it was, also after a new one", async () => {
    const first = await play(["--seed", "left", "--pace", "0"]);
    await takeTurn(first, await first.sees(ON_TURN));
    const left = await first.sees(ON_TURN);
    await first.press("C-c");
    expect(await expectRestored(first, 0)).toContain("Your match is saved");
    const { data } = first;
    const folder = join(data, "terminal", "matches");
    expect(statSync(join(folder, readdirSync(folder)[0])).mode & 0o777).toBe(0o600);

    const other = await play(["--rules", "korean"], { data });
    await other.sees("Your earlier match is kept");
    other.signal("SIGTERM");
    await expectRestored(other, 143);
    expect((await onecard(["play", "--forget", "1", "--data", data])).stdout).toMatch(/^1\. .*Classic[^\n]*\n$/);

    const again = await play([], { data });
    const table = (screen) => screen.split("\n").slice(0, 13);
    expect(table(await again.sees(/Your saved match goes on.*Help/s))).toEqual(table(left));
  });

  test("it follows the window's size, keeps the scrollback, and has no colour under NO_COLOR", async () => {
    const terminal = await play(["--players", "10", "--lang", "ko", "--seed", "size"], { env: { NO_COLOR: "1" } });
    const usual = await terminal.sees("도움말");
    expect(await terminal.screen("-e")).not.toContain("\x1b");

    await terminal.resize(24, 6);
    await terminal.sees(/^창을 키우거나/);
    await terminal.resize(50, 14);
    await terminal.sees(/►나:5 → Mandu:5.*도움말/s);
    await terminal.resize(130, 40);
    await terminal.until((text) => text.split("\n")[38].includes("도움말"));
    await terminal.resize(80, 24);
    await terminal.until((text) => text === usual);
    // A Korean keyboard left in Hangul sends this for Q.
    await terminal.press("-l", "ㅂ");
    await expectRestored(terminal, 0);
  });

  test("an error restores the terminal before it is shown", async () => {
    const fault = encodeURIComponent(`process.on("SIGUSR2",()=>{throw new Error("on purpose")})`);
    const terminal = await play([], { env: { NODE_OPTIONS: `--import=data:text/javascript,${fault}` } });
    await terminal.sees(ON_TURN);
    terminal.signal("SIGUSR2");
    expect(await expectRestored(terminal, 1)).toContain("on purpose");
  });

  test("--plain leaves the screen alone, and Ctrl-C saves", async () => {
    const terminal = await play(["--plain", "--seed", "typed"]);
    await terminal.sees(/^>/m);
    expect(await terminal.ask("#{alternate_on}")).toBe("0");
    await terminal.type("draw");
    await terminal.sees(/^> draw\nYou draw a card/m);
    await terminal.press("C-c");
    expect(await expectRestored(terminal, 130)).toContain("Your match is saved");
  });
});

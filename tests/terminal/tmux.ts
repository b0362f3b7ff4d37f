// The built command in a real pseudo-terminal. tmux is the terminal emulator, so a test reads what a player would see.
import { execFile, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { CLI, scratchFolder } from "../support/cli.ts";

const PATIENCE_MS = 40_000;
const POLL_MS = 30;

/** Runs the command, then shows its exit code and the terminal's modes, and keeps the window open. */
const SCRIPT = `echo before; trap : INT; sh -c 'echo $$ >pid; exec "$@"' sh "$@"; code=$?; stty -a; echo "exit $code"; exec sleep 300`;

/** Whether to run what needs tmux. Without it, this says so, and in CI it fails. */
export function hasTmux() {
  if (spawnSync("tmux", ["-V"]).status === 0) return true;
  if (process.env.CI) throw new Error("tmux was not found, and CI must not skip the tests that need it.");
  process.stderr.write("Skipping what needs a pseudo-terminal: tmux was not found.\n");
  return false;
}

export async function openTerminal(args, { data = scratchFolder(), columns = 80, rows = 24, env = {} } = {}) {
  const folder = scratchFolder();
  const environment = { PATH: process.env.PATH, HOME: folder, LC_ALL: "C.UTF-8", ONECARD_DATA: data, ...env };
  const tmux = async (...words) => {
    const own = ["-u", "-S", join(folder, "tmux"), "-f", "/dev/null"];
    return (await promisify(execFile)("tmux", [...own, ...words], { env: environment, cwd: folder })).stdout;
  };
  const size = (x, y) => ["-x", String(x), "-y", String(y)];
  await tmux("new-session", "-d", ...size(columns, rows), "sh", "-c", SCRIPT, "sh", process.execPath, CLI, ...args);

  const screen = (...flags) => tmux("capture-pane", "-p", ...flags);
  const until = async (holds, what = "a change") => {
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(POLL_MS)) {
      const text = await screen();
      if (holds(text)) return text;
      if (Date.now() > deadline) throw new Error(`Waited in vain for ${what} on this screen:\n${text}`);
    }
  };
  return {
    data,
    folder,
    screen,
    until,
    sees: (pattern) => until((text) => (pattern.test ? pattern.test(text) : text.includes(pattern)), pattern),
    press: (...keys) => tmux("send-keys", ...keys),
    /** Text and its Enter arrive at once, as when pasted. */
    type: (text) => tmux("send-keys", "-l", `${text}\r`),
    resize: (x, y) => tmux("resize-window", ...size(x, y)),
    ask: async (format) => (await tmux("display-message", "-p", format)).trim(),
    signal: (name) => process.kill(Number(readFileSync(join(folder, "pid"), "utf8")), name),
    close: () => tmux("kill-server"),
  };
}

export const ROUND_OVER = /W Save record/;
export const ON_TURN = /Enter Play/;

/** Makes one move on an English screen that shows the player's turn: the card under the cursor, or else a draw. */
export async function takeTurn(terminal, screen) {
  if (/nothing fits|no answer/.test(screen)) await terminal.press("d");
  else await terminal.press(...(screen.includes("Press C first") ? ["c", "Enter"] : ["Enter"]));
  await terminal.until((text) => text !== screen);
}

/** Returns the screen of results. */
export async function playRound(terminal) {
  for (;;) {
    const screen = await terminal.until((text) => ON_TURN.test(text) || ROUND_OVER.test(text), "a turn");
    if (ROUND_OVER.test(screen)) return screen;
    await takeTurn(terminal, screen);
  }
}

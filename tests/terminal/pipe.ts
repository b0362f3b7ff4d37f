// The built command as a script meets it: through pipes, one line at a time.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { CLI, scratchFolder } from "../support/cli.ts";

export function converse(args, { data = scratchFolder() } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { env: { ...process.env, LC_ALL: "C", ONECARD_DATA: data } });
  const exited = once(child, "close").then(([code]) => code);
  onTestFinished(() => void child.kill());
  let output = "";
  let errors = "";
  let read = 0;
  child.stdout.setEncoding("utf8").on("data", (text) => (output += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (errors += text));
  return {
    exited,
    output: () => output,
    errors: () => errors,
    say: (...lines) => child.stdin.write(`${lines.join("\n")}\n`),
    end: () => (child.stdin.end(), exited),
    /** The next match in the output that has not been heard yet. */
    async hears(pattern) {
      for (let ended = false; ;) {
        const match = pattern.exec(output.slice(read));
        if (match) {
          read += match.index + match[0].length;
          return match;
        }
        if (ended) throw new Error(`The command ended before ${pattern}:\n${output}${errors}`);
        ended = await Promise.race([once(child.stdout, "data").then(() => false), exited.then(() => true)]);
      }
    },
  };
}

/** Makes the first move on offer, and a call when it is asked for, until the round ends. Returns what was typed. */
export async function playPlainRound(talk) {
  const typed = [];
  for (;;) {
    const [line, move] = await talk.hears(
      /^(?:You can: (give \w+|[^, \n]+).*|.*Type call\.|.*can type catch\.|Type next.*)\n/m,
    );
    if (line.startsWith("Type next")) return typed;
    typed.push(move ?? (line.includes("Type call") ? "call" : "catch"));
    talk.say(typed.at(-1));
    // On the player's own turn the offer follows the reminder, and comes again after the answer.
    if (!move) await talk.hears(/^> c\w+\n/m);
  }
}

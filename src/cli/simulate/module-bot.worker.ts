// Runs a bot that is a JavaScript module as a program that speaks JSON lines. In a process of its own it can't reach
// the cards that it may not see, and it can be stopped if it hangs.
import { Console } from "node:console";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import type { Move } from "../../engine/moves.ts";
import { parseView, type NotatedView, type View } from "../../engine/view.ts";

type Bot = (view: View, options: { seed: string }) => Move | string | undefined | Promise<Move | string | undefined>;

// Standard output carries the moves, so what the bot logs goes to standard error.
globalThis.console = new Console(process.stderr);

const path = process.argv[2] ?? "";
const { default: bot } = (await import(pathToFileURL(path).href)) as { default: unknown };
if (typeof bot !== "function") {
  console.error(`${path} must have a function from a view to a move as its default export.`);
  process.exit(1);
}

for await (const line of createInterface({ input: process.stdin })) {
  const { seed, ...view } = JSON.parse(line) as NotatedView & { seed: string };
  const move = await (bot as Bot)(parseView(view), { seed });
  process.stdout.write(`${JSON.stringify(move ?? null)}\n`);
}
process.exit(0);

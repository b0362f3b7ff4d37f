// Runs a bot that is a JavaScript module as a program that speaks JSON lines. In a process of its own it can't reach
// the cards that it may not see, and it can be stopped if it hangs.
import { Console } from "node:console";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import type { RoundResult, TurnOptions } from "../bots/own-bot.ts";
import { parseView, type NotatedView, type View } from "../engine/view.ts";

interface BotModule {
  readonly default?: (view: View, options: TurnOptions) => unknown;
  readonly onResult?: (view: View, result: RoundResult) => unknown;
}

/** Only a round's first message has the rules, and the later ones have only the new events. */
type Message = Omit<NotatedView, "rules"> & Partial<NotatedView> & TurnOptions & { readonly result?: RoundResult };

// Standard output carries the moves, so what the bot logs goes to standard error.
globalThis.console = new Console(process.stderr);

const path = process.argv[2] ?? "";
const { default: bot, onResult } = (await import(pathToFileURL(path).href)) as BotModule;
if (typeof bot !== "function") {
  console.error(`${path} must have a function from a view to a move as its default export.`);
  process.exit(1);
}

let known: Pick<NotatedView, "rules" | "history"> | undefined;
for await (const line of createInterface({ input: process.stdin })) {
  const { seed, totals, result, rules, history, ...rest } = JSON.parse(line) as Message;
  known = rules ? { rules, history } : known && { rules: known.rules, history: [...known.history, ...history] };
  if (known === undefined) throw new Error("A round's first message must have its rules.");
  const view = { ...rest, rules: known.rules, history: [...known.history] };
  if (result === undefined) {
    const move = (await bot(parseView(view), { seed, totals })) ?? null;
    process.stdout.write(`${JSON.stringify({ move, news: true, results: typeof onResult === "function" })}\n`);
  } else {
    await onResult?.(parseView(view), result);
  }
}
process.exit(0);

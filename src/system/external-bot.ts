// A user's bot: a process that reads a view a line and writes a move a line. docs/lab.md has the protocol.
import { spawn, type ChildProcessByStdio } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { BotError, checkedMove, resultOf, type TurnOptions } from "../bots/own-bot.ts";
import { isObject, quote } from "../engine/errors.ts";
import type { TurnMove } from "../engine/moves.ts";
import { formatView, legalMoves, type View } from "../engine/view.ts";
import { commandOf } from "./bot-list.ts";

export const DEFAULT_TIMEOUT_SECONDS = 10;
/** The most that a bot may have written and not had read. */
const OUTPUT_LIMIT = 64 * 1024;
/** How long a bot has to end by itself once its input is closed. */
const EXIT_WAIT_MS = 1000;

export interface ExternalBotOptions {
  /** For each move; the first includes the start. */
  readonly timeoutSeconds?: number;
  /** Takes what the bot writes to standard error, which otherwise goes to this process's. */
  readonly onLog?: (text: string) => void;
  /** The folder that it runs in, and that its paths start from. */
  readonly cwd?: string | undefined;
}

/** The program never ran, so the fault is in the command line. */
export class BotNotStarted extends BotError {}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    // A line that isn't JSON may be plain notation.
    return line;
  }
}

export class ExternalBot {
  readonly name: string;
  readonly #timeoutSeconds: number;
  readonly #child: ChildProcessByStdio<Writable, Readable, Readable | null>;
  readonly #ended: Promise<unknown>;
  #queue: Promise<unknown> = Promise.resolve();
  #output = "";
  #fault: BotError | null = null;
  #wantsResults = false;
  #wantsNews = false;
  /** The round that it was last told of, known by its first event, and how many of its events. */
  #told: { readonly round: string; readonly events: number } | null = null;
  #wake: () => void = () => undefined;

  /** Starts the process. `name` comes from `readBot`. */
  constructor(name: string, { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, onLog, cwd }: ExternalBotOptions = {}) {
    this.name = name;
    this.#timeoutSeconds = timeoutSeconds;
    const [program = "", ...args] = commandOf(name, cwd);
    const child = (this.#child = onLog
      ? spawn(program, args, { cwd })
      : spawn(program, args, { cwd, stdio: ["pipe", "pipe", "inherit"] }));
    this.#ended = new Promise((resolve) => child.once("exit", resolve).once("error", resolve));
    if (onLog) child.stderr?.setEncoding("utf8").on("data", onLog);
    // A bot that has stopped reading shows up as a crash or a hang.
    child.stdin.on("error", () => undefined);
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.#output += text;
      if (this.#output.length > OUTPUT_LIMIT) {
        child.stdout.pause();
        this.#fail(new BotError(name, `wrote more than ${OUTPUT_LIMIT / 1024} KB that is not one move a line`));
      }
      this.#wake();
    });
    child.once("error", (error: NodeJS.ErrnoException) => {
      const cause = error.code === "ENOENT" ? `there is no program ${quote(program)}` : error.message;
      this.#fail(new BotNotStarted(name, `can't be started: ${cause}`));
    });
    child.once("close", (code, signal) => {
      this.#fail(new BotError(name, `stopped without answering (${signal ?? `exit code ${code ?? 0}`})`));
    });
  }

  /**
   * The bot's legal move for the seat on turn; the view may lack `legal`. Calls wait for each other. Rejects with a
   * `BotError`, and after a crash or a hang so does every later call.
   */
  move(view: View, options: TurnOptions): Promise<TurnMove> {
    const move = this.#queue.then(() => this.#ask(view, options));
    this.#queue = move.catch(() => undefined);
    return move;
  }

  /** Tells the bot how a round ended, if it has asked for that. The view is its seat's, of a round that is over. */
  tellResult(view: View): void {
    if (this.#wantsResults) this.#write({ ...this.#notated(view), result: resultOf(view) });
    this.#told = null;
  }

  async close(): Promise<void> {
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), this.#fault === null ? EXIT_WAIT_MS : 0);
    await this.#ended;
    clearTimeout(timer);
    // A program that the bot started may still hold the pipes open.
    this.#child.stdout.destroy();
    this.#child.stderr?.destroy();
  }

  async #ask(view: View, { seed, totals }: TurnOptions): Promise<TurnMove> {
    if (this.#fault !== null) throw this.#fault;
    this.#write({
      ...this.#notated(view.legal.length > 0 ? view : { ...view, legal: legalMoves(view) }),
      seed,
      totals,
    });
    const fault = `gave no answer in ${this.#timeoutSeconds} s (does it flush its output after each line?)`;
    const timer = setTimeout(() => this.#fail(new BotError(this.name, fault)), this.#timeoutSeconds * 1000);
    const answer = parseLine(await this.#nextLine().finally(() => clearTimeout(timer)));
    if (!isObject(answer) || !("move" in answer)) return checkedMove(this.name, view, answer);
    this.#wantsResults ||= answer.results === true;
    this.#wantsNews ||= answer.news === true;
    return checkedMove(this.name, view, answer.move);
  }

  /** For a bot that asks for only the news, a round's later views leave out the rules and the events that it has had. */
  #notated(view: View): object {
    const round = JSON.stringify(view.history[0]);
    const told = this.#told;
    this.#told = { round, events: view.history.length };
    if (!this.#wantsNews || told?.round !== round || told.events > view.history.length) return formatView(view);
    return { ...formatView(view), rules: undefined, history: view.history.slice(told.events) };
  }

  #write(message: object): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  #fail(fault: BotError): void {
    this.#fault ??= fault;
    this.#wake();
  }

  async #nextLine(): Promise<string> {
    for (;;) {
      const [whole, line] = /^\s*(\S.*)\r?\n/.exec(this.#output) ?? [];
      if (whole !== undefined && line !== undefined) {
        this.#output = this.#output.slice(whole.length);
        return line;
      }
      if (this.#fault !== null) throw this.#fault;
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
  }
}

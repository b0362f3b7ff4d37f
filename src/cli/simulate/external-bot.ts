import { spawn, type ChildProcessByStdio } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { InputError, isObject, quote } from "../../engine/errors.ts";
import { isTurnMove, type Move, type TurnMove } from "../../engine/moves.ts";
import { formatMove, toMove } from "../../engine/notation.ts";
import { checkMove, formatView, type View } from "../../engine/view.ts";
import { commandOf } from "./bot-list.ts";

/** The most that a guest may have written and not had read. */
const OUTPUT_LIMIT = 64 * 1024;
/** How long a guest has to end by itself once its input is closed. */
const FAREWELL_MS = 1000;

/** What a guest did wrong; the message follows its name. */
export class ExternalBotError extends Error {
  /** It never ran, so the fault is in the command line. */
  readonly unstarted: boolean;

  constructor(message: string, unstarted = false) {
    super(message);
    this.unstarted = unstarted;
  }
}

/** Reads `"5H"`, `{"move": "5H"}`, a move object of the library, or plain `5H`. */
function readAnswer(line: string): Move {
  let answer: unknown = line;
  try {
    answer = JSON.parse(line);
  } catch {
    // Then it may be plain notation.
  }
  try {
    return toMove((isObject(answer) && "move" in answer ? answer.move : answer) as string);
  } catch (error) {
    if (error instanceof InputError) throw new ExternalBotError(`answered ${quote(line)}, which is not a move`);
    throw error;
  }
}

/** A user's bot: a process that reads a view a line and writes a move a line. */
export class ExternalBot {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #ended: Promise<unknown>;
  #output = "";
  #fault: ExternalBotError | null = null;
  #wake: () => void = () => undefined;

  constructor(name: string) {
    const [program = "", ...args] = commandOf(name);
    const child = (this.#child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] }));
    this.#ended = new Promise((resolve) => child.once("exit", resolve).once("error", resolve));
    // A guest that has stopped reading shows up as a crash or a hang.
    child.stdin.on("error", () => undefined);
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.#output += text;
      if (this.#output.length > OUTPUT_LIMIT) {
        child.stdout.pause();
        this.#fail(new ExternalBotError(`wrote more than ${OUTPUT_LIMIT / 1024} KB that is not one move a line`));
      }
      this.#wake();
    });
    child.once("error", (error: NodeJS.ErrnoException) => {
      const cause = error.code === "ENOENT" ? `there is no program ${quote(program)}` : error.message;
      this.#fail(new ExternalBotError(`can't be started: ${cause}`, true));
    });
    child.once("close", (code, signal) => {
      this.#fail(new ExternalBotError(`stopped without answering (${signal ?? `exit code ${code ?? 0}`})`));
    });
  }

  /** The guest's legal move. Throws a `GuestFault` if it makes none in time. */
  async move(view: View, seed: string, timeoutSeconds: number): Promise<TurnMove> {
    this.#child.stdin.write(`${JSON.stringify({ ...formatView(view), seed })}\n`);
    const timer = setTimeout(() => {
      this.#fail(
        new ExternalBotError(`gave no answer in ${timeoutSeconds} s (does it flush its output after each line?)`),
      );
    }, timeoutSeconds * 1000);
    const line = await this.#nextLine().finally(() => clearTimeout(timer));

    const move = readAnswer(line);
    const refusal = checkMove(view, move);
    if (refusal === null && isTurnMove(move)) return move;
    throw new ExternalBotError(`made the illegal move ${quote(formatMove(move))} (${refusal ?? "not a turn move"})`);
  }

  async close(): Promise<void> {
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), this.#fault === null ? FAREWELL_MS : 0);
    await this.#ended;
    clearTimeout(timer);
    // A program that the guest started may still hold the pipe open.
    this.#child.stdout.destroy();
  }

  #fail(fault: ExternalBotError): void {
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

import { createInterface } from "node:readline";

const PROMPT = "> ";

/** Lines in and out. Input waits until it is taken, so none is lost, however early it comes. */
export class LineIo {
  /** Whether a person types the input, as opposed to a script. */
  readonly typed = process.stdin.isTTY;
  readonly #lines: AsyncIterator<string, undefined>;
  #next: Promise<string | null> | null = null;
  #prompted = false;

  constructor(signal: AbortSignal) {
    // The terminal's own line editing is what screen readers follow best.
    this.#lines = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity, signal })[
      Symbol.asyncIterator
    ]();
  }

  say(...lines: readonly string[]): void {
    if (lines.length === 0) return;
    this.endPrompt();
    process.stdout.write(`${lines.join("\n")}\n`);
  }

  prompt(): void {
    if (!this.#prompted) process.stdout.write(PROMPT);
    this.#prompted = true;
  }

  endPrompt(): void {
    if (this.#prompted) process.stdout.write("\n");
    this.#prompted = false;
  }

  /** The next line, the same one until it is taken; null at the end of input. */
  peek(): Promise<string | null> {
    return (this.#next ??= this.#lines.next().then(({ value }) => value ?? null));
  }

  /** `echo` stands in the output where a person's typing would. */
  take(echo: string): void {
    this.#next = null;
    if (!this.typed) {
      this.prompt();
      process.stdout.write(`${echo}\n`);
    }
    this.#prompted = false;
  }
}

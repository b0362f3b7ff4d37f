import { formatMove } from "../../engine/notation.ts";
import { isMyTurn } from "../../presenter/turn.ts";
import { cleanText } from "../../table/names.ts";
import type { TableView } from "../../table/view.ts";
import { dealOrGetReady, type Reply } from "../actions.ts";
import { isForTurn, runCommand } from "../commands.ts";
import { until, type Context } from "../context.ts";
import { LineIo } from "./line-io.ts";
import { choices, news, page, question } from "./report.ts";

const ECHO_LENGTH = 300;

/** Changes whenever the player has to be asked anew. */
function momentOf({ roundNumber, round, host }: TableView): string {
  return [roundNumber, round?.moves, round?.exposed, round?.seat, host].join();
}

/** Tells what happens as it happens, and does what the lines of input say. */
class PlainGame {
  readonly #context: Context;
  readonly #io: LineIo;
  #reported: TableView | null = null;
  #asked = "";
  #connected = true;
  #reading = false;

  constructor(context: Context, first: Reply) {
    this.#context = context;
    this.#io = new LineIo(context.ending.signal);
    this.#tell(first);
    this.#io.say(context.wording.t("welcome"));
    context.alerts.listen(({ text }) => {
      if (this.#reported) this.#report();
      this.#io.say(text);
    });
    context.session.subscribe(() => this.#report());
    this.#report();
  }

  get #over(): boolean {
    return this.#context.ending.signal.aborted;
  }

  get #view(): TableView {
    return this.#context.online?.confirmed() ?? this.#context.session.view();
  }

  /** Against bots the table stands still while the player is asked, so no line comes too early or too late. */
  async playHere(wake: () => void): Promise<void> {
    let skipped = "";
    while (!this.#over) {
      const view = this.#view;
      if (skipped === momentOf(view) || question(this.#context, view).length === 0) {
        wake();
        await until(this.#context, () => this.#view !== view);
        continue;
      }
      const line = await this.#read();
      if (line === null) return;
      const isMove = isForTurn(this.#context, line);
      if (view.status === "playing" && !isMyTurn(view.round) && (line.trim() === "" || isMove)) {
        // The chance to call or catch is let go. A move is kept for the player's turn.
        skipped = momentOf(view);
        if (line.trim() === "") this.#io.take("");
      } else if (view.status === "over" && !this.#io.typed && isMove) {
        if (view.champions.length > 0) return;
        await dealOrGetReady(this.#context);
      } else {
        await this.#runLine(line);
      }
    }
  }

  /** Online, a person may type at any time, and a script's move waits for its turn. */
  async playOnline(): Promise<void> {
    for (let line = await this.#read(); line !== null; line = await this.#read()) {
      if (!this.#io.typed && isForTurn(this.#context, line))
        await until(this.#context, () => isMyTurn(this.#view.round));
      if (this.#over) return;
      await this.#runLine(line);
    }
  }

  close(): void {
    this.#io.endPrompt();
  }

  #report(): void {
    if (this.#over) return;
    const { online, wording } = this.#context;
    const view = this.#view;
    const connected = online?.connected() ?? true;
    if (connected !== this.#connected) this.#io.say(wording.t(connected ? "reconnected" : "reconnecting"));
    this.#connected = connected;
    this.#io.say(...news(this.#context, this.#reported, view));
    this.#reported = view;
    if (this.#asked !== momentOf(view)) this.#io.say(...question(this.#context, view));
    this.#asked = momentOf(view);
    if (this.#reading && isMyTurn(view.round)) this.#io.prompt();
  }

  async #read(): Promise<string | null> {
    if (this.#over) return null;
    if (question(this.#context, this.#view).length > 0) this.#io.prompt();
    this.#reading = true;
    const line = await this.#io.peek();
    this.#reading = false;
    return line;
  }

  async #runLine(line: string): Promise<void> {
    const context = this.#context;
    this.#io.take(cleanText(line.slice(0, ECHO_LENGTH)));
    const reply = await runCommand(context, line);
    const { round } = this.#view;
    this.#tell(reply);
    if ((reply.refused || reply.page) && round && isMyTurn(round))
      this.#io.say(choices(this.#view, round, context.wording));
  }

  #tell({ text, suggestion, page: shown }: Reply): void {
    const context = this.#context;
    if (text) this.#io.say(text);
    if (suggestion) this.#io.say(context.wording.t("typeThis", { move: formatMove(suggestion) }));
    if (shown) this.#io.say(...page(context, this.#view, shown));
  }
}

/** Plays line by line until play or the input ends. A local table's `wake` lets it make one move. */
export async function runPlain(context: Context, first: Reply, wake?: () => void): Promise<void> {
  const game = new PlainGame(context, first);
  try {
    await (wake ? game.playHere(wake) : game.playOnline());
  } finally {
    game.close();
    process.stdin.destroy();
  }
}

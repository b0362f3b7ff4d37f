import { isTurnMove } from "../../engine/moves.ts";
import { formatMove } from "../../engine/notation.ts";
import { cleanText } from "../../table/names.ts";
import type { TableView } from "../../table/view.ts";
import { goOn } from "../actions.ts";
import { isMyTurn } from "../facts.ts";
import { obey, readMove } from "../commands.ts";
import type { Context } from "../context.ts";
import { Dialogue } from "./dialogue.ts";
import { choices, news, page, question } from "./report.ts";

const ECHO_LENGTH = 300;

function isForTurn(line: string): boolean {
  const move = readMove(line);
  return move !== null && isTurnMove(move);
}

/** Changes whenever the player has to be asked anew. */
function momentOf({ roundNumber, round, host }: TableView): string {
  return [roundNumber, round?.history.length, round?.seat, host].join();
}

/** Tells what happens as it happens, and does what the lines of input say. */
class PlainGame {
  readonly #context: Context;
  readonly #dialogue: Dialogue;
  #told: TableView | null = null;
  #asked = "";
  #connected = true;
  #reading = false;

  constructor(context: Context) {
    this.#context = context;
    this.#dialogue = new Dialogue(context.ending.signal);
    this.#dialogue.say(context.wording.t("welcome"));
    context.notices.listen((notice) => {
      if (this.#told) this.#tell();
      this.#dialogue.say(notice);
    });
    context.session.subscribe(() => this.#tell());
    this.#tell();
  }

  get #over(): boolean {
    return this.#context.ending.signal.aborted;
  }

  get #view(): TableView {
    return this.#context.online?.confirmed() ?? this.#context.session.view();
  }

  /** Against bots the table stands still while the player is asked, so no line comes too early or too late. */
  async playHere(wake: () => void): Promise<void> {
    let waved = "";
    while (!this.#over) {
      const view = this.#view;
      if (waved === momentOf(view) || question(this.#context, view).length === 0) {
        wake();
        await this.#until(() => this.#view !== view);
        continue;
      }
      const line = await this.#read();
      if (line === null) return;
      if (view.status === "playing" && !isMyTurn(view.round) && (line.trim() === "" || isForTurn(line))) {
        // The chance to call or catch is let go. A move is kept for the player's turn.
        waved = momentOf(view);
        if (line.trim() === "") this.#dialogue.take("");
      } else if (view.status === "over" && !this.#dialogue.typed && isForTurn(line)) {
        if (view.champions.length > 0) return;
        await goOn(this.#context);
      } else {
        await this.#obey(line);
      }
    }
  }

  /** Online, a person may type at any time, and a script's move waits for its turn. */
  async playOnline(): Promise<void> {
    for (let line = await this.#read(); line !== null; line = await this.#read()) {
      if (!this.#dialogue.typed && isForTurn(line)) await this.#until(() => isMyTurn(this.#view.round));
      if (this.#over) return;
      await this.#obey(line);
    }
  }

  close(): void {
    this.#dialogue.endPrompt();
  }

  #tell(): void {
    if (this.#over) return;
    const { online, wording } = this.#context;
    const view = this.#view;
    const connected = online?.connected() ?? true;
    if (connected !== this.#connected) this.#dialogue.say(wording.t(connected ? "reconnected" : "reconnecting"));
    this.#connected = connected;
    this.#dialogue.say(...news(this.#context, this.#told, view));
    this.#told = view;
    if (this.#asked !== momentOf(view)) this.#dialogue.say(...question(this.#context, view));
    this.#asked = momentOf(view);
    if (this.#reading && isMyTurn(view.round)) this.#dialogue.prompt();
  }

  async #read(): Promise<string | null> {
    if (this.#over) return null;
    if (question(this.#context, this.#view).length > 0) this.#dialogue.prompt();
    this.#reading = true;
    const line = await this.#dialogue.peek();
    this.#reading = false;
    return line;
  }

  async #obey(line: string): Promise<void> {
    const context = this.#context;
    this.#dialogue.take(cleanText(line.slice(0, ECHO_LENGTH)));
    const reply = await obey(context, line);
    const { round } = this.#view;
    if (reply.text) this.#dialogue.say(reply.text);
    if (reply.suggestion) this.#dialogue.say(context.wording.t("typeThis", { move: formatMove(reply.suggestion) }));
    if (reply.page) this.#dialogue.say(...page(context, this.#view, reply.page));
    if ((reply.refused || reply.page) && round && isMyTurn(round)) this.#dialogue.say(choices(round, context.wording));
  }

  #until(holds: () => boolean): Promise<void> {
    const { session, ending } = this.#context;
    return new Promise((resolve) => {
      const look = (): void => {
        if (!this.#over && !holds()) return;
        unsubscribe();
        ending.signal.removeEventListener("abort", look);
        resolve();
      };
      const unsubscribe = session.subscribe(look);
      ending.signal.addEventListener("abort", look);
      look();
    });
  }
}

/** Plays line by line until play or the input ends. A local table's `wake` lets it make one move. */
export async function runPlain(context: Context, wake?: () => void): Promise<void> {
  const game = new PlainGame(context);
  try {
    await (wake ? game.playHere(wake) : game.playOnline());
  } finally {
    game.close();
    process.stdin.destroy();
  }
}

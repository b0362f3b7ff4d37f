// Users' own bots: in the other seats of a local match, or in the user's seat at an online table.
import { basename } from "node:path";
import { isLevel, type Level } from "../bots/levels.ts";
import { BotError } from "../bots/own-bot.ts";
import { formatMove } from "../engine/notation.ts";
import { isSeated, playerIn } from "../presenter/people.ts";
import { isMyTurn, mayMake } from "../presenter/turn.ts";
import { commandOf } from "../system/bot-list.ts";
import { BotNotStarted, ExternalBot } from "../system/external-bot.ts";
import { CheckFailed, UsageError } from "../system/usage.ts";
import type { LocalTable } from "../table/local.ts";
import { cleanText } from "../table/names.ts";
import { randomHex } from "../table/random.ts";
import type { Think } from "../table/runner.ts";
import { sendMove } from "../table/session.ts";
import type { TableView } from "../table/view.ts";
import { totalsOf, until, type Context } from "./context.ts";
import { news } from "./plain/report.ts";
import type { Programs } from "./saves.ts";

const NAME_LENGTH = 24;

/** What a bot is called at the table: its level, or the file that it runs. */
export function nameOfBot(bot: string): string {
  const words = isLevel(bot) ? [bot] : commandOf(bot).map((word) => basename(word));
  return (words.findLast((word) => /.\.\w+$/.test(word)) ?? words[0] ?? bot).slice(0, NAME_LENGTH);
}

/** A bot's fault ends the command as it does a simulation: nobody plays on in its name. */
function commandError(error: unknown): unknown {
  if (!(error instanceof BotError)) return error;
  return error instanceof BotNotStarted ? new UsageError(error.message) : new CheckFailed(error.message);
}

/** The programs in a local match. Each starts when it is first on turn. */
export class SeatedPrograms {
  readonly #running = new Map<number, ExternalBot>();
  readonly #programs: Programs | undefined;
  readonly #builtIn: Think;
  readonly #context: Pick<Context, "alerts" | "ending">;
  #table: LocalTable | null = null;
  #failure: { readonly error: unknown } | null = null;

  constructor(programs: Programs | undefined, builtIn: Think, context: Pick<Context, "alerts" | "ending">) {
    this.#programs = programs;
    this.#builtIn = builtIn;
    this.#context = context;
  }

  readonly think: Think = (view, options) => {
    const bot = this.#botAt(this.#chairOf(view.turn));
    if (bot === null) return this.#builtIn(view, options);
    // The promise never rejects: the table would then move for the bot.
    return new Promise((resolve) => {
      bot.move(view, options).then(resolve, (error: unknown) => {
        this.#failure ??= { error: commandError(error) };
        this.#context.ending.abort();
      });
    });
  };

  /** Tells each program how its rounds end. Call it before any of them is on turn. */
  follow(table: LocalTable): void {
    this.#table = table;
    let told = 0;
    table.subscribe(() => {
      const { status, roundNumber, seating } = table.session().view();
      if (status !== "over" || roundNumber === told) return;
      told = roundNumber;
      for (const [chair, bot] of this.#running) {
        const { round } = table.session(seating[chair]).view();
        if (round?.seat != null) bot.tellResult(round);
      }
    });
  }

  /** Throws if one of them failed. */
  async close(): Promise<void> {
    const failure = this.#failure;
    await Promise.all([...this.#running.values()].map((bot) => bot.close()));
    if (failure) throw failure.error;
  }

  /** The place in the table's seating of whoever has this seat. The two differ once someone has dropped out. */
  #chairOf(seat: number): number {
    const view = this.#table?.session().view();
    return view ? view.seating.indexOf(view.seats[seat] ?? "") : seat;
  }

  #botAt(chair: number): ExternalBot | null {
    const name = this.#programs?.bySeat[chair];
    if (name === undefined) return null;
    const onLog = (text: string): void => this.#context.alerts.post(`${nameOfBot(name)}: ${cleanText(text)}`);
    const bot = this.#running.get(chair) ?? new ExternalBot(name, { onLog, cwd: this.#programs?.folder });
    this.#running.set(chair, bot);
    return bot;
  }
}

/** Lets a bot play the seat at an online table until play ends, and tells what happens line by line. */
export async function playAsBot(context: Context, name: string, builtIn: Think): Promise<void> {
  const { session, online, ending } = context;
  const program = isLevel(name) ? null : new ExternalBot(name);
  const current = (): TableView => online?.confirmed() ?? session.view();
  let reported: TableView | null = null;
  const report = (): void => {
    for (const line of news(context, reported, current())) process.stdout.write(`${line}\n`);
    reported = current();
  };
  session.subscribe(report);
  report();

  let finished = 0;
  const act = async (view: TableView): Promise<void> => {
    const { round, roundNumber, status, me } = view;
    if (status === "over" && round?.seat != null && roundNumber !== finished) program?.tellResult(round);
    if (status === "over") finished = roundNumber;
    if (!isSeated(view)) await session.send({ type: "sit" });
    else if (status === "over" && playerIn(view, me)?.ready === false) await session.send({ type: "ready" });
    if (round === null || !isMyTurn(round)) return;

    const options = { seed: randomHex(8), totals: totalsOf(view) };
    const move = await (program?.move(round, options) ?? builtIn(round, { ...options, level: name as Level }));
    await session.send({ type: "move", move: formatMove(move), seq: view.seq, id: randomHex(8) });
    // Where the call is raced for, it can't go with the card.
    const after = current().round;
    if (after && move.type === "play" && move.call && mayMake(after, "call")) await sendMove(session, "call");
  };

  try {
    while (!ending.signal.aborted) {
      const view = current();
      await act(view);
      await until(context, () => current() !== view);
    }
  } catch (error) {
    throw commandError(error);
  } finally {
    await program?.close();
  }
}

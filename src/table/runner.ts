import type { BotOptions } from "../bots/levels.ts";
import type { TurnMove } from "../engine/moves.ts";
import { formatMove } from "../engine/notation.ts";
import type { Round } from "../engine/round.ts";
import type { View } from "../engine/view.ts";
import { refuse, type Command, type Context, type Decision, type Outcome, type ThinkAtOnce } from "./commands.ts";
import { botSeedFor, clockRanBack, type Duty } from "./duties.ts";
import type { Entry } from "./entries.ts";
import { createListeners } from "./listeners.ts";
import { randomSecret } from "./random.ts";
import { DEFAULT_LIMITS, type OpenTables, type TableLimits } from "./settings.ts";
import { playerAt, type TableState } from "./state.ts";

export interface Batch {
  /** The new entries, which follow the `before.entries` entries that the log has. */
  readonly entries: readonly Entry[];
  readonly before: TableState;
  readonly after: TableState;
  /** When the table next has a duty, so that another process can take it over. */
  readonly dueAt: number | null;
}

/** One table's log. Either method may reject; after a failed append, the outcome is unknown. */
export interface Journal {
  /** Resolves once the batch is durable, or to false if another writer has taken its place in the log. */
  append(batch: Batch): Promise<boolean>;
  /** The entries after the first `count`. */
  readAfter(count: number): Promise<readonly Entry[]>;
}

export interface Clock {
  now(): number;
  /** Calls back once, no sooner than `time`. Returns a function that cancels. */
  at(time: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  at(time, callback) {
    const timer = setTimeout(callback, Math.max(0, time - Date.now()));
    return () => {
      clearTimeout(timer);
    };
  },
};

/** Gets a bot's move, usually from a worker. */
export type Think = (view: View, bot: BotOptions) => Promise<TurnMove>;

/** The pure rules of a kind of table. A runner is handed them, so that a local game loads none of the online ones. */
export interface TableLogic {
  /** What a command adds to the log, or why it is refused. */
  readonly decide: (state: TableState, command: Command, context: Context) => Decision;
  readonly apply: (state: TableState, entry: Entry) => TableState;
  readonly nextDuty: (state: TableState) => Duty | null;
  /** Whether the table's waits must start again, which the next tick then sees to. */
  readonly mustResume: (state: TableState, context: Omit<Context, "newSecret">) => boolean;
}

export interface RunnerOptions {
  readonly logic: TableLogic;
  readonly journal: Journal;
  readonly think: Think;
  /** Moves where `think` has failed. */
  readonly thinkAtOnce: ThinkAtOnce;
  readonly clock?: Clock;
  readonly limits?: TableLimits;
  readonly openTables?: OpenTables;
  /** Others write to this log too, so even a refusal is checked against its end. */
  readonly shared?: boolean;
  /** Where deals and bots get their luck; random unless a game is to be repeatable. */
  readonly newSecret?: () => string;
  /** When this process could last be reached again, after its start or a stall. */
  readonly reachableSince?: () => number;
  readonly onError?: (error: unknown) => void;
}

const RETRY_MS = 500;
const RACE_ATTEMPTS = 20;
/** An append that takes longer has kept the players from their table. */
const STALLED_MS = 2000;

/** Runs one table: it decides, appends, then applies, one command at a time, and does the table's duties. */
export class TableRunner {
  #state: TableState;
  readonly #options: RunnerOptions;
  readonly #clock: Clock;
  readonly #listeners = createListeners<[state: TableState, before: TableState]>((error) =>
    this.#options.onError?.(error),
  );
  #queue: Promise<unknown> = Promise.resolve();
  /** The log may have entries that the state lacks. */
  #behind = false;
  /** When storage last failed or stalled. */
  #troubledAt = -Infinity;
  #paused = false;
  #cancelTimer: (() => void) | null = null;
  #thought: { readonly round: Round; readonly move: Promise<string> } | null = null;

  /** A runner does no duty until its first change, or `wake`. */
  constructor(state: TableState, options: RunnerOptions) {
    this.#state = state;
    this.#options = options;
    this.#clock = options.clock ?? systemClock;
  }

  /** Never ahead of the log. */
  get state(): TableState {
    return this.#state;
  }

  subscribe(listener: (state: TableState, before: TableState) => void): () => void {
    return this.#listeners.subscribe(listener);
  }

  /** Resolves once the command's entries are durable and applied. */
  submit(command: Command): Promise<Outcome> {
    return this.#inTurn(async () => {
      try {
        return await this.#perform(command);
      } catch (error) {
        this.#options.onError?.(error);
        this.#behind = true;
        this.#troubledAt = this.#clock.now();
        this.#setTimer(this.#clock.now() + RETRY_MS, () => void this.#tick(null));
        return refuse("unavailable");
      }
    });
  }

  /** Reads what other writers have added, unless the state already has `entries` of them. Rejects if storage fails. */
  catchUp(entries = Infinity): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#behind || this.#state.entries < entries) await this.#readOn();
    });
  }

  /** Takes on the table's next duty. Whoever wrote the last entry does so by itself. */
  wake(): void {
    this.#paused = false;
    this.#planDuty();
  }

  /** After an outage, or when the clock was set back, restarts the clocks now, and not only when one runs out, so that players see the time they have. */
  resume(): void {
    const { logic, limits = DEFAULT_LIMITS } = this.#options;
    const context = { now: this.#clock.now(), limits, reachableSince: this.#reachableSince() };
    if (logic.mustResume(this.#state, context)) void this.#tick(null);
  }

  /** Does no more duties until `wake`. Resolves once the commands in hand are done. */
  async pause(): Promise<void> {
    this.#paused = true;
    this.#cancelTimer?.();
    await this.#queue;
  }

  /** A time that lies ahead is from before the clock was set back. */
  #reachableSince(): number {
    const now = this.#clock.now();
    const past = (time = -Infinity): number => (time <= now ? time : -Infinity);
    return Math.max(past(this.#troubledAt), past(this.#options.reachableSince?.()));
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #perform(command: Command): Promise<Outcome> {
    const {
      logic,
      journal,
      limits = DEFAULT_LIMITS,
      shared = false,
      newSecret = randomSecret,
      openTables,
    } = this.#options;
    if (this.#behind && (await this.#readOn())) this.#planDuty();

    for (let attempt = 0; attempt < RACE_ATTEMPTS; attempt++) {
      const before = this.#state;
      const reachableSince = this.#reachableSince();
      const now = this.#clock.now();
      const decision = logic.decide(before, command, { now, limits, newSecret, reachableSince, openTables });
      if (!decision.ok || decision.facts.length === 0) {
        if (shared && (await this.#readOn())) continue;
        return decision.ok ? { ok: true } : decision;
      }
      const entries = decision.facts.map((fact): Entry => ({ ...fact, at: now }));
      const after = entries.reduce(logic.apply, before);
      const duty = logic.nextDuty(after);
      if (await journal.append({ entries, before, after, dueAt: duty?.at ?? null })) {
        if (this.#clock.now() - now > STALLED_MS) this.#troubledAt = this.#clock.now();
        this.#become(after);
        this.#planDuty(duty);
        return { ok: true };
      }
      await this.#readOn();
    }
    return refuse("unavailable");
  }

  async #readOn(): Promise<boolean> {
    const entries = await this.#options.journal.readAfter(this.#state.entries);
    this.#behind = false;
    if (entries.length > 0) this.#become(entries.reduce(this.#options.logic.apply, this.#state));
    return entries.length > 0;
  }

  #become(state: TableState): void {
    const before = this.#state;
    this.#state = state;
    this.#listeners.notify(state, before);
  }

  #setTimer(time: number, callback: () => void): void {
    this.#cancelTimer?.();
    this.#cancelTimer = this.#paused ? null : this.#clock.at(time, callback);
  }

  #planDuty(duty: Duty | null = this.#options.logic.nextDuty(this.#state)): void {
    this.#cancelTimer?.();
    if (clockRanBack(this.#state, this.#clock.now(), this.#options.limits ?? DEFAULT_LIMITS)) {
      this.#setTimer(this.#clock.now(), () => void this.#tick(null));
      return;
    }
    if (duty === null || this.#paused) return;
    // A bot thinks during its pause, so the time it needs doesn't show how hard its hand is.
    if (duty.type === "bot-turn") this.#startThinking(duty);
    this.#setTimer(duty.at, () => void this.#tick(duty));
  }

  #startThinking({ seat, level }: Extract<Duty, { type: "bot-turn" }>): void {
    const { game } = this.#state;
    if (game === null || this.#thought?.round === game.round) return;
    const seed = botSeedFor(this.#state);
    const view = game.round.view(seat, 0, { legal: false });
    const totals = game.seats.map((_, other) => playerAt(this.#state, other).points);
    const ask = async (): Promise<string> => {
      try {
        const move = await this.#options.think(view, { level, seed, totals });
        if (game.round.check(move, seat) === null) return formatMove(move);
        throw new Error(`The ${level} bot chose a move that is not allowed.`);
      } catch (error) {
        this.#options.onError?.(error);
        return formatMove(this.#options.thinkAtOnce(view, { level, seed, totals }));
      }
    };
    this.#thought = { round: game.round, move: ask() };
  }

  async #tick(duty: Duty | null): Promise<void> {
    const thinking = duty?.type === "bot-turn" ? this.#thought : null;
    const thought = thinking === null ? undefined : { round: thinking.round, move: await thinking.move };
    if (this.#paused) return;
    const before = this.#state;
    const outcome = await this.submit({ type: "tick", thought });
    // A timer can fire a moment early, or find another duty first in line.
    if (outcome.ok && this.#state === before) this.#planDuty();
  }
}

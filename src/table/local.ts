import { InputError } from "../engine/errors.ts";
import { resolveRules } from "../engine/rules/resolve.ts";
import type { RuleSet } from "../engine/rules/rules.ts";
import { applyPlay } from "./apply-play.ts";
import type { Arrangement, Outcome, Refused, Request } from "./commands.ts";
import { decideArrangement, decideDeal, readSettings } from "./decide-play.ts";
import type { Fact } from "./entries.ts";
import { createListeners } from "./listeners.ts";
import { LOCAL_LOGIC, seatedTable, type LocalSeat } from "./local-logic.ts";
import { readSave, writeSave, type RulesChange, type Save, type TakenBack } from "./local-save.ts";
import {
  lastOwnMove,
  onlyBotsAreIn,
  onlyBotsAreInMatch,
  playOut,
  replayedUnder,
  takeBack,
  withClocksAt,
} from "./local-shortcuts.ts";
import { randomSecret } from "./random.ts";
import { systemClock, TableRunner, type Clock, type Journal, type RunnerOptions } from "./runner.ts";
import type { TableSession } from "./session.ts";
import { DEFAULT_LIMITS, DEFAULT_SETTINGS, type SettingsChange } from "./settings.ts";
import { isPerson, type PlayerId, type TableState } from "./state.ts";
import { playView, type TableView } from "./view.ts";

export { NewerSaveError, SAVE_FORMAT } from "./local-save.ts";

export type { LocalSeat };

export interface LocalSetup {
  /** In seat order, with at least one person. */
  readonly seats: readonly LocalSeat[];
  readonly settings: SettingsChange;
  /** Starts in the middle of this round instead of with a fresh deal. */
  readonly from?: Arrangement;
}

export type LocalOptions = Pick<RunnerOptions, "think" | "thinkAtOnce" | "clock" | "newSecret" | "onError">;

/** Totals that return to 0 can keep a match going for ever. */
const MOST_SKIPPED_ROUNDS = 50;

/** A local table has one writer, and is saved whole. */
const NO_JOURNAL: Journal = {
  append: () => Promise.resolve(true),
  readAfter: () => Promise.resolve([]),
};

function setupError({ code, detail }: Refused): InputError {
  return new InputError("bad-deal", detail ?? `This table can't be set up: ${code}.`);
}

function withFacts(state: TableState, facts: readonly Fact[], at: number): TableState {
  return facts.reduce((next, fact) => applyPlay(next, { ...fact, at }), state);
}

function setUp({ seats, settings: change, from }: LocalSetup, now: number, newSecret: () => string): TableState {
  const settings = readSettings(DEFAULT_SETTINGS, change);
  if ("ok" in settings) throw setupError(settings);
  const table = seatedTable(seats, settings, newSecret);
  const deal = from ? decideArrangement(table, from, newSecret()) : decideDeal(table, newSecret());
  if (!deal.ok) throw setupError(deal);
  return withFacts(table, deal.facts, now);
}

/** A clock that can be stopped, so that a pause uses up nobody's time. */
function stoppable(clock: Clock): Clock & Record<"stop" | "start", () => void> {
  let behind = 0;
  let stoppedAt: number | null = null;
  return {
    now: () => (stoppedAt ?? clock.now()) - behind,
    at: (time, callback) => clock.at(time + behind, callback),
    stop: () => void (stoppedAt ??= clock.now()),
    start() {
      behind += clock.now() - (stoppedAt ?? clock.now());
      stoppedAt = null;
    },
  };
}

/** A table that runs on this device, for one or several people and their bots. */
export class LocalTable {
  #runner: TableRunner;
  #takenBack: TakenBack;
  #nextRules: RulesChange | null;
  #paused = false;
  readonly #options: LocalOptions;
  readonly #clock: ReturnType<typeof stoppable>;
  readonly #listeners = createListeners();
  readonly #sessions = new Map<PlayerId | null, TableSession>();

  private constructor({ state, takenBack, nextRules }: Save, options: LocalOptions) {
    this.#options = options;
    this.#clock = stoppable(options.clock ?? systemClock);
    this.#takenBack = takenBack;
    this.#nextRules = nextRules;
    this.#runner = this.#run(state);
  }

  /** Seats everyone and deals. Throws an `InputError` if that can't be done. */
  static start(setup: LocalSetup, options: LocalOptions): LocalTable {
    const { clock = systemClock, newSecret = randomSecret } = options;
    const state = setUp(setup, clock.now(), newSecret);
    return new LocalTable({ state, takenBack: null, nextRules: null }, options);
  }

  /** Goes on from `save()`'s text. Throws an `InputError` if it is damaged, or a `NewerSaveError`. */
  static resume(text: string, options: LocalOptions): LocalTable {
    const save = readSave(text);
    return new LocalTable({ ...save, state: withClocksAt(save.state, (options.clock ?? systemClock).now()) }, options);
  }

  /** The people, the host first. */
  get people(): PlayerId[] {
    return this.#runner.state.players.filter(isPerson).map(({ id }) => id);
  }

  get takenBack(): TakenBack {
    return this.#takenBack;
  }

  /** The rules that will hold once this round is over, if others were asked for. */
  get nextRules(): RulesChange | null {
    return this.#nextRules;
  }

  /** The seat whose move `takeBack` would undo; null if there is none, or the round is over. */
  get seatToTakeBack(): number | null {
    return lastOwnMove(this.#runner.state)?.seat ?? null;
  }

  get onlyBotsAreIn(): boolean {
    return onlyBotsAreIn(this.#runner.state);
  }

  /** A person's place at the table; by default the host's. With null it shows no hand, as behind a curtain. */
  session(player: PlayerId | null = this.#runner.state.host): TableSession {
    const session = this.#sessions.get(player) ?? this.#openSession(player);
    this.#sessions.set(player, session);
    return session;
  }

  /** Calls back after every change; a good moment to `save`. */
  subscribe(listener: () => void): () => void {
    return this.#listeners.subscribe(listener);
  }

  save(): string {
    return writeSave({ state: this.#runner.state, takenBack: this.#takenBack, nextRules: this.#nextRules });
  }

  /** Stops the bots and the clock until `wake`. Call it before letting go of the table. */
  pause(): void {
    this.#paused = true;
    this.#clock.stop();
    void this.#runner.pause();
  }

  wake(): void {
    this.#paused = false;
    this.#clock.start();
    this.#runner.wake();
  }

  /** Undoes a person's last move, and all that the bots have done since. */
  takeBack(): void {
    if (this.seatToTakeBack === null) return;
    this.#takenBack = "round";
    this.#jumpTo(takeBack(this.#runner.state, this.#clock.now()));
  }

  /** Ends at once a round that only bots are still in, and the match too if every person has dropped out of it. */
  skipToResult(): void {
    const finish = (state: TableState): TableState => playOut(state, this.#clock.now(), this.#options.thinkAtOnce);
    let state = finish(this.#runner.state);
    for (let rounds = 0; rounds < MOST_SKIPPED_ROUNDS && onlyBotsAreInMatch(state); rounds++) {
      const dealt = this.#asHost(state, [{ type: "start" }]);
      if ("ok" in dealt) break;
      state = finish(dealt);
    }
    this.#jumpTo(state);
  }

  /** Whether the round so far would have gone just the same under these rules. */
  goesOnUnder(rules: RuleSet): boolean {
    return replayedUnder(this.#runner.state, resolveRules(rules)) !== null;
  }

  /**
   * Other rules, which the round in play takes at once if it can go on under them. If not, they hold from the next deal,
   * or `now`: the round then counts for nobody, and is dealt again.
   */
  changeRules(change: RulesChange, when: "next-deal" | "now"): Outcome {
    const { state } = this.#runner;
    const requests: Request[] = [
      ...(state.game?.round.over === false ? [{ type: "call-off", round: state.game.number } as const] : []),
      { type: "configure", settings: change },
      { type: "start" },
    ];
    // Rules that can't be dealt are refused now, whenever they are for.
    const dealt = this.#asHost(state, requests);
    if ("ok" in dealt) return dealt;
    const { settings } = dealt;
    const round = replayedUnder(state, settings.rules);
    this.#nextRules = round || when === "now" ? null : change;
    if (round && state.game)
      this.#jumpTo({
        ...state,
        seq: state.seq + 1,
        settings,
        game: { ...state.game, round, rulesName: settings.rulesName },
      });
    else this.#jumpTo(when === "now" ? dealt : state);
    return { ok: true };
  }

  #asHost(state: TableState, requests: readonly Request[]): TableState | Refused {
    const { newSecret = randomSecret } = this.#options;
    const context = { now: this.#clock.now(), limits: DEFAULT_LIMITS, newSecret };
    let next = state;
    for (const request of requests) {
      const decision = LOCAL_LOGIC.decide(next, { type: "request", player: state.host, request }, context);
      if (!decision.ok) return decision;
      next = withFacts(next, decision.facts, context.now);
    }
    return next;
  }

  #run(state: TableState): TableRunner {
    const runner = new TableRunner(state, {
      ...this.#options,
      logic: LOCAL_LOGIC,
      clock: this.#clock,
      journal: NO_JOURNAL,
    });
    runner.subscribe((after, before) => this.#changed(after, before));
    if (this.#paused) void runner.pause();
    else runner.wake();
    return runner;
  }

  /** A runner only follows its log, so any other change takes a new one. */
  #jumpTo(state: TableState): void {
    const before = this.#runner;
    void before.pause();
    this.#runner = this.#run(state);
    this.#changed(state, before.state);
  }

  #changed(after: TableState, before: TableState): void {
    if (this.#takenBack !== null && after.deals !== before.deals)
      this.#takenBack = before.champions.length > 0 ? null : "match";
    this.#listeners.notify();
    if (this.#nextRules !== null && after.game?.round.over) {
      void this.session().send({ type: "configure", settings: this.#nextRules });
      this.#nextRules = null;
    }
  }

  #openSession(player: PlayerId | null): TableSession {
    let shown: { state: TableState; view: TableView } | null = null;
    return {
      view: () => {
        const { state } = this.#runner;
        if (shown?.state !== state) shown = { state, view: playView(state, player) };
        return shown.view;
      },
      subscribe: (listener) => this.subscribe(listener),
      send: (request) => this.#runner.submit({ type: "request", player: player ?? "", request }),
      now: () => this.#clock.now(),
    };
  }
}

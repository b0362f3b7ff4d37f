import type { Level } from "../bots/levels.ts";
import { InputError, isObject, isWhole } from "../engine/errors.ts";
import { sha256Hex } from "../engine/shuffle.ts";
import { apply } from "./apply.ts";
import type { Arrangement, Command, Refused } from "./commands.ts";
import { decide, openTable, type Context } from "./decide.ts";
import { TABLE_FORMAT } from "./entries.ts";
import { randomSecret } from "./random.ts";
import { systemClock, TableRunner, type Clock, type Journal, type RunnerOptions } from "./runner.ts";
import type { TableSession } from "./session.ts";
import { DEFAULT_LIMITS, type SettingsChange } from "./settings.ts";
import { fromSnapshot, toSnapshot, type Snapshot } from "./snapshot.ts";
import { isPerson, type PlayerId, type TableState } from "./state.ts";
import { tableView, type TableView } from "./view.ts";

export const SAVE_FORMAT = 1;

export type LocalSeat =
  { readonly name: string; readonly bot?: undefined } | { readonly name?: string; readonly bot: Level };

export interface LocalSetup {
  /** In seat order, with at least one person. */
  readonly seats: readonly LocalSeat[];
  readonly settings: SettingsChange;
  /** Starts in the middle of this round instead of with a fresh deal. */
  readonly from?: Arrangement;
}

export type LocalOptions = Pick<RunnerOptions, "think" | "clock" | "newSecret" | "onError">;

/** Names that come from a record may be longer than anyone could type. */
const LOCAL_LIMITS = { ...DEFAULT_LIMITS, nameLength: 64 };

/** A local table has one writer, and is saved whole. */
const NO_JOURNAL: Journal = {
  append: () => Promise.resolve(true),
  readAfter: () => Promise.resolve([]),
};

/** The save may be sound, so it should be left as it is. */
export class NewerSaveError extends InputError {
  constructor() {
    super("bad-file", "The saved game comes from a newer version of One Card.");
  }
}

function setupError({ code, detail }: Refused): InputError {
  return new InputError("bad-deal", detail ?? `This table can't be set up: ${code}.`);
}

function setUp({ seats, settings, from }: LocalSetup, context: Context): TableState {
  const host = seats.find((seat) => seat.bot === undefined);
  if (host === undefined) throw new InputError("bad-deal", "A local table needs at least one person.");
  const opened = openTable({ online: false, settings, host: { name: host.name, key: null } }, context);
  if (!opened.ok) throw setupError(opened);

  const player = opened.state.host;
  const commands: Command[] = [
    { type: "request", player, request: { type: "stand" } },
    ...seats.map((seat): Command => {
      if (seat === host) return { type: "request", player, request: { type: "sit" } };
      if (seat.bot === undefined) return { type: "join", name: seat.name, key: null };
      return { type: "seat-bot", level: seat.bot, name: seat.name };
    }),
    from ? { type: "arrange", arrangement: from } : { type: "request", player, request: { type: "start" } },
  ];
  return commands.reduce((state, command) => {
    const decision = decide(state, command, context);
    if (!decision.ok) throw setupError(decision);
    return decision.facts.reduce((next, fact) => apply(next, { ...fact, at: context.now }), state);
  }, opened.state);
}

function readSave(text: string): TableState {
  const damaged = new InputError("bad-file", "The saved game is damaged.");
  let save: unknown;
  try {
    save = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if (!isObject(save) || !isObject(save.table)) throw damaged;
  if (isWhole(save.format, SAVE_FORMAT + 1, Infinity) || isWhole(save.table.format, TABLE_FORMAT + 1, Infinity))
    throw new NewerSaveError();
  if (save.checksum !== sha256Hex(JSON.stringify(save.table))) throw damaged;
  return fromSnapshot(save.table as unknown as Snapshot);
}

/** A table that runs on this device, for one or several people and their bots. */
export class LocalTable {
  readonly #runner: TableRunner;
  readonly #clock: Clock;
  readonly #sessions = new Map<PlayerId | null, TableSession>();

  private constructor(state: TableState, options: LocalOptions) {
    this.#clock = options.clock ?? systemClock;
    this.#runner = new TableRunner(state, { ...options, journal: NO_JOURNAL });
    this.#runner.wake();
  }

  /** Seats everyone and deals. Throws an `InputError` if that can't be done. */
  static start(setup: LocalSetup, options: LocalOptions): LocalTable {
    const { clock = systemClock, newSecret = randomSecret } = options;
    return new LocalTable(setUp(setup, { now: clock.now(), limits: LOCAL_LIMITS, newSecret }), options);
  }

  /** Goes on from `save()`'s text. Throws an `InputError` if it is damaged, or a `NewerSaveError`. */
  static resume(text: string, options: LocalOptions): LocalTable {
    const state = readSave(text);
    const now = (options.clock ?? systemClock).now();
    // Time stood still while the game was closed.
    const game = state.game && { ...state.game, turnAt: now, clockAt: now, movedAt: now };
    return new LocalTable({ ...state, game }, options);
  }

  /** The people, the host first. */
  get people(): PlayerId[] {
    return this.#runner.state.players.filter(isPerson).map(({ id }) => id);
  }

  /** A person's place at the table; by default the host's. With null it shows no hand, as behind a curtain. */
  session(player: PlayerId | null = this.#runner.state.host): TableSession {
    const session = this.#sessions.get(player) ?? this.#openSession(player);
    this.#sessions.set(player, session);
    return session;
  }

  /** Calls back after every change; a good moment to `save`. */
  subscribe(listener: () => void): () => void {
    return this.#runner.subscribe(listener);
  }

  save(): string {
    const table = toSnapshot(this.#runner.state);
    return JSON.stringify({ format: SAVE_FORMAT, checksum: sha256Hex(JSON.stringify(table)), table });
  }

  /** Stops the bots until `wake`. Call it before letting go of the table. */
  pause(): void {
    void this.#runner.pause();
  }

  wake(): void {
    this.#runner.wake();
  }

  #openSession(player: PlayerId | null): TableSession {
    let shown: { state: TableState; view: TableView } | null = null;
    return {
      view: () => {
        const { state } = this.#runner;
        if (shown?.state !== state) shown = { state, view: tableView(state, player) };
        return shown.view;
      },
      subscribe: (listener) => this.subscribe(listener),
      send: (request) => this.#runner.submit({ type: "request", player: player ?? "", request }),
      now: () => this.#clock.now(),
    };
  }
}

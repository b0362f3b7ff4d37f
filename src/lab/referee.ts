import { chooseMove } from "../bots/choose.ts";
import { checkBotOptions, checkTotals, type BotOptions } from "../bots/levels.ts";
import { InputError, isObject, quote } from "../engine/errors.ts";
import type { Refusal } from "../engine/moves.ts";
import { formatMove, parseSeatMove } from "../engine/notation.ts";
import { checkSeat, type Position, type PositionInput } from "../engine/position.ts";
import { Round, type Deal } from "../engine/round.ts";
import type { RulesInput } from "../engine/rules/rules.ts";
import { formatView, type NotatedView } from "../engine/view.ts";
import { CircleWatch, mayCircle, STAND_IN, WATCHED_FROM_MOVE } from "./circle-watch.ts";
import { ACTIONS, encode, OBSERVATION, type Encoding } from "./encoding.ts";
import { Episodes, type Steps } from "./episodes.ts";

/** The most rounds that one referee keeps at a time, and the longest name for one. */
const MOST_KEPT = 10_000;
const LONGEST_NAME = 64;

export interface RefereeAnswer {
  /** A brief answer leaves out the position, and the view's rules. */
  readonly position?: Position;
  readonly legal: readonly string[];
  readonly refused: Refusal | null;
  readonly view?: Omit<NotatedView, "rules"> & Partial<NotatedView>;
  /** Null once the round is over. */
  readonly suggestion?: string | null;
  readonly encoding?: Omit<Encoding, "move"> & { readonly move: string | null };
}

/** The first answer about episodes also says what the numbers mean. */
export type EpisodesAnswer = Steps & { readonly actions?: typeof ACTIONS; readonly fields?: typeof OBSERVATION };

/** A round, and what lasts with it from one request to the next. */
interface Game {
  readonly round: Round;
  /** By seat: the bot that the referee plays it with, or null. */
  readonly bots: readonly (BotOptions | null)[];
  /** By seat: how many events its brief views have held. */
  readonly told: number[];
}

type Request = Readonly<Record<string, unknown>>;

function refuse(message: string): never {
  throw new InputError("bad-request", message);
}

function readBot(name: string, bot: unknown, players: number): BotOptions {
  if (!isObject(bot)) refuse(`${name} must be an object with a level, not ${quote(bot)}.`);
  const { level = "expert", seed = "", playouts, totals } = bot;
  const options = { level, seed, playouts: playouts ?? undefined, totals: totals ?? undefined } as BotOptions;
  checkBotOptions(options);
  checkTotals(options.totals, players);
  return options;
}

/** `number` tells the rounds of one referee apart, so that a bot's luck differs from each to the next. */
function readBots(bots: unknown, players: number, number: number): Game["bots"] {
  if (!Array.isArray(bots) || bots.length !== players) {
    refuse(`bots must be a list with a level, or null, for each of the ${players} seats.`);
  }
  return bots.map((bot: unknown) => {
    if (bot === null) return null;
    const options = readBot("A bot", typeof bot === "string" ? { level: bot } : bot, players);
    return { ...options, seed: `${options.seed}:${number}` };
  });
}

function readName(keep: unknown): string | null {
  if (keep == null || keep === false) return null;
  if (keep === true) return "";
  if (typeof keep === "string" && keep.length <= LONGEST_NAME) return keep;
  refuse(`keep must be true or a name of up to ${LONGEST_NAME} characters, not ${quote(keep)}.`);
}

/** The round once it is over, or a seat without a bot is on turn. Bots catch every forgotten call. */
function afterBots({ round: start, bots }: Game): Round {
  let round = start;
  const watch = new CircleWatch();
  for (let moves = 0; !round.over; moves++) {
    const { exposed, turn } = round;
    if (moves >= WATCHED_FROM_MOVE && !watch.circled)
      watch.see(moves, [round.position().hands, round.top, turn].join());
    const canCatch = (bot: unknown, seat: number): boolean => bot !== null && round.check("catch", seat) === null;
    const catcher = exposed === null ? -1 : bots.findIndex(canCatch);
    const bot = bots[turn];
    if (catcher >= 0) {
      round = round.play("catch", catcher);
      continue;
    }
    if (!bot) break;
    const level = watch.circled && mayCircle(bot.level) ? STAND_IN : bot.level;
    const options = { ...bot, level, seed: `${bot.seed}:${round.eventCount}` } as const;
    round = round.play(chooseMove(round.view(turn, 0, { legal: false }), options));
  }
  return round;
}

function viewFor({ round, bots, told }: Game, asked: unknown, brief: boolean): RefereeAnswer["view"] {
  // Once the round is over, the seat on turn may be a bot's.
  const onTurn = bots[round.turn] && bots.includes(null) ? bots.indexOf(null) : round.turn;
  const seat = asked === "turn" ? onTurn : checkSeat(asked, round.players);
  if (!brief) return formatView(round.view(seat));
  const view = { ...formatView(round.view(seat, told[seat])), rules: undefined };
  told[seat] = round.eventCount;
  return view;
}

function readRequest(given: unknown): Request {
  return isObject(given) ? given : refuse(`A request must be a JSON object, not ${quote(given)}.`);
}

/** Answers requests (docs/lab.md), and keeps the rounds that they ask it to. */
export class Referee {
  readonly #kept = new Map<string, Game>();
  #started = 0;
  #episodes: Episodes | null = null;

  /** Throws an `InputError`, and changes nothing, if the request can't be understood. */
  answer(given: unknown): RefereeAnswer | EpisodesAnswer {
    const request = readRequest(given);
    if (request.episodes != null) {
      this.#episodes = new Episodes(request.episodes);
      return { actions: ACTIONS, fields: OBSERVATION, ...this.#episodes.step() };
    }
    if (request.actions == null) return this.answerOnRound(request);
    return this.#episodes?.step(request.actions) ?? refuse("actions are taken in episodes, so ask for those first.");
  }

  answerOnRound(request: Request): RefereeAnswer {
    const name = readName(request.keep);
    const { bots, told, round: start } = this.#gameFor(request, name);
    const written = request.moves ?? [];
    if (!Array.isArray(written)) refuse(`moves must be a list of strings, not ${quote(written)}.`);
    const moves = written.map((move) => parseSeatMove(move as string));
    for (const { seat } of moves) if (seat !== null) checkSeat(seat, start.players);
    const adviser = request.suggest == null ? null : readBot("suggest", request.suggest, start.players);

    let round = afterBots({ round: start, bots, told });
    let refused: Refusal | null = null;
    for (const { seat, move } of moves) {
      refused = round.check(move, seat ?? round.turn);
      if (refused !== null) break;
      round = afterBots({ round: round.play(move, seat ?? round.turn), bots, told });
    }
    const game = { round, bots, told };
    const encoding =
      request.encode == null
        ? null
        : encode(round.view(round.turn, Infinity, { legal: false }), request.encode as number[]);
    const brief = request.brief === true;
    const view = request.view == null ? undefined : viewFor(game, request.view, brief);
    if (name !== null) this.#kept.set(name, game);
    return {
      ...(!brief && { position: round.position() }),
      legal: view?.seat === round.turn ? view.legal : round.legal.map(formatMove),
      refused,
      ...(view && { view }),
      ...(encoding && { encoding: { ...encoding, move: encoding.move && formatMove(encoding.move) } }),
      ...(adviser && { suggestion: round.over ? null : formatMove(chooseMove(round.view(round.turn), adviser)) }),
    };
  }

  #gameFor({ rules, position, deal, bots }: Request, name: string | null): Game {
    if (position != null && deal != null) refuse("A request gives a position or a deal, not both.");
    const kept = name === null ? undefined : this.#kept.get(name);
    if (position == null && deal == null) {
      if (kept && (rules ?? bots) != null) refuse("A kept round has its rules and bots: give them with a new deal.");
      const missing = name
        ? `No round is kept as ${quote(name)}, so this`
        : name === ""
          ? "No round is kept, so this"
          : "A";
      return kept ?? refuse(`${missing} request needs a position or a deal.`);
    }
    if (name !== null && kept === undefined && this.#kept.size >= MOST_KEPT) {
      refuse(`A referee keeps at most ${MOST_KEPT} rounds: use the name of one again.`);
    }
    const ruleSet = (rules ?? "classic") as RulesInput;
    const round = deal == null ? Round.at(ruleSet, position as PositionInput) : Round.deal(ruleSet, deal as Deal);
    return { round, bots: bots == null ? [] : readBots(bots, round.players, ++this.#started), told: [] };
  }
}

/** Answers one request about a round, by itself. */
export function referee(request: object): RefereeAnswer {
  return new Referee().answerOnRound(readRequest(request));
}

import { chooseMove } from "../bots/choose.ts";
import { checkBotOptions, type BotOptions } from "../bots/levels.ts";
import { InputError, isObject, quote } from "../engine/errors.ts";
import type { Refusal } from "../engine/moves.ts";
import { formatMove, parseSeatMove } from "../engine/notation.ts";
import { checkSeat, type Position, type PositionInput } from "../engine/position.ts";
import { Round, type Deal } from "../engine/round.ts";
import type { RulesInput } from "../engine/rules/rules.ts";
import { formatView, type NotatedView } from "../engine/view.ts";

export interface RefereeAnswer {
  readonly position: Position;
  readonly legal: readonly string[];
  readonly refused: Refusal | null;
  readonly view?: NotatedView;
  /** Null once the round is over. */
  readonly suggestion?: string | null;
}

function refuse(message: string): never {
  throw new InputError("bad-request", message);
}

function startOf({ rules, position, deal }: Record<string, unknown>): Round {
  if (position != null && deal != null) refuse("A request gives a position or a deal, not both.");
  if (position == null && deal == null) refuse("A request needs a position or a deal.");
  const ruleSet = (rules ?? "classic") as RulesInput;
  return deal == null ? Round.at(ruleSet, position as PositionInput) : Round.deal(ruleSet, deal as Deal);
}

function readSuggest(suggest: unknown): BotOptions {
  if (!isObject(suggest)) refuse(`suggest must be an object with a level, not ${quote(suggest)}.`);
  const { level = "expert", seed = "", playouts } = suggest;
  const bot = { level, seed, playouts: playouts ?? undefined } as BotOptions;
  checkBotOptions(bot);
  return bot;
}

function suggestion(round: Round, bot: BotOptions): string | null {
  return round.over ? null : formatMove(chooseMove(round.view(round.turn), bot));
}

/** Answers one referee request (docs/commands.md). Throws an `InputError` if it can't be understood. */
export function referee(request: unknown): RefereeAnswer {
  if (!isObject(request)) refuse(`A request must be a JSON object, not ${quote(request)}.`);
  let round = startOf(request);
  const written = request.moves ?? [];
  if (!Array.isArray(written)) refuse(`moves must be a list of strings, not ${quote(written)}.`);
  const moves = written.map((move) => parseSeatMove(move as string));
  for (const { seat } of moves) if (seat !== null) checkSeat(seat, round.players);
  const bot = request.suggest == null ? null : readSuggest(request.suggest);

  let refused: Refusal | null = null;
  for (const { seat, move } of moves) {
    refused = round.check(move, seat ?? round.turn);
    if (refused !== null) break;
    round = round.play(move, seat ?? round.turn);
  }
  return {
    position: round.position(),
    legal: round.legal.map(formatMove),
    refused,
    ...(request.view != null && { view: formatView(round.view(request.view as number)) }),
    ...(bot !== null && { suggestion: suggestion(round, bot) }),
  };
}

// What only a table on one device may do: go back a move, or on to the end. Neither has a place in a log.
import { InputError } from "../engine/errors.ts";
import { isTurnMove } from "../engine/moves.ts";
import { formatMove, parseSeatMove } from "../engine/notation.ts";
import { playThrough } from "../engine/records/record.ts";
import { RefusedMove, Round } from "../engine/round-class.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { applyPlay } from "./apply-play.ts";
import type { ThinkAtOnce } from "./commands.ts";
import { botSeedFor } from "./duties.ts";
import { isPerson, playerAt, type Game, type TableState } from "./state.ts";

/** The state with all its round's clocks started afresh. */
export function withClocksAt(state: TableState, now: number): TableState {
  return { ...state, game: state.game && { ...state.game, turnAt: now, clockAt: now, movedAt: now } };
}

function gameInPlay({ game }: TableState): Game | null {
  return game?.round.over === false ? game : null;
}

/** The last thing that a person did on a turn, and how many of the round's moves came before it; null if nothing. */
export function lastOwnMove(state: TableState): { seat: number; kept: number } | null {
  const game = gameInPlay(state);
  if (game === null) return null;
  const early = game.earlyPicks.at(-1);
  if (early) return { seat: early.seat, kept: game.moves.length };
  for (let kept = game.moves.length - 1; kept >= 0; kept--) {
    const { seat, move } = parseSeatMove(game.moves[kept] ?? "");
    if (seat != null && isTurnMove(move) && isPerson(playerAt(state, seat))) return { seat, kept };
  }
  return null;
}

/** The state before `lastOwnMove`. The deal stays the same, and so does the stock. */
export function takeBack(state: TableState, now: number): TableState {
  const { game } = state;
  const last = lastOwnMove(state);
  if (game === null || last === null) return state;
  const dealt = { ...game, moves: [], round: Round.deal(game.round.rules, game.deal), exposed: null, earlyPicks: [] };
  const before = game.moves.slice(0, last.kept).reduce<TableState>(
    (next, written) => {
      const { seat, move } = parseSeatMove(written);
      return applyPlay(next, { type: "moved", seat: seat ?? 0, move: formatMove(move), by: "player", at: now });
    },
    withClocksAt({ ...state, seq: state.seq + 1, game: dealt }, now),
  );
  return { ...before, game: before.game && { ...before.game, earlyPicks: game.earlyPicks.slice(0, -1) } };
}

/** The round in play as it stands, under other rules; null if its moves would have gone differently under them. */
export function replayedUnder(state: TableState, rules: Rules): Round | null {
  const game = gameInPlay(state);
  if (game === null) return null;
  const storyOf = (round: Round): string => JSON.stringify([round.history, round.position()]);
  try {
    const round = playThrough({ rules, deal: game.deal, moves: game.moves });
    return storyOf(round) === storyOf(game.round) ? round : null;
  } catch (error) {
    if (error instanceof RefusedMove || error instanceof InputError) return null;
    throw error;
  }
}

/** Whether the round goes on though every person has gone out or bankrupt. */
export function onlyBotsAreIn(state: TableState): boolean {
  const game = gameInPlay(state);
  if (game === null) return false;
  // A seat that must cover its last card is still in with an empty hand.
  const isGone = (seat: number): boolean => game.round.hand(seat).length === 0 && game.round.turn !== seat;
  return game.seats.every((_, seat) => !isPerson(playerAt(state, seat)) || isGone(seat));
}

/** Whether the match goes on though every person has dropped out of it. */
export function onlyBotsAreInMatch({ match, champions, players }: TableState): boolean {
  return champions.length === 0 && players.filter(isPerson).every(({ id }) => match.stillIn?.includes(id) === false);
}

/** The state once the bots have played the round out, with no pause, no search and no catching. */
export function playOut(state: TableState, now: number, thinkAtOnce: ThinkAtOnce): TableState {
  let next = state;
  while (next.game !== null && onlyBotsAreIn(next)) {
    const { round } = next.game;
    const bot = { level: playerAt(next, round.turn).bot ?? "normal", seed: botSeedFor(next) };
    const move = formatMove(thinkAtOnce(round.view(round.turn, 0, { legal: false }), bot));
    next = applyPlay(next, { type: "moved", seat: round.turn, move, by: "bot", at: now });
  }
  return next;
}

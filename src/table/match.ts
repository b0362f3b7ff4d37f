// The match at a table, where people come and go. The engine counts it.
import { countRound, leadersOf, NEW_MATCH } from "../engine/match-score.ts";
import { countingOf, goalOf, type Goal } from "../engine/rules/rules.ts";
import {
  seatedInMatch,
  statusOf,
  update,
  type Game,
  type MatchTotals,
  type Player,
  type PlayerId,
  type RoundScore,
  type TableState,
} from "./state.ts";

/** The score sheet keeps so many rounds; the totals count them all. */
const SHEET_ROUNDS = 100;

/** Format 1 gave the match to any winner of a round who had enough wins. Its logs must still say what players saw. */
function format1Champions({ players, settings }: TableState, { seats, round: { places } }: Game): PlayerId[] {
  return players
    .filter(({ id, wins }) => places?.[seats.indexOf(id)] === 1 && wins >= settings.firstTo)
    .map(({ id }) => id);
}

/** Whether the cost of missed rounds, and no round that they played, took this player's total to the target. */
export function isOverByAbsence(
  goal: Goal,
  scores: readonly RoundScore[],
  player: Pick<Player, "id" | "points">,
): boolean {
  const reachedIn = ({ seats, points, totals }: RoundScore): boolean => {
    const seat = seats.indexOf(player.id);
    const total = totals?.[seat] ?? 0;
    return totals === undefined || (total >= goal.target && total - (points[seat] ?? 0) < goal.target);
  };
  return goal.counting === "lowest" && player.points >= goal.target && !scores.some(reachedIn);
}

/** The table once this round, which is over, has been counted. */
export function scoreRound(state: TableState, game: Game): TableState {
  const { round, seats, number } = game;
  const { places, points } = round;
  const goal = goalOf(state.settings);
  const isCurrent = state.logFormat > 2;
  const overByAbsence = state.players.flatMap((one) =>
    isCurrent && isOverByAbsence(goal, state.scores, one) ? one.id : [],
  );
  const score = countRound(goal, state, { seats, places: places ?? [], points, overByAbsence });
  const totals = seats.map((seat) => score.players.find(({ id }) => id === seat)?.points ?? 0);
  const line = points && { round: number, seats, points, ...(isCurrent && { totals }) };
  const next = { ...state, ...score, scores: line ? [...state.scores.slice(1 - SHEET_ROUNDS), line] : state.scores };
  if (isCurrent) return next;
  return { ...next, match: NEW_MATCH, ...(state.logFormat === 1 && { champions: format1Champions(next, game) }) };
}

/** Between rounds, a match that fewer than two are still seated for goes to whoever is. */
export function withWalkover(state: TableState): TableState {
  if (state.match.stillIn === null || statusOf(state) === "playing") return state;
  const seated = seatedInMatch(state);
  if (seated.length > 1) return state;
  const remaining = state.players.filter(({ id, left }) => (seated.length > 0 ? seated.includes(id) : !left));
  const champions = leadersOf(goalOf(state.settings), remaining);
  return { ...state, match: { ...NEW_MATCH, played: state.match.played }, champions };
}

/** The table with these totals; those of anyone who isn't listed are nil. */
export function withTotals(state: TableState, { players, ...totals }: MatchTotals): TableState {
  return {
    ...state,
    ...totals,
    players: state.players.map((player) => ({
      ...player,
      wins: 0,
      points: 0,
      ...players.find(({ id }) => id === player.id),
    })),
  };
}

/** What the rounds since this player's last have cost them: the dearest hand of each. Null if they have played none. */
function costOfAbsence(scores: readonly RoundScore[], id: PlayerId): number | null {
  const last = scores.findLastIndex(({ seats }) => seats.includes(id));
  return last < 0 ? null : scores.slice(last + 1).reduce((sum, { points }) => sum + Math.max(0, ...points), 0);
}

/** The total that the score sheet last gave this player. */
function lastTotal(scores: readonly RoundScore[], player: PlayerId): number {
  return scores.reduce((total, { seats, points, totals }) => {
    const seat = seats.indexOf(player);
    return totals?.[seat] ?? total + (points[seat] ?? 0);
  }, 0);
}

/**
 * Where points are bad, nobody gains by sitting out or leaving. A newcomer may be anyone who left, so starts at the
 * highest total that anyone on the sheet would come back with.
 */
function pointsOnReturn({ scores }: TableState, player: Player): number {
  const cost = costOfAbsence(scores, player.id);
  if (cost !== null) return player.points + cost;
  const everyone = [...new Set(scores.flatMap(({ seats }) => seats))];
  const totals = everyone.map((id) => lastTotal(scores, id) + (costOfAbsence(scores, id) ?? 0));
  return Math.max(player.points, ...totals);
}

/** The match once a newcomer, who is among the players, has taken this seat over. They start as a latecomer does. */
export function withSeatTakenOver(state: TableState, from: PlayerId, to: PlayerId): TableState {
  const handOver = (match: TableState["match"]): TableState["match"] => ({
    ...match,
    stillIn: match.stillIn?.map((id) => (id === from ? to : id)) ?? null,
  });
  const { game, counting } = state;
  const next =
    counting === "lowest" ? update(state, to, (player) => ({ points: pointsOnReturn(state, player) })) : state;
  const matchBefore = game?.matchBefore ? { ...game.matchBefore, match: handOver(game.matchBefore.match) } : null;
  return { ...next, match: handOver(state.match), game: game && { ...game, matchBefore } };
}

/** Format 2 charged no more than the highest total of those who had stayed. */
function format2PointsOnReturn({ players, scores }: TableState, { id, points }: Player): number {
  const highest = Math.max(...players.map((player) => (player.left ? 0 : player.points)));
  return Math.min(highest, points + (costOfAbsence(scores, id) ?? Infinity));
}

/** The table as the next round starts from it, and the totals to go back to if that round is called off. */
export function matchAtDeal(table: TableState, seats: readonly PlayerId[]): [TableState, MatchTotals | null] {
  const counting = countingOf(table.settings.rules);
  const newMatch = { counting, match: NEW_MATCH, scores: [], players: [] };
  const state = table.champions.length > 0 ? { ...withTotals(table, newMatch), champions: [] } : table;
  if (counting === state.counting && counting !== "lowest") return [state, null];

  const totals = state.players.map(({ id, wins, points }) => ({ id, wins, points }));
  const before = { counting: state.counting, match: state.match, scores: state.scores, players: totals };
  // Totals of one kind can't go on as another.
  if (counting !== state.counting) return [withTotals(state, newMatch), before];
  const charged = state.logFormat > 2 ? pointsOnReturn : format2PointsOnReturn;
  const players = state.players.map((player) =>
    seats.includes(player.id) ? { ...player, points: charged(state, player) } : player,
  );
  return [{ ...state, players }, before];
}

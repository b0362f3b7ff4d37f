// What a match counts, and when it is won.
import { pointsGoalOf, type Rules } from "../engine/rules/rules.ts";
import type { Settings } from "./settings.ts";
import type { Counting, Game, MatchTotals, Player, PlayerId, TableState } from "./state.ts";

/** The score sheet keeps so many rounds; the totals count them all. */
const SHEET_ROUNDS = 100;

export interface MatchPolicy {
  readonly counts: "wins" | "points";
  /** The match ends when someone has so many, and goes to whoever has the `best` total. */
  readonly target: number;
  readonly best: "highest" | "lowest";
}

export function matchPolicyOf({ rules, firstTo }: Pick<Settings, "rules" | "firstTo">): MatchPolicy {
  const goal = pointsGoalOf(rules);
  return goal === null ? { counts: "wins", target: firstTo, best: "highest" } : { counts: "points", ...goal };
}

export function countingOf(rules: Rules): Counting {
  return pointsGoalOf(rules)?.best ?? "wins";
}

/** Who has left neither wins a match nor ends it. Where points are bad, nor does anyone who sat the round out. */
function championsOf({ players, settings }: TableState, { seats }: Game): PlayerId[] {
  const { counts, target, best } = matchPolicyOf(settings);
  const contenders = players.filter(({ id, left }) => !left && (best === "highest" || seats.includes(id)));
  const totals = contenders.map((player) => player[counts]);
  if (Math.max(...totals) < target) return [];
  const winning = best === "highest" ? Math.max(...totals) : Math.min(...totals);
  return contenders.filter((player) => player[counts] === winning).map(({ id }) => id);
}

/** Format 1 gave the match to any winner of a round who had enough wins. Its logs must still say what players saw. */
function format1ChampionsOf({ players, settings }: TableState, { seats, round: { places } }: Game): PlayerId[] {
  return players
    .filter(({ id, wins }) => places?.[seats.indexOf(id)] === 1 && wins >= settings.firstTo)
    .map(({ id }) => id);
}

/** The table once this round, which is over, has been counted. */
export function scoreRound(state: TableState, game: Game): TableState {
  const { round, seats, number } = game;
  const { places, points } = round;
  const players = state.players.map((player) => {
    const seat = seats.indexOf(player.id);
    return {
      ...player,
      wins: player.wins + (places?.[seat] === 1 ? 1 : 0),
      points: player.points + (points?.[seat] ?? 0),
    };
  });
  const scores =
    points === null ? state.scores : [...state.scores.slice(1 - SHEET_ROUNDS), { round: number, seats, points }];
  const next = { ...state, players, scores };
  return { ...next, champions: (state.logFormat === 1 ? format1ChampionsOf : championsOf)(next, game) };
}

/** The table with these totals; those of anyone who isn't listed are nil. */
export function withTotals(state: TableState, { counting, scores, players }: MatchTotals): TableState {
  return {
    ...state,
    counting,
    scores,
    players: state.players.map((player) => ({
      ...player,
      wins: 0,
      points: 0,
      ...players.find(({ id }) => id === player.id),
    })),
  };
}

/**
 * Where points are bad, sitting out must not pay. Each round missed costs what its dearest hand did, up to the highest
 * total, which is where a latecomer starts.
 */
function pointsOnReturn({ players, scores }: TableState, { id, points }: Player): number {
  const highest = Math.max(...players.map((player) => (player.left ? 0 : player.points)));
  const lastPlayed = scores.findLastIndex(({ seats }) => seats.includes(id));
  const missed = scores.slice(lastPlayed + 1).reduce((sum, round) => sum + Math.max(...round.points), 0);
  return lastPlayed < 0 ? highest : Math.min(highest, points + missed);
}

/** The table as the next round starts from it, and the totals to go back to if that round is called off. */
export function matchAtDeal(table: TableState, seats: readonly PlayerId[]): [TableState, MatchTotals | null] {
  const counting = countingOf(table.settings.rules);
  const newMatch = { counting, scores: [], players: [] };
  const state = table.champions.length > 0 ? { ...withTotals(table, newMatch), champions: [] } : table;
  if (counting === state.counting && counting !== "lowest") return [state, null];

  const totals = state.players.map(({ id, wins, points }) => ({ id, wins, points }));
  const before = { counting: state.counting, scores: state.scores, players: totals };
  // Totals of one kind can't go on as another.
  if (counting !== state.counting) return [withTotals(state, newMatch), before];
  const players = state.players.map((player) =>
    seats.includes(player.id) ? { ...player, points: pointsOnReturn(state, player) } : player,
  );
  return [{ ...state, players }, before];
}

// What a match counts, and when it is won.
import { pointsGoalOf } from "../engine/rules/rules.ts";
import type { Settings } from "./settings.ts";
import type { Game, Player, PlayerId, TableState } from "./state.ts";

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

function championsOf(players: readonly Player[], { counts, target, best }: MatchPolicy): PlayerId[] {
  const totals = players.map((player) => player[counts]);
  if (Math.max(...totals) < target) return [];
  const winning = best === "highest" ? Math.max(...totals) : Math.min(...totals);
  return players.filter((player) => player[counts] === winning).map(({ id }) => id);
}

/** The table once this round, which is over, has been counted. */
export function scoreRound(state: TableState, { round, seats, number }: Game): TableState {
  const { places, points } = round;
  const players = state.players.map((player) => {
    const seat = seats.indexOf(player.id);
    return {
      ...player,
      wins: player.wins + (places?.[seat] === 1 ? 1 : 0),
      points: player.points + (points?.[seat] ?? 0),
    };
  });
  const contenders = players.filter(({ id }) =>
    points === null ? places?.[seats.indexOf(id)] === 1 : seats.includes(id),
  );
  return {
    ...state,
    players,
    champions: championsOf(contenders, matchPolicyOf(state.settings)),
    scores:
      points === null ? state.scores : [...state.scores.slice(1 - SHEET_ROUNDS), { round: number, seats, points }],
  };
}

/** The totals that the next round starts from. Where points are bad, sitting out must not pay. */
export function totalsAtDeal(state: TableState, seats: readonly PlayerId[]): Pick<TableState, "players" | "scores"> {
  const { players, scores, champions, game, settings } = state;
  const goal = pointsGoalOf(settings.rules);
  if (champions.length > 0)
    return { players: players.map((player) => ({ ...player, wins: 0, points: 0 })), scores: [] };
  // Points that were good can't go on as bad ones, or the reverse.
  if (game !== null && goal?.best !== pointsGoalOf(game.round.rules)?.best) {
    return { players: players.map((player) => ({ ...player, points: 0 })), scores: [] };
  }
  if (game === null || goal?.best !== "lowest") return { players, scores };
  const highest = Math.max(...players.map(({ points }) => points));
  const joinsLate = ({ id }: Player): boolean => seats.includes(id) && !game.seats.includes(id);
  return { players: players.map((player) => (joinsLate(player) ? { ...player, points: highest } : player)), scores };
}

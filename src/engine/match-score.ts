// How a match is counted. The tables, the library and the simulations all count with this.
import type { Goal } from "./mechanisms/match.ts";
import { nextStarter, type SeatingOptions } from "./mechanisms/seating.ts";

export interface Entrant<Id> {
  readonly id: Id;
  readonly wins: number;
  readonly points: number;
  /** Someone who has left neither wins a match nor ends it. */
  readonly left?: boolean;
}

/** How far a match has come. */
export interface MatchProgress<Id> {
  /** The rounds that have been counted. */
  readonly played: number;
  /** Once someone has dropped out or a tie is being played off, the only ones who are dealt in. Until then null. */
  readonly stillIn: readonly Id[] | null;
  readonly playOff: boolean;
}

export const NEW_MATCH: MatchProgress<never> = { played: 0, stillIn: null, playOff: false };

export interface MatchScore<Id, Player extends Entrant<Id> = Entrant<Id>> {
  readonly players: readonly Player[];
  readonly match: MatchProgress<Id>;
  /** Who won the match; empty until someone has. */
  readonly champions: readonly Id[];
}

/** A round that is over. `places` and `points` go by seat. */
export interface RoundOutcome<Id> {
  readonly seats: readonly Id[];
  readonly places: readonly number[];
  readonly points: readonly number[] | null;
  /** Those whose total was put over the target without their playing. It ends the match only if all the totals were. */
  readonly overByAbsence?: readonly Id[];
}

export function totalOf({ counting }: Goal, { wins, points }: Omit<Entrant<unknown>, "id">): number {
  return counting === "wins" ? wins : points;
}

export function leadersOf<Id>(goal: Goal, players: readonly Entrant<Id>[]): Id[] {
  const totals = players.map((player) => totalOf(goal, player));
  const best = goal.counting === "lowest" ? Math.min(...totals) : Math.max(...totals);
  return players.filter((player) => totalOf(goal, player) === best).map(({ id }) => id);
}

/** The score once this round has been counted. */
export function countRound<Id, Player extends Entrant<Id>>(
  goal: Goal,
  before: MatchScore<Id, Player>,
  { seats, places, points, overByAbsence = [] }: RoundOutcome<Id>,
): MatchScore<Id, Player> {
  const players = before.players.map((player) => {
    const seat = seats.indexOf(player.id);
    const gained = points?.[seat] ?? 0;
    const resets = goal.resetAtTarget && gained !== 0 && player.points + gained === goal.target;
    return { ...player, wins: player.wins + (places[seat] === 1 ? 1 : 0), points: resets ? 0 : player.points + gained };
  });
  const { stillIn, playOff } = before.match;
  const played = before.match.played + 1;
  const isOver = ({ points: total }: Player): boolean => goal.dropOut && total > goal.target;

  // Where points are bad, nobody wins by sitting the round out.
  const entered = players.filter(({ id, left }) => !left && (stillIn?.includes(id) ?? true));
  const contenders = entered.filter(({ id }) => goal.counting !== "lowest" || seats.includes(id));
  const survivors = contenders.filter((player) => !isOver(player));
  const deciders = contenders.filter(({ id }) => !overByAbsence.includes(id));
  const reachesTarget = (deciders.length > 0 ? deciders : contenders).some(
    (player) => totalOf(goal, player) >= goal.target,
  );
  const ends =
    playOff ||
    (goal.rounds > 0 ? played >= goal.rounds : !goal.dropOut && reachesTarget) ||
    (goal.dropOut && survivors.length < 2);

  if (!ends) {
    const closed = stillIn !== null || players.some(isOver);
    const staying = entered.filter((player) => !isOver(player)).map(({ id }) => id);
    return { players, match: { played, stillIn: closed ? staying : null, playOff }, champions: [] };
  }
  const leaders = leadersOf(goal, contenders);
  return leaders.length > 1 && goal.tie === "play-off"
    ? { players, match: { played, stillIn: leaders, playOff: true }, champions: [] }
    : { players, match: { ...NEW_MATCH, played }, champions: leaders };
}

/** Which of the next round's `seats` starts. If the player whom the rules pick has none, the next in turn who has. */
export function starterAfter<Id>(
  rules: SeatingOptions,
  last: Omit<RoundOutcome<Id>, "points"> & { readonly starter: number },
  seats: readonly Id[],
): number {
  const first = nextStarter(rules, last.starter, last.places);
  const inTurn = [...last.seats.slice(first), ...last.seats.slice(0, first)];
  return inTurn.map((id) => seats.indexOf(id)).find((seat) => seat >= 0) ?? 0;
}

import type { Core } from "../engine/core/state.ts";
import type { EndReason } from "../engine/events.ts";

/** One win. Up to ten seats can share it evenly, so tallies are whole numbers and add up the same in any order. */
export const WIN = 2520;

/** The wins of one bot or seat. Games with the same deal are not independent, so the spread is kept by deal. */
export interface Wins {
  total: number;
  /** The sum, over deals, of the square of the wins in that deal. */
  squares: number;
}

/** All that is kept of any number of games. It is plain data, and its size has a bound. */
export interface Tally {
  games: number;
  deals: number;
  moves: number;
  largestAttack: number;
  readonly bots: Wins[];
  readonly seats: Wins[];
  /** How many rounds took each number of moves. */
  readonly lengths: number[];
  readonly endings: Record<EndReason, number>;
}

export function emptyTally(players: number): Tally {
  const noWins = (): Wins[] => Array.from({ length: players }, () => ({ total: 0, squares: 0 }));
  const endings = { out: 0, bankrupt: 0, blocked: 0, "move-limit": 0 };
  return { games: 0, deals: 0, moves: 0, largestAttack: 0, bots: noWins(), seats: noWins(), lengths: [], endings };
}

function addLength(tally: Tally, moves: number, rounds: number): void {
  while (tally.lengths.length <= moves) tally.lengths.push(0);
  tally.lengths[moves]! += rounds;
}

export function addTally(sum: Tally, more: Tally): void {
  sum.games += more.games;
  sum.deals += more.deals;
  sum.moves += more.moves;
  sum.largestAttack = Math.max(sum.largestAttack, more.largestAttack);
  for (const side of ["bots", "seats"] as const) {
    sum[side].forEach((wins, index) => {
      wins.total += more[side][index]!.total;
      wins.squares += more[side][index]!.squares;
    });
  }
  more.lengths.forEach((rounds, moves) => addLength(sum, moves, rounds));
  for (const reason of Object.keys(sum.endings) as EndReason[]) sum.endings[reason] += more.endings[reason];
}

function bank(dealWins: number[], all: Wins[]): void {
  for (let i = 0; i < all.length; i++) {
    all[i]!.total += dealWins[i]!;
    all[i]!.squares += dealWins[i]! ** 2;
    dealWins[i] = 0;
  }
}

/** Fills a tally, game by game. */
export class Scorer {
  readonly tally: Tally;
  private readonly botWins: number[];
  private readonly seatWins: number[];

  constructor(players: number) {
    this.tally = emptyTally(players);
    this.botWins = this.tally.bots.map(() => 0);
    this.seatWins = this.tally.seats.map(() => 0);
  }

  /** Counts a round that is over, in which bot number `rotation` had seat 0. */
  addGame(core: Core, rotation: number, largestAttack: number): void {
    const { tally } = this;
    tally.games++;
    tally.moves += core.moves;
    tally.largestAttack = Math.max(tally.largestAttack, largestAttack);
    tally.endings[core.ended!]++;
    addLength(tally, core.moves, 1);

    for (let seat = 0; seat < core.players; seat++) {
      const won = Math.round(WIN * core.shareOf(seat, 1));
      this.seatWins[seat]! += won;
      this.botWins[(seat + rotation) % core.players]! += won;
    }
  }

  closeDeal(): void {
    this.tally.deals++;
    bank(this.botWins, this.tally.bots);
    bank(this.seatWins, this.tally.seats);
  }
}

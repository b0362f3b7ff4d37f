import { pointsOf } from "../engine/core/actions.ts";
import type { Core } from "../engine/core/state.ts";
import type { EndReason } from "../engine/events.ts";

/** One win. Up to ten seats can share it evenly, so counts are whole numbers and add up the same in any order. */
export const WIN = 2520;

/** One bot's or seat's wins or points. Games with the same deal are not independent, so the spread is kept by deal. */
export interface Sum {
  total: number;
  /** The sum, over deals, of the square of that deal's total. */
  squares: number;
}

const SUMS = ["botWins", "seatWins", "botPoints", "seatPoints"] as const;

/** All that is kept of any number of games. It is plain data, and its size has a bound. */
export interface Counts extends Readonly<Record<(typeof SUMS)[number], Sum[]>> {
  games: number;
  deals: number;
  moves: number;
  largestAttack: number;
  /** How many rounds took each number of moves. */
  readonly lengths: number[];
  readonly endings: Record<EndReason, number>;
}

export function noCounts(players: number): Counts {
  const zeros = (): Sum[] => Array.from({ length: players }, () => ({ total: 0, squares: 0 }));
  const sums = { botWins: zeros(), seatWins: zeros(), botPoints: zeros(), seatPoints: zeros() };
  const endings = { out: 0, bankrupt: 0, blocked: 0, "move-limit": 0 };
  return { games: 0, deals: 0, moves: 0, largestAttack: 0, ...sums, lengths: [], endings };
}

function addLength(counts: Counts, moves: number, rounds: number): void {
  while (counts.lengths.length <= moves) counts.lengths.push(0);
  counts.lengths[moves]! += rounds;
}

export function addCounts(all: Counts, more: Counts): void {
  all.games += more.games;
  all.deals += more.deals;
  all.moves += more.moves;
  all.largestAttack = Math.max(all.largestAttack, more.largestAttack);
  for (const name of SUMS) {
    all[name].forEach((sum, index) => {
      sum.total += more[name][index]!.total;
      sum.squares += more[name][index]!.squares;
    });
  }
  more.lengths.forEach((rounds, moves) => addLength(all, moves, rounds));
  for (const reason of Object.keys(all.endings) as EndReason[]) all.endings[reason] += more.endings[reason];
}

/** Moves one deal's totals into the sums. */
function addDeal(totals: number[], sums: Sum[]): void {
  for (let i = 0; i < sums.length; i++) {
    sums[i]!.total += totals[i]!;
    sums[i]!.squares += totals[i]! ** 2;
    totals[i] = 0;
  }
}

/** Counts games, one by one. */
export class GameCounter {
  readonly counts: Counts;
  /** Of the current deal. */
  private readonly deal: Record<(typeof SUMS)[number], number[]>;
  private scored = false;

  constructor(players: number) {
    const zeros = (): number[] => this.counts.botWins.map(() => 0);
    this.counts = noCounts(players);
    this.deal = { botWins: zeros(), seatWins: zeros(), botPoints: zeros(), seatPoints: zeros() };
  }

  /** Counts a round that is over, in which bot number `rotation` had seat 0. */
  addGame(core: Core, rotation: number, largestAttack: number): void {
    const { counts, deal } = this;
    counts.games++;
    counts.moves += core.moves;
    counts.largestAttack = Math.max(counts.largestAttack, largestAttack);
    counts.endings[core.ended!]++;
    addLength(counts, core.moves, 1);

    const points = pointsOf(core);
    this.scored = points !== null;
    for (let seat = 0; seat < core.players; seat++) {
      const bot = (seat + rotation) % core.players;
      const won = Math.round(WIN * core.shareOf(seat, 1));
      deal.seatWins[seat]! += won;
      deal.botWins[bot]! += won;
      if (points === null) continue;
      deal.seatPoints[seat]! += points[seat]!;
      deal.botPoints[bot]! += points[seat]!;
    }
  }

  closeDeal(): void {
    const { counts, deal } = this;
    counts.deals++;
    addDeal(deal.botWins, counts.botWins);
    addDeal(deal.seatWins, counts.seatWins);
    if (!this.scored) return;
    addDeal(deal.botPoints, counts.botPoints);
    addDeal(deal.seatPoints, counts.seatPoints);
  }
}

import type { EndReason } from "../engine/events.ts";

/** One win. Up to ten seats can share it evenly, so counts are whole numbers and add up the same in any order. */
export const WIN = 2520;
/** A round is a comeback if its winner once held so many cards more than the shortest hand. */
export const COMEBACK_CARDS = 5;

/** Games with the same deal are not independent, so the spread of a total is kept by deal. */
export interface Sum {
  total: number;
  /** The sum, over deals, of the square of that deal's total. */
  squares: number;
}

const SUMS = ["botWins", "seatWins", "botPoints", "seatPoints"] as const;
/**
 * Each counts how often each whole number came up: the moves of a round, the cards drawn in it, the most cards that
 * its winner was behind, the size of an attack that was taken, and the rounds of a game.
 */
const FREQUENCIES = ["lengths", "drawn", "deficits", "attacks", "gameLengths"] as const;

/** All that is kept of any number of games. It is plain data, and its size has a bound. */
export interface Counts
  extends Readonly<Record<(typeof SUMS)[number], Sum[]>>, Readonly<Record<(typeof FREQUENCIES)[number], number[]>> {
  games: number;
  rounds: number;
  deals: number;
  moves: number;
  circles: number;
  largestAttack: number;
  readonly endings: Record<EndReason, number>;
}

/** What the games of one deal come to. */
export interface DealTotals extends Readonly<Record<(typeof SUMS)[number], number[]>> {
  moves: number;
  rounds: number;
  drawn: number;
  comebacks: number;
}

export function noSums(length: number): Sum[] {
  return Array.from({ length }, () => ({ total: 0, squares: 0 }));
}

export function noCounts(players: number): Counts {
  const [botWins, seatWins, botPoints, seatPoints] = [
    noSums(players),
    noSums(players),
    noSums(players),
    noSums(players),
  ];
  const frequencies = { lengths: [], drawn: [], deficits: [], attacks: [], gameLengths: [] };
  const endings = { out: 0, bankrupt: 0, blocked: 0, "move-limit": 0 };
  const totals = { games: 0, rounds: 0, deals: 0, moves: 0, circles: 0, largestAttack: 0 };
  return { ...totals, botWins, seatWins, botPoints, seatPoints, ...frequencies, endings };
}

function count(frequencies: number[], value: number, times = 1): void {
  while (frequencies.length <= value) frequencies.push(0);
  frequencies[value]! += times;
}

export function addSums(all: readonly Sum[], more: readonly Sum[]): void {
  all.forEach((sum, index) => {
    sum.total += more[index]!.total;
    sum.squares += more[index]!.squares;
  });
}

/** Adds one deal's totals. */
export function addDeal(sums: readonly Sum[], totals: readonly number[]): void {
  for (let i = 0; i < sums.length; i++) {
    sums[i]!.total += totals[i]!;
    sums[i]!.squares += totals[i]! ** 2;
  }
}

export function addCounts(all: Counts, more: Counts): void {
  for (const name of ["games", "rounds", "deals", "moves", "circles"] as const) all[name] += more[name];
  all.largestAttack = Math.max(all.largestAttack, more.largestAttack);
  for (const name of SUMS) addSums(all[name], more[name]);
  for (const name of FREQUENCIES) more[name].forEach((times, value) => count(all[name], value, times));
  for (const reason of Object.keys(all.endings) as EndReason[]) all.endings[reason] += more.endings[reason];
}

/** Counts rounds and games, one by one. */
export class GameCounter {
  readonly counts: Counts;
  /** The deal that is being played. */
  readonly deal: DealTotals;

  constructor(players: number) {
    const zeros = (): number[] => this.counts.botWins.map(() => 0);
    this.counts = noCounts(players);
    const sums = { botWins: zeros(), seatWins: zeros(), botPoints: zeros(), seatPoints: zeros() };
    this.deal = { moves: 0, rounds: 0, drawn: 0, comebacks: 0, ...sums };
  }

  addAttackTaken(cards: number): void {
    count(this.counts.attacks, cards);
  }

  addRound(ended: EndReason, moves: number, drawn: number, deficit: number, largestAttack: number): void {
    const { counts, deal } = this;
    counts.rounds++;
    counts.moves += moves;
    counts.largestAttack = Math.max(counts.largestAttack, largestAttack);
    counts.endings[ended]++;
    count(counts.lengths, moves);
    count(counts.drawn, drawn);
    count(counts.deficits, deficit);
    deal.rounds++;
    deal.moves += moves;
    deal.drawn += drawn;
    if (deficit >= COMEBACK_CARDS) deal.comebacks++;
  }

  /** What one bot, in this seat, got out of a game: its share of the win, and its points. */
  addResult(bot: number, seat: number, share: number, points: number): void {
    const { deal } = this;
    const won = Math.round(WIN * share);
    deal.botWins[bot]! += won;
    deal.seatWins[seat]! += won;
    deal.botPoints[bot]! += points;
    deal.seatPoints[seat]! += points;
  }

  addGame(rounds: number): void {
    this.counts.games++;
    count(this.counts.gameLengths, rounds);
  }

  closeDeal(): void {
    const { counts, deal } = this;
    counts.deals++;
    for (const name of SUMS) {
      addDeal(counts[name], deal[name]);
      deal[name].fill(0);
    }
    deal.moves = deal.rounds = deal.drawn = deal.comebacks = 0;
  }
}

import { PracticeTable } from "../../scripts/tune/practice-tables.ts";
import { playingBy } from "../../scripts/tune/network.ts";
import { expertJudgement } from "../../src/bots/expert/analyse.ts";
import { Rng } from "../../src/bots/rng.ts";
import { resolveRules } from "../../src/engine/rules/resolve.ts";

/**
 * Classic games between two players of the expert's network, without its search, each with its own impatience. They
 * are quick enough to show what pace costs. Gives the first one's share of the wins, and a round's mean moves.
 */
export function networkDuel(
  impatiences: readonly [number, number],
  games: number,
  seed: string,
): { wins: number; moves: number } {
  const rng = new Rng(`curve:${seed}`);
  const table = new PracticeTable(resolveRules("classic"), 2, rng);
  const players = impatiences.map((impatience) => playingBy({ ...expertJudgement(), impatience }));
  let wins = 0;
  let moves = 0;
  for (let game = 0; game < games; game++) {
    for (table.deal(rng); !table.decided;) table.play(players[table.core.turn]!.move(table, rng));
    wins += table.core.shareOf(0, 1);
    moves += table.core.moves;
  }
  return { wins: wins / games, moves: moves / games };
}

import { POLICIES } from "../bots/instant.ts";
import { Sight } from "../bots/perception/sight.ts";
import { Rng } from "../bots/rng.ts";
import type { Core } from "../engine/core/state.ts";
import { step } from "../engine/core/step.ts";
import { coreFromPosition } from "../engine/read-position.ts";
import type { Round } from "../engine/round.ts";
import { compiledOf } from "../engine/rules/compile.ts";

/** Rules under which rounds drag on, or moves are many, get fewer playouts, so that a position's cost stays bounded. */
const WORK_PER_PLAYOUT = 500;

function addWinners(core: Core, wins: number[]): void {
  let winners = 0;
  for (let seat = 0; seat < core.players; seat++) if (core.placeOf(seat) === 1) winners++;
  for (let seat = 0; seat < core.players; seat++) if (core.placeOf(seat) === 1) wins[seat]! += 1 / winners;
}

/**
 * Each seat's chance of coming first, as someone who sees every hand, but not the stock's order, would put it:
 * the share of playouts by `normal` bots that the seat wins. The chances add up to 1.
 */
export function winningChances(round: Round, playouts: number, seed: string): number[] {
  const rng = new Rng(seed);
  const start = coreFromPosition(compiledOf(round.rules), round.position(), () => rng);
  const core = start.clone();
  const sight = new Sight(core);
  const wins = start.sizes.map(() => 0);
  const decided = round.over || start.outCount > 0;

  let played = 0;
  const mayGoOn = (): boolean => sight.work < playouts * WORK_PER_PLAYOUT;
  for (; played < (decided ? 1 : playouts) && mayGoOn(); played++) {
    core.copyFrom(start);
    rng.shuffle(core.stock, core.stockEnd);
    while (core.ended === null && core.outCount === 0 && mayGoOn()) step(core, POLICIES.normal(sight, rng));
    addWinners(core, wins);
  }
  return wins.map((count) => count / played);
}

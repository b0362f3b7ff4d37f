import { cardOf } from "../cards.ts";
import { handOf } from "./actions.ts";
import { NONE } from "./bits.ts";
import { Core, NO_PICKS, OPEN, type Shuffler, type CompiledRules } from "./state.ts";

/** An undealt core with room for the cards that these rules give so many players. */
export function createCore(compiled: CompiledRules, players: number, shuffler: Shuffler): Core {
  return new Core(compiled, players, shuffler, compiled.deals[players]!.cards.length);
}

function reset(core: Core, starter: number): void {
  for (let seat = 0; seat < core.players; seat++) core.emptyHand(seat);
  core.seatsIn = (1 << core.players) - 1;
  core.inCount = core.players;
  core.outCount = core.bankruptCount = 0;
  core.stockTop = 0;
  core.emptyPile();
  core.damage = core.lastDamage = 0;
  core.idle = core.moves = core.shuffles = 0;
  core.demand = core.demandSeat = core.resume = core.wonWith = core.drawn = core.exposed = core.attackStarter = NONE;
  core.turn = starter;
  core.direction = 1;
  core.step = OPEN;
  core.picks = NO_PICKS;
  core.giving = null;
  core.reversed = false;
  core.clearWaits();
  core.ended = null;
}

function logDeal(core: Core): void {
  const hands = core.sizes.map((_, seat) => handOf(core, seat));
  core.log?.add({ type: "deal", starter: core.turn, handSize: core.sizes[0]!, top: cardOf(core.top), hands });
}

/** Deals a new round into a core made by `createCore`, whatever it held before. */
export function dealCore(core: Core, starter: number): void {
  const { players, stock, compiled } = core;
  const { cards, handSize } = compiled.deals[players]!;
  reset(core, starter);

  for (let i = 0; i < stock.length; i++) stock[i] = cards[i]!;
  core.stockEnd = stock.length;
  core.shuffler.shuffle(stock, stock.length, 0);

  for (let left = handSize * players, seat = starter; left > 0; left--) {
    core.give(seat, stock[core.stockTop++]!);
    if (++seat === players) seat = 0;
  }
  compiled.beforeTurnUp?.(core);
  core.lay(stock[core.stockTop++]!);
  if (core.log !== null) logDeal(core);
  compiled.afterTurnUp?.(core, (starter + players - 1) % players);
}

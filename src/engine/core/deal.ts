import { dealSize, packSize } from "../rules/rules.ts";
import { NONE } from "./bits.ts";
import { Core, OPEN, type Shuffler } from "./state.ts";
import { actOpeningCard } from "./step.ts";
import type { Tables } from "./tables.ts";

/** An undealt core with room for the packs that these rules give so many players. */
export function createCore(tables: Tables, players: number, shuffler: Shuffler): Core {
  return new Core(tables, players, shuffler, dealSize(tables.rules, players).packs * packSize(tables.rules));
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
  core.named = core.drawn = core.exposed = core.attackStarter = NONE;
  core.turn = starter;
  core.direction = 1;
  core.step = OPEN;
  core.ended = null;
}

/** Moves the topmost plain card to the top of the stock; the others keep their order. */
function raisePlainCard(core: Core): void {
  const { stock, stockTop, stockEnd } = core;
  let at = stockTop;
  while (at < stockEnd && core.tables.special[stock[at]!] === 1) at++;
  if (at === stockEnd) return;
  const card = stock[at]!;
  for (; at > stockTop; at--) stock[at] = stock[at - 1]!;
  stock[stockTop] = card;
}

/** Deals a new round into a core made by `createCore`, whatever it held before. */
export function dealCore(core: Core, starter: number): void {
  const { players, stock } = core;
  const { rules } = core.tables;
  reset(core, starter);

  const size = packSize(rules);
  for (let i = 0; i < stock.length; i++) stock[i] = i < size ? i : i - size;
  core.stockEnd = stock.length;
  core.shuffler.shuffle(stock, stock.length, 0);

  for (let left = dealSize(rules, players).handSize * players, seat = starter; left > 0; left--) {
    core.give(seat, stock[core.stockTop++]!);
    if (++seat === players) seat = 0;
  }
  if (rules.openingCard === "plain") raisePlainCard(core);
  core.lay(stock[core.stockTop++]!);
  core.observer?.dealt(core);
  if (rules.openingCard === "acts") actOpeningCard(core, (starter + players - 1) % players);
}

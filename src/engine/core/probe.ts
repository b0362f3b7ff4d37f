// Finds out what a card's effect does by letting it act on a scratch table. The bots and the rule sheet go by this,
// so they need no list of effects.
import { Core, NO_SHUFFLER, OPEN, type Tables } from "./state.ts";

export interface Trial {
  /** How many seats are in; 4 by default. */
  readonly players?: number;
  /** How many such cards are laid; 1 by default. */
  readonly count?: number;
  readonly attacked?: boolean;
}

export interface CardOutcome {
  readonly keepsTurn: boolean;
  /** The seat that would have been next is passed over, or can do little but pass. */
  readonly skips: boolean;
  readonly reverses: boolean;
  readonly stopsAttack: boolean;
}

const STOCK = 64;

export function tryCard(
  tables: Tables,
  card: number,
  { players = 4, count = 1, attacked = false }: Trial,
): CardOutcome {
  const core = new Core(tables, players, NO_SHUFFLER, STOCK);
  const power = tables.powers[card]!;
  core.lay(card);
  core.stockEnd = STOCK;
  core.damage = attacked ? 1 : 0;
  power.act?.(core, 0, count);
  const next = power.next?.(core, 0, count) ?? core.after(0);
  return {
    keepsTurn: next === 0,
    skips: next !== 0 && (next !== core.after(0) || (core.step !== OPEN && core.step.limit !== null)),
    reverses: core.direction < 0,
    stopsAttack: attacked && core.damage === 0,
  };
}

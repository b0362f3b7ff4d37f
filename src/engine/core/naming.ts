// The step in which a suit, a rank or a card is named without a play: by an attack's victim, or by the dealer.
import { isSuit, SUITS } from "../cards.ts";
import type { Chosen } from "../moves.ts";
import { attackCardOf } from "./actions.ts";
import { NONE } from "./bits.ts";
import { OPENING, TWO_IN, type Naming, type Power, type TurnStep } from "./compiled.ts";
import { NAME, namedSuit, PASS, wayOf, withSuit, withWay } from "./packed-move.ts";
import type { Core } from "./state.ts";
import { handOn, makeDemand } from "./step.ts";
import { goOn, timeDemand } from "./turns.ts";

/** An arranged position may be in the step on a card that names nothing. */
const ANY_SUIT: Naming = {
  kind: "suit",
  part: "name",
  options: SUITS,
  demands: [0, 1, 2, 3],
  optional: false,
  byVictim: false,
};

/** The power of the top card as the one turned up. */
export function openingPower({ compiled, top, inCount }: Core): Power<Core> {
  return compiled.powerIn(top, OPENING | (inCount === 2 ? TWO_IN : 0));
}

/** What the victim of the top card's attack names; null if nothing. */
export function victimNaming(core: Core): Naming | null {
  const { naming } = core.compiled.powerIn(attackCardOf(core), OPENING);
  return naming?.byVictim === true ? naming : null;
}

export function namingOf(core: Core): Naming {
  return victimNaming(core) ?? openingPower(core).naming ?? ANY_SUIT;
}

/** The packed move that names one of the options. */
export function packName({ options }: Naming, chosen: Chosen): number {
  return isSuit(chosen) ? withSuit(NAME, SUITS.indexOf(chosen)) : withWay(NAME, options.indexOf(chosen));
}

export function nameIn({ options }: Naming, move: number): Chosen {
  return SUITS[namedSuit(move)] ?? options[wayOf(move)]!;
}

function list(core: Core, out: number[]): number {
  const naming = namingOf(core);
  let count = 0;
  for (const option of naming.options) out[count++] = packName(naming, option);
  if (naming.optional) out[count++] = PASS;
  return count;
}

function resolve(core: Core, move: number): void {
  const { turn: seat } = core;
  const naming = namingOf(core);
  const choice = move === PASS ? null : nameIn(naming, move);
  if (choice === null) core.log?.add({ type: "pass", seat });
  else core.log?.add(isSuit(choice) ? { type: "name", seat, suit: choice } : { type: "chose", seat, choice });
  makeDemand(core, seat, choice === null ? NONE : naming.demands[naming.options.indexOf(choice)]!);
  if (naming.byVictim && core.damage === 0) {
    goOn(core, core.compiled.afterPayment);
    timeDemand(core, seat);
  } else {
    handOn(core, openingPower(core), seat, 1);
  }
}

export const NAMING: TurnStep<Core> = {
  name: "name",
  limit: null,
  choice: { of: "name", list, resolve },
  decline: null,
};

// Rules under which nobody could ever go out. Each card is tried in the engine, as the last of a hand and as the last but one.
import { cardId } from "../cards.ts";
import { NONE } from "../core/bits.ts";
import { listPlays } from "../core/legal.ts";
import { Core, NO_SHUFFLER, type CompiledRules } from "../core/state.ts";
import { step } from "../core/step.ts";
import type { Conflict } from "../mechanisms/mechanism.ts";
import { cardsInPlay } from "../mechanisms/pack.ts";
import type { Options } from "../mechanisms/registry.ts";
import { compiledOf } from "./compile.ts";

const STOCK = 64;

/** Whether a seat with `size` copies of the card has a play on `top` by which somebody goes out; or, unless `ends`, that leaves it fewer. */
function getsOn(
  compiled: CompiledRules,
  players: number,
  card: number,
  top: number,
  size: number,
  damage: number,
  ends: boolean,
): boolean {
  const core = new Core(compiled, players, NO_SHUFFLER, STOCK);
  core.lay(top);
  core.stockEnd = STOCK / 2;
  for (let seat = 0; seat < players; seat++) core.give(seat, card);
  if (size > 1) core.give(0, card);
  Object.assign(core, { damage, lastDamage: damage, attackStarter: damage > 0 ? 1 : NONE });
  const plays: number[] = [];
  plays.length = listPlays(core, plays);
  return plays.some((play) => {
    const after = core.clone();
    step(after, play);
    return after.outCount > 0 || after.giving?.together === false || (!ends && after.sizes[0]! < size);
  });
}

export function endlessConflicts(rules: Options): Conflict[] {
  const compiled = compiledOf(rules);
  const cards = cardsInPlay(rules).map(cardId);
  const attacks = cards.some((card) => compiled.damage[card]! > 0) ? [0, 1] : [0];
  const canLeave = (size: number, ends: boolean): boolean =>
    attacks.some((damage) =>
      [2, 3].some((players) =>
        cards.some((card) =>
          cards.some(
            (top) =>
              top !== card &&
              (damage === 0 || compiled.damage[top]! > 0) &&
              getsOn(compiled, players, card, top, size, damage, ends),
          ),
        ),
      ),
    );
  // A seat may also go out by giving its last card away, or by laying two at once.
  const cause = !canLeave(2, false)
    ? "no play leaves a hand smaller"
    : canLeave(1, true) || canLeave(2, true)
      ? null
      : "no card can be played last";
  if (cause === null) return [];
  return [
    {
      options: ["specialFinish", "specialFinishCards", "barred", "effects"],
      message: `No round could end by play, because ${cause}: leave some cards out of specialFinishCards, barred or effects.`,
      phrase: { key: "conflict.endless" },
    },
  ];
}

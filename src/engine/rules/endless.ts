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

/** A seat with `size` copies of a card, and a top card with an attack of so much damage. */
type Trial = Readonly<Record<"players" | "card" | "size" | "top" | "damage", number>>;

/** Whether the seat has a play by which somebody goes out; or, unless `ends`, that leaves it fewer cards. */
function getsOn(compiled: CompiledRules, { players, card, size, top, damage }: Trial, ends: boolean): boolean {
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
  const canLeave = (size: number, ends: boolean): boolean =>
    [0, 1].some((damage) => {
      const tops = cards.filter((top) => compiled.damage[top]! >= damage);
      const isFree = (players: number, card: number): boolean =>
        tops.some((top) => top !== card && getsOn(compiled, { players, card, size, top, damage }, ends));
      return [2, 3].some((players) => cards.some((card) => isFree(players, card)));
    });
  // A seat may also go out by giving its last card away, or by laying two at once.
  const shrinks = canLeave(2, false);
  if (shrinks && (canLeave(1, true) || canLeave(2, true))) return [];
  const cause = shrinks ? "no card can be played last" : "no play leaves a hand smaller";
  const options = ["specialFinish", "specialFinishCards", "barred", "effects"];
  const message = `No round could end by play, because ${cause}: leave some cards out of specialFinishCards, barred or effects.`;
  return [{ options, message, phrase: { key: "conflict.endless" } }];
}

import { ask } from "../core/actions.ts";
import { maskOf } from "../core/bits.ts";
import type { Core } from "../core/state.ts";
import type { TurnStep } from "../core/compiled.ts";
import { cardsWith, effectOf, FLAG, type Mechanism } from "./mechanism.ts";

export interface SkipOptions {
  readonly skipAnswer: boolean;
}

/** The seat was skipped, and may pass that on with a skip of its own. */
const HELD: TurnStep<Core> = {
  name: "held",
  limit: { refusal: "held", allows: ({ compiled }, half) => maskOf(compiled.withEffect.get("skip")!, half) },
  choice: null,
};

function holdNext(core: Core, seat: number): number {
  return ask(core, core.after(seat), HELD);
}

function skipSeats(core: Core, seat: number, count: number): number {
  let next = core.after(seat);
  for (let skips = Math.min(count, core.inCount - (core.isIn(seat) ? 1 : 0)); skips > 0; skips--) {
    core.log?.add({ type: "skip", seat: next });
    next = core.after(next);
  }
  return next;
}

export const skip: Mechanism<SkipOptions, "skip", unknown, "held"> = {
  steps: { held: HELD },
  effects: {
    skip: {
      doc: [
        "",
        "one seat is skipped for each card, but no more than there are other seats in; with `skipAnswer`, the next seat, held",
      ],
      icon: "no-entry",
      sign: "⊘",
      refusals: ["held"],
      answeredWith: "skipAnswer",
      power: (rules) => ({ next: rules.skipAnswer ? holdNext : skipSeats }),
    },
  },
  options: {
    skipAnswer: {
      values: FLAG,
      default: false,
      doc: "A skipped seat may pass the skip on with a `skip` card that fits",
      section: "cards",
      group: "turn",
      needs: cardsWith("skip"),
      refusals: ["held", "cannot-draw"],
      step: "held",
    },
  },
  cardNote: (rules, card) => (rules.skipAnswer && effectOf(rules, card) === "skip" ? "power.skipAnswer" : null),
};

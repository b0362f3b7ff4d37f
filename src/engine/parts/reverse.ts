import { reverse as turnRound } from "../core/actions.ts";
import type { Core } from "../core/state.ts";
import { keepTurn, onward } from "../core/turns.ts";
import type { PartSpec } from "./part.ts";

function act(core: Core, _seat: number, count: number): void {
  if (count % 2 === 1) turnRound(core);
}

function againWithTwo(core: Core, seat: number, count: number): number {
  const bounces = count % 2 === 1 && core.inCount === 2 && core.waiting === 0;
  return bounces ? keepTurn(core, seat) : onward(core, seat);
}

export const reverse: PartSpec = {
  settings: {},
  icon: "two-way",
  sign: "⇄",
  claims: () => ["direction"],
  compile(_, build) {
    build.act(act);
    if (build.rules.reverseWithTwo === "again") build.power.next = againWithTwo;
  },
};

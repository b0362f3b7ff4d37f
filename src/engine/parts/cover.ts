// A card on which its own player must lay another at once.
import { ask } from "../core/actions.ts";
import { NONE } from "../core/bits.ts";
import { UNLIMITED, type TurnStep } from "../core/compiled.ts";
import { hasPlay, stopsDrawing } from "../core/legal.ts";
import { DRAW } from "../core/packed-move.ts";
import type { Core } from "../core/state.ts";
import { afterCard, drawCards } from "../core/step.ts";
import { endTurn, onward } from "../core/turns.ts";
import type { PartSpec } from "./part.ts";
import { firstOf } from "./who.ts";

function drawOne(core: Core): void {
  afterCard(core, drawCards(core, 1, "cover", null));
}

function drawUntilCovered(core: Core): void {
  if (drawCards(core, UNLIMITED, "cover", stopsDrawing) === NONE) return;
  if (hasPlay(core)) core.step = COVER_STEPS["cover-until"];
  else endTurn(core);
}

export const COVER_STEPS: Readonly<Record<"add" | "cover" | "cover-until", TurnStep<Core>>> = {
  add: { name: "add", limit: null, choice: null, decline: null },
  cover: {
    name: "cover",
    limit: null,
    choice: null,
    decline: { move: DRAW, isFree: ({ compiled }) => compiled.mayDrawByChoice, make: drawOne },
  },
  "cover-until": {
    name: "cover-until",
    limit: null,
    choice: null,
    decline: { move: DRAW, isFree: () => false, make: drawUntilCovered },
  },
};

const STEP_OF = { "draw-one": "cover", "draw-until": "cover-until", optional: "add" } as const;

export const cover: PartSpec<{ otherwise: keyof typeof STEP_OF }> = {
  settings: { otherwise: firstOf("draw-one", "draw-until", "optional") },
  icon: "cover",
  sign: "⊕",
  claims: () => ["turn"],
  compile({ otherwise }, { power }) {
    const step = COVER_STEPS[STEP_OF[otherwise]];
    power.covers = power.intricate = true;
    power.mustCover = otherwise !== "optional";
    power.next = (core, seat) => (core.isIn(seat) ? ask(core, seat, step) : onward(core, seat));
  },
};

// Drawing when there is no attack to pay.
import { UNLIMITED } from "../core/compiled.ts";
import { stopsDrawing } from "../core/legal.ts";
import { DREW } from "../core/state.ts";
import { FLAG, numberOr, oneOf, type Mechanism } from "./mechanism.ts";

export interface DrawingOptions {
  readonly voluntaryDraw: boolean;
  readonly drawUntilFit: boolean;
  readonly drawLimit: number;
  readonly emptyStock: "reshuffle" | "play-on" | "round-ends";
  readonly afterDraw: "turn-ends" | "may-play" | "must-play";
}

export const drawing: Mechanism<DrawingOptions> = {
  options: {
    voluntaryDraw: { values: FLAG, default: true },
    drawUntilFit: { values: FLAG, default: false },
    drawLimit: { values: numberOr([0], 2, 20), default: 0 },
    afterDraw: { values: oneOf("turn-ends", "may-play", "must-play"), default: "turn-ends" },
    emptyStock: { values: oneOf("reshuffle", "play-on", "round-ends"), default: "reshuffle" },
  },
  compile(compiled, rules) {
    compiled.mayDrawByChoice = rules.voluntaryDraw;
    compiled.drawsUntil = rules.drawUntilFit ? stopsDrawing : null;
    compiled.mostDrawn = rules.drawUntilFit ? rules.drawLimit || UNLIMITED : 1;
    compiled.reshuffles = rules.emptyStock === "reshuffle";
    compiled.endsWithStock = rules.emptyStock === "round-ends";
    compiled.mayKeepDrawn = rules.afterDraw !== "must-play";
    compiled.afterCard = rules.afterDraw === "turn-ends" ? null : DREW;
  },
};

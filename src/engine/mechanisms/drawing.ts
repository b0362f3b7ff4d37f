// Drawing when there is no attack to pay.
import { DREW } from "../core/state.ts";
import { FLAG, oneOf, type Mechanism } from "./mechanism.ts";

export interface DrawingOptions {
  readonly voluntaryDraw: boolean;
  readonly afterDraw: "turn-ends" | "may-play";
}

export const drawing: Mechanism<DrawingOptions> = {
  options: {
    voluntaryDraw: {
      values: FLAG,
      default: true,
      doc: "A seat that could play may draw instead",
      section: "turn",
      group: "turn",
    },
    afterDraw: {
      values: oneOf("turn-ends", "may-play"),
      default: "turn-ends",
      doc: "Whether a single drawn card may be played at once",
      section: "turn",
      group: "turn",
      sheet: "same-line",
    },
  },
  compile(tables, rules) {
    tables.mayDrawByChoice = rules.voluntaryDraw;
    tables.afterCard = rules.afterDraw === "turn-ends" ? null : DREW;
  },
};

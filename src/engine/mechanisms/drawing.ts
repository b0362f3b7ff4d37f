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
    voluntaryDraw: {
      values: FLAG,
      default: true,
      doc: "A seat that could play may draw instead",
      section: "turn",
      group: "turn",
    },
    drawUntilFit: {
      values: FLAG,
      default: false,
      doc: "A draw that pays no attack goes on until a card fits",
      section: "turn",
      group: "turn",
      ifChanged: true,
      sameLine: true,
    },
    drawLimit: {
      values: numberOr([0], 2, 20),
      default: 0,
      doc: "The most cards that such a draw takes",
      section: "turn",
      group: "turn",
      usual: 3,
      ifChanged: true,
      sameLine: true,
      needs: { lacks: "draws-until-fit", example: "drawUntilFit: true", met: (rules) => rules.drawUntilFit },
    },
    afterDraw: {
      values: oneOf("turn-ends", "may-play", "must-play"),
      default: "turn-ends",
      doc: "Whether a drawn card that fits may, or must, be played at once",
      section: "turn",
      group: "turn",
      sameLine: true,
    },
    emptyStock: {
      values: oneOf("reshuffle", "play-on", "round-ends"),
      default: "reshuffle",
      doc: "When the stock is used up, the pile is shuffled into a new one; or play goes on with no drawing; or the next draw ends the round",
      section: "turn",
      group: "turn",
      describe: ({ emptyStock }) => [{ key: emptyStock === "reshuffle" ? "reshuffle" : `emptyStock.${emptyStock}` }],
    },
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

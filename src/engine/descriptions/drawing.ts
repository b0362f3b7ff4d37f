import type { DrawingOptions } from "../mechanisms/drawing.ts";
import type { Descriptions } from "./description.ts";

export const drawing: Descriptions<DrawingOptions> = {
  voluntaryDraw: {
    doc: "A seat that could play may draw instead",
    section: "turn",
    group: "turn",
  },
  drawUntilFit: {
    doc: "A draw that pays no attack goes on until a card fits",
    section: "turn",
    group: "turn",
    ifChanged: true,
    sameLine: true,
  },
  drawLimit: {
    doc: "The most cards that such a draw takes",
    section: "turn",
    group: "turn",
    usual: 3,
    ifChanged: true,
    sameLine: true,
    needs: { lacks: "draws-until-fit", example: "drawUntilFit: true", met: (rules) => rules.drawUntilFit },
  },
  afterDraw: {
    doc: "Whether a drawn card that fits may, or must, be played at once",
    section: "turn",
    group: "turn",
    sameLine: true,
  },
  emptyStock: {
    doc: "When the stock is used up, the pile is shuffled into a new one; or play goes on with no drawing; or the next draw ends the round",
    section: "turn",
    group: "turn",
    describe: ({ emptyStock }) => [{ key: emptyStock === "reshuffle" ? "reshuffle" : `emptyStock.${emptyStock}` }],
  },
};

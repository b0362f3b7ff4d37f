// Drawing when there is no attack to pay.
import { bitOf, halfOf } from "../core/bits.ts";
import { Core, DREW } from "../core/state.ts";
import { fitIndex } from "../core/compiled.ts";
import { FLAG, oneOf, type Mechanism } from "./mechanism.ts";

export interface DrawingOptions {
  readonly voluntaryDraw: boolean;
  readonly drawUntilFit: boolean;
  readonly afterDraw: "turn-ends" | "may-play" | "must-play";
}

function fitsOrBankrupts(core: Core, card: number): boolean {
  const fitting = core.compiled.fits[fitIndex(core.top, core.named) + halfOf(card)]!;
  return (fitting & bitOf(card)) !== 0 || core.sizes[core.turn]! >= core.compiled.handLimit;
}

export const drawing: Mechanism<DrawingOptions> = {
  options: {
    voluntaryDraw: {
      values: FLAG,
      default: true,
      doc: "A seat that could play may draw instead",
      section: "turn",
      group: "turn",
      refusals: ["must-play"],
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
    afterDraw: {
      values: oneOf("turn-ends", "may-play", "must-play"),
      default: "turn-ends",
      doc: "Whether a drawn card that fits may, or must, be played at once",
      section: "turn",
      group: "turn",
      sameLine: true,
      refusals: ["must-play", "only-drawn-card", "cannot-draw"],
      step: "drew",
    },
  },
  compile(compiled, rules) {
    compiled.mayDrawByChoice = rules.voluntaryDraw;
    compiled.drawsUntil = rules.drawUntilFit ? fitsOrBankrupts : null;
    compiled.mayKeepDrawn = rules.afterDraw !== "must-play";
    compiled.afterCard = rules.afterDraw === "turn-ends" ? null : DREW;
  },
};

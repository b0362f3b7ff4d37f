import { isJoker } from "../cards.ts";
import type { BarredOptions } from "../mechanisms/barred.ts";
import type { JokerOptions } from "../mechanisms/jokers.ts";
import type { Descriptions } from "./description.ts";

export const jokers: Descriptions<JokerOptions, BarredOptions> = {
  jokerColour: {
    doc: "Which jokers are _bound_ to their colour: neither, the red one, or both",
    section: "turn",
    group: "turn",
    needs: { lacks: "jokers", example: "jokers: true", met: (_, { cards }) => cards.some(isJoker) },
    describe: ({ jokerColour }, { cards }) => [
      { key: `jokerColour.${jokerColour === "coloured" && !cards.includes("XR") ? "none" : jokerColour}` },
    ],
  },
};

import type { SeatingOptions } from "../mechanisms/seating.ts";
import type { Descriptions } from "./description.ts";

export const seating: Descriptions<SeatingOptions> = {
  seating: {
    doc: "Whether the next seat is drawn to your right or your left. It changes no move",
    section: "deal",
    group: "deal",
  },
  starter: {
    doc: "Who starts each round after the first",
    section: "deal",
    group: "deal",
  },
};

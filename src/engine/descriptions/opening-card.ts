import type { OpeningOptions } from "../mechanisms/opening-card.ts";
import type { Descriptions } from "./description.ts";

export const openingCard: Descriptions<OpeningOptions> = {
  openingCard: {
    doc: "See [the deal](#the-deal)",
    section: "deal",
    group: "deal",
    describe: ({ openingCard: rule }, { idleOpeners: cards }) => [
      { key: `openingCard.${rule}` },
      ...((rule !== "acts" && rule !== "dealer-names") || cards.length === 0
        ? []
        : [{ key: "openingCard.idle", values: { cards } }]),
    ],
  },
  openingSuit: {
    doc: "The suit of the first card, where the starter lays it",
    section: "deal",
    group: "deal",
    ifChanged: true,
    sameLine: true,
    needs: {
      lacks: "laid-openings",
      example: "openingCard: starter-lays",
      met: (rules) => rules.openingCard === "starter-lays",
    },
  },
};

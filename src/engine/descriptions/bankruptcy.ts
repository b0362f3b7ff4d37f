import type { PackOptions } from "../mechanisms/pack.ts";
import type { BankruptcyOptions } from "../mechanisms/bankruptcy.ts";
import type { Descriptions } from "./description.ts";

export const bankruptcy: Descriptions<BankruptcyOptions, PackOptions> = {
  bankruptAt: {
    doc: "A seat that draws up to so many cards leaves the round. It must be above the hand size",
    section: "end",
    group: "end",
    usual: 20,
    ifChanged: true,
  },
  bankruptEnds: {
    doc: "The first bankruptcy ends the round",
    section: "end",
    group: "end",
    sameLine: true,
    needs: { lacks: "bankruptcies", example: "bankruptAt: 20", met: (rules) => rules.bankruptAt > 0 },
  },
};

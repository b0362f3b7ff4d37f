// Calling the last card.
import { numberOr, type Mechanism } from "./mechanism.ts";

export interface CallOptions {
  readonly callPenalty: number;
}

export const call: Mechanism<CallOptions> = {
  options: {
    callPenalty: {
      values: numberOr([0], 1, 10),
      default: 0,
      doc: "Cards drawn when caught without having called the last card; 0 is no call",
      section: "end",
      group: "common",
      picture: "one",
      usual: 1,
      sheet: "if-changed",
    },
  },
  compile(tables, rules) {
    tables.catchPenalty = rules.callPenalty;
  },
};

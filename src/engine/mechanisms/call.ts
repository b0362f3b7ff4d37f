// Calling the last card.
import { CALL_FLAG } from "../core/packed-move.ts";
import { numberOr, type Mechanism } from "./mechanism.ts";

export interface CallOptions {
  readonly callPenalty: number;
  readonly falseCallPenalty: number;
}

export const call: Mechanism<CallOptions> = {
  options: {
    callPenalty: {
      values: numberOr([0], 1, 10),
      default: 0,
      doc: "Cards drawn when caught without having called the last card; 0 is no call",
      section: "end",
      group: "common",
      picture: { icon: "one", tone: "call" },
      usual: 1,
      ifChanged: true,
    },
    falseCallPenalty: {
      values: numberOr([0], 1, 10),
      default: 0,
      doc: "Cards drawn for a `!` on a play that leaves two or more. It does nothing while `callPenalty` is 0",
      section: "end",
      group: "end",
      usual: 2,
      ifChanged: true,
      needs: { lacks: "calls", example: "callPenalty: 1", met: (rules) => rules.callPenalty > 0 },
    },
  },
  compile(compiled, { callPenalty, falseCallPenalty }) {
    compiled.catchPenalty = callPenalty;
    if (callPenalty === 0 || falseCallPenalty === 0) return;
    compiled.penalties.push({
      reason: "false-call",
      cards: (move, left) => ((move & CALL_FLAG) !== 0 && left > 1 ? falseCallPenalty : 0),
    });
  },
};

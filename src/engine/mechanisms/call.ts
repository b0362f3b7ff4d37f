// Calling the last card.
import { CALL_FLAG } from "../core/packed-move.ts";
import { FLAG, numberOr, type Mechanism } from "./mechanism.ts";

export interface CallOptions {
  readonly callPenalty: number;
  readonly callAtTwo: boolean;
  readonly falseCallPenalty: number;
}

export const call: Mechanism<CallOptions> = {
  options: {
    callPenalty: { values: numberOr([0], 1, 10), default: 0 },
    callAtTwo: { values: FLAG, default: false },
    falseCallPenalty: { values: numberOr([0], 1, 10), default: 0 },
  },
  compile(compiled, { callPenalty, callAtTwo, falseCallPenalty }) {
    const callAt = callPenalty > 0 && callAtTwo ? 2 : 1;
    compiled.callAt = callAt;
    compiled.catchPenalty = callPenalty;
    if (callPenalty === 0 || falseCallPenalty === 0) return;
    compiled.penalties.push({
      reason: "false-call",
      cards: (move, left) => ((move & CALL_FLAG) !== 0 && left > callAt ? falseCallPenalty : 0),
    });
  },
};

// Calling the last card.
import { CALL_FLAG } from "../core/packed-move.ts";
import { FLAG, numberOr, type Mechanism } from "./mechanism.ts";

export interface CallOptions {
  readonly callPenalty: number;
  readonly callAtTwo: boolean;
  readonly falseCallPenalty: number;
}

const needs = { lacks: "calls", example: "callPenalty: 1", met: (rules: CallOptions) => rules.callPenalty > 0 };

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
    callAtTwo: {
      values: FLAG,
      default: false,
      doc: "A play that leaves two cards needs the call too",
      section: "end",
      group: "end",
      ifChanged: true,
      sameLine: true,
      needs,
    },
    falseCallPenalty: {
      values: numberOr([0], 1, 10),
      default: 0,
      doc: "Cards drawn for a `!` on a play that needs none. It does nothing while `callPenalty` is 0",
      section: "end",
      group: "end",
      usual: 2,
      ifChanged: true,
      needs,
    },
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

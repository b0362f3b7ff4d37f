import type { CallOptions } from "../mechanisms/call.ts";
import type { Descriptions } from "./description.ts";

const needs = { lacks: "calls", example: "callPenalty: 1", met: (rules: CallOptions) => rules.callPenalty > 0 };

export const call: Descriptions<CallOptions> = {
  callPenalty: {
    doc: "Cards drawn when caught without having called the last card; 0 is no call",
    section: "end",
    group: "common",
    picture: { icon: "one", tone: "call" },
    usual: 1,
    ifChanged: true,
  },
  callAtTwo: {
    doc: "A play that leaves two cards needs the call too",
    section: "end",
    group: "end",
    ifChanged: true,
    sameLine: true,
    needs,
  },
  falseCallPenalty: {
    doc: "Cards drawn for a `!` on a play that needs none. It does nothing while `callPenalty` is 0",
    section: "end",
    group: "end",
    usual: 2,
    ifChanged: true,
    needs,
  },
};

import type { RunOptions } from "../mechanisms/runs.ts";
import type { Descriptions } from "./description.ts";

const needs = { lacks: "runs", example: "runs: true", met: (rules: RunOptions) => rules.runs !== false };

export const runs: Descriptions<RunOptions> = {
  runs: {
    doc: "A play may be a chain: each card has the rank of the one before, or is one rank up or down in its suit. `one-suit` allows only the latter",
    section: "turn",
    group: "turn",
    ifChanged: true,
  },
  runsTurn: {
    section: "turn",
    group: "turn",
    sameLine: true,
    needs,
    doc: "A run may go both up and down",
  },
  runsRoundAce: {
    section: "turn",
    group: "turn",
    sameLine: true,
    needs,
    doc: "A run may go on through the ace, as in K, A, 2",
  },
};

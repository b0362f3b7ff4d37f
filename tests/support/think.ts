import { chooseInstantMove } from "../../src/bots/instant.ts";

/** A table's bots without a worker; `normal` stands in for `expert`. */
export const thinkHere = async (view, bot) => chooseInstantMove(view, bot);

/** The options that give a table its bots. */
export const BOTS_HERE = { think: thinkHere, thinkAtOnce: chooseInstantMove };

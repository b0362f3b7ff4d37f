import { expose } from "comlink";
import { chooseMove } from "../../bots/choose.ts";
import { hint } from "../../bots/hints/hint.ts";

const search = { chooseMove, hint };
export type Search = typeof search;

expose(search);

import { expose } from "comlink";
import { answerPuzzle, makePuzzle } from "../../../lab/puzzle-maker.ts";

const maker = { makePuzzle, answerPuzzle };
export type PuzzleMaker = typeof maker;

expose(maker);

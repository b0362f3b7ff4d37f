import { expose } from "comlink";
import { roundsOf, type RoundRecord } from "../../engine/records/record.ts";
import { dailyDeal, winsOf } from "../../lab/daily.ts";
import { judgeMove, reviewRecord, turnMoveAt, type Judgement, type Review } from "../../lab/review.ts";
import { botsPlayAlike } from "../../lab/set-deal.ts";
import { readSave } from "../../table/local-save.ts";
import { isPerson, playerAt } from "../../table/state.ts";

type Played = Pick<RoundRecord, "rules" | "deal" | "moves">;

/** The round that was judged last, so that each move of a round in play is judged once. */
let known = { start: "", moves: [] as readonly string[], judgements: [] as (Judgement | null)[] };

function judgeSeat(played: Played, seat: number): Judgement[] {
  const { rules, deal, moves } = played;
  const start = JSON.stringify([rules, deal.seed, deal.players, deal.starter, seat]);
  const judgements: (Judgement | null)[] = [];
  let same = start === known.start;
  for (const [index, round] of roundsOf(played).slice(0, -1).entries()) {
    same &&= known.moves[index] === moves[index];
    const move = round.turn === seat ? turnMoveAt(moves, index) : null;
    judgements.push(same ? (known.judgements[index] ?? null) : move && judgeMove(round, move, index));
  }
  known = { start, moves, judgements };
  return judgements.filter((judgement) => judgement !== null);
}

/** Judges the moves so far of a saved game's player, if there is only one. */
function judgeAhead(save: string): void {
  const { state } = readSave(save);
  const { game } = state;
  const [seat, another] = game?.seats.flatMap((_, at) => (isPerson(playerAt(state, at)) ? at : [])) ?? [];
  if (game && seat !== undefined && another === undefined) judgeSeat({ ...game, rules: game.round.rules }, seat);
}

/** Judges the last of these moves. */
function judgeLast(played: Played): Judgement | null {
  const index = played.moves.length - 1;
  const [round, move] = [roundsOf(played)[index], turnMoveAt(played.moves, index)];
  return round && move ? judgeMove(round, move, index) : null;
}

function review(record: RoundRecord, onProgress: (share: number) => void): Review {
  return reviewRecord(record, { onProgress: (done, total) => onProgress(done / total) });
}

const lab = { judgeAhead, judgeSeat, judgeLast, review, dailyDeal, winsOf, botsPlayAlike };
export type Lab = typeof lab;

expose(lab);

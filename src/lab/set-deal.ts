// A deal that several people play on their own devices, against the same bots.
import { chooseMove } from "../bots/choose.ts";
import { botSeedIn } from "../bots/deal-seed.ts";
import type { Level } from "../bots/levels.ts";
import type { TurnMove } from "../engine/moves.ts";
import { roundsOf } from "../engine/records/record.ts";
import { Round, type Deal } from "../engine/round.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { outcomeOf } from "./outcome.ts";
import { turnMoveAt } from "./review.ts";

export interface SetDeal {
  readonly rules: Rules;
  readonly deal: Required<Deal>;
  /** The player's. */
  readonly seat: number;
  /** By seat; null where a person sits. */
  readonly levels: readonly (Level | null)[];
  /** The points in the match before this round, which the bots play for. */
  readonly totals: readonly number[];
}

/** What a bot at a local table does here. `variation` gives other luck than the table's. */
function botMove({ deal, totals }: SetDeal, round: Round, level: Level, variation = ""): TurnMove {
  const view = round.view(round.turn, 0, { legal: false });
  return chooseMove(view, { level, seed: botSeedIn(deal.seed + variation, view.moves), totals });
}

/** The round played to its end with a bot in the player's seat. Each `attempt` gives that bot other luck. */
export function playSetDeal(set: SetDeal, player: Level, attempt: string): Round {
  let round = Round.deal(set.rules, set.deal);
  while (!round.over) {
    const level = set.levels[round.turn];
    round = round.play(level ? botMove(set, round, level) : botMove(set, round, player, ` attempt ${attempt}`));
    // At a table, a missed call is nearly always caught.
    if (round.exposed !== null) {
      const catcher = set.levels.findIndex((_, seat) => round.check("catch", seat) === null);
      if (catcher >= 0) round = round.play("catch", catcher);
    }
  }
  return round;
}

/** Whether our bots would have made the bots' moves of this round, for as long as the player was in it. */
export function botsPlayAlike(set: SetDeal, moves: readonly string[]): boolean {
  return roundsOf({ ...set, moves }).every((round, index) => {
    const move = turnMoveAt(moves, index);
    const level = set.levels[round.turn];
    if (move === null || !level || round.hand(set.seat).length === 0) return true;
    return outcomeOf(round, botMove(set, round, level)) === outcomeOf(round, move);
  });
}

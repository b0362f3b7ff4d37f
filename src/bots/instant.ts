import { InputError } from "../engine/errors.ts";
import type { TurnMove } from "../engine/moves.ts";
import type { View } from "../engine/view.ts";
import { isInstant, type BotOptions, type InstantLevel } from "./levels.ts";
import { sightOf } from "./perception/sight.ts";
import { playGreedy, playRandom } from "./policies/baselines.ts";
import { playEasy } from "./policies/easy.ts";
import { getOn, hurryOf } from "./policies/getting-on.ts";
import { playNormal } from "./policies/normal.ts";
import { withCall, type Policy } from "./policies/policy.ts";
import { Rng } from "./rng.ts";

/** Often enough for a player on the default settings to catch a bot now and then. */
const NORMAL_FORGETS_CALL = 0.12;
const EASY_FORGETS_CALL = 0.25;

/** The policy as a player who gets on with it, and forgets this share of its calls unless the round drags. */
function asPlayer(policy: Policy, forgets: number): Policy {
  return (sight, rng) => {
    const move = getOn(sight, policy(sight, rng), rng);
    const called = withCall(sight, move);
    return called !== move && rng.fraction() < forgets && hurryOf(sight) < 0 ? move : called;
  };
}

/** The levels that need no search, each making its own call. */
export const POLICIES: Readonly<Record<InstantLevel, Policy>> = {
  random: (sight, rng) => withCall(sight, playRandom(sight, rng)),
  greedy: (sight, rng) => withCall(sight, playGreedy(sight, rng)),
  easy: asPlayer(playEasy, EASY_FORGETS_CALL),
  normal: asPlayer(playNormal, NORMAL_FORGETS_CALL),
};

export function checkOnTurn(view: View): void {
  if (view.seat !== view.turn || view.places !== null) {
    throw new InputError("bad-seat", "A bot needs the view of the seat on turn, in a round that is not over.");
  }
}

/** As `chooseMove`, but without the search and its weights in the bundle: `normal` stands in for the levels above it. */
export function chooseInstantMove(view: View, { level, seed, totals }: BotOptions): TurnMove {
  checkOnTurn(view);
  const sight = sightOf(view, totals);
  return sight.unpack(POLICIES[isInstant(level) ? level : "normal"](sight, new Rng(seed)));
}

import { cardId, cardOf, SUITS, type Card } from "../../engine/cards.ts";
import { has, NONE } from "../../engine/core/bits.ts";
import { packMove } from "../../engine/core/convert.ts";
import { CALL_FLAG, cardCount, firstCard, isPlay, lastCard } from "../../engine/core/packed-move.ts";
import { fitIndex } from "../../engine/core/tables.ts";
import type { TurnMove } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";
import { analyse } from "../expert/analyse.ts";
import { readHistory } from "../expert/public-history.ts";
import type { SearchOptions } from "../levels.ts";
import { ORDINARY, REVERSER, SKIPPER, SUIT_NAMER } from "../perception/card-roles.ts";
import { Hand, suitAfter } from "../perception/hand.ts";
import { sightOf, type Sight } from "../perception/sight.ts";
import { damageAfter, keepsTurn } from "../policies/policy.ts";
import type { Reason } from "./reasons.ts";

export interface Hint {
  readonly move: TurnMove;
  /** The estimated chance of winning the round with this move, from 0 to 1. */
  readonly chance: number;
  readonly reason: Reason;
}

/** A seat with so few cards is about to go out. */
const FEW_CARDS = 2;

/** The cards that could lead a play and that the move leaves in hand, the most precious first. */
function playableKept(sight: Sight, move: number): number[] {
  const plays: number[] = [];
  sight.listPlays(plays);
  const rest = new Hand().leftAfter(sight, move);
  const worth = (card: number): number => sight.roles.role[card]! * 100 + sight.tables.damage[card]!;
  return plays
    .map(firstCard)
    .filter((card) => has(rest, card))
    .sort((a, b) => worth(b) - worth(a));
}

function whyDecline(sight: Sight, move: number): Reason {
  const [kept] = playableKept(sight, move);
  if (kept !== undefined) return { code: "saves-card", card: cardOf(kept) };
  return sight.damage > 0 ? { code: "cannot-answer", damage: sight.damage } : { code: "nothing-fits" };
}

function whyFight(sight: Sight, move: number): Reason | null {
  const damage = damageAfter(sight, move);
  const target = sight.after(sight.seat);
  if (sight.damage > 0) {
    if (damage === 0) return { code: "blocks-attack", damage: sight.damage };
    const mirrors = has(sight.roles.returners, firstCard(move));
    return { code: "passes-attack", target: mirrors ? sight.previous() : target, damage };
  }
  if (damage === 0) return null;
  const count = sight.sizeOf(target);
  return count <= FEW_CARDS ? { code: "attacks-threat", target, count } : { code: "attacks", target, damage };
}

function whyTempo(sight: Sight, move: number, hand: readonly Card[]): Reason | null {
  const card = lastCard(move);
  const rest = new Hand().leftAfter(sight, move);
  if (keepsTurn(sight, move)) {
    if (rest.runsOut(sight, card, NONE)) return { code: "runs-out", count: sight.size };
    const fit = fitIndex(card, NONE);
    const fitting = { low: rest.low & sight.tables.fits[fit]!, high: rest.high & sight.tables.fits[fit + 1]! };
    const next = hand.find((held) => has(fitting, cardId(held)));
    if (next !== undefined) return { code: "plays-again", card: next };
  }
  const role = sight.roles.role[card];
  const target = sight.after(sight.seat);
  const count = sight.sizeOf(target);
  const turnsAway = role === SKIPPER || (role === REVERSER && cardCount(move) % 2 === 1);
  return turnsAway && count <= FEW_CARDS ? { code: "avoids-threat", target, count } : null;
}

function whyShed(sight: Sight, move: number, view: View): Reason {
  const card = lastCard(move);
  const rest = new Hand().leftAfter(sight, move);
  const suit = suitAfter(move);
  const count = rest.countSuit(suit);
  const [kept] = playableKept(sight, move);

  if (cardCount(move) > 1) return { code: "sheds-set", count: cardCount(move) };
  if (has(sight.roles.badLast, card) && rest.size > 0 && rest.size <= FEW_CARDS) {
    return { code: "sheds-bad-last", card: cardOf(card) };
  }
  const target = sight.after(sight.seat);
  const isNext = sight.roles.role[card] === ORDINARY || sight.roles.role[card]! >= SUIT_NAMER;
  // The card that it drew when it couldn't play is always in doubt.
  const doubtful = readHistory(view).notes.doubtful(sight, target, suit);
  if (isNext && doubtful <= 1 && doubtful < sight.sizeOf(target))
    return { code: "lacks-suit", target, suit: SUITS[suit]! };
  if (count > 0 && SUITS.every((_, other) => other === suit || rest.countSuit(other) < count)) {
    return { code: "long-suit", suit: SUITS[suit]!, count };
  }
  if (kept === undefined) return { code: "only-play" };
  return sight.roles.role[kept]! >= SUIT_NAMER ? { code: "keeps-card", card: cardOf(kept) } : { code: "best-chance" };
}

/** The plainest true thing to be said for a legal move of the seat on turn. */
export function reasonFor(view: View, turnMove: TurnMove): Reason {
  const sight = sightOf(view);
  const move = packMove(turnMove) & ~CALL_FLAG;
  if (sight.step.choice !== null) return { code: "best-chance" };
  if (!isPlay(move)) return whyDecline(sight, move);
  if (sight.sizeAfter(move) === 0) return { code: "goes-out" };
  return whyFight(sight, move) ?? whyTempo(sight, move, view.hand) ?? whyShed(sight, move, view);
}

/** The expert's move for the seat on turn, its chance of winning, and a reason. */
export function hint(view: View, { seed, playouts }: SearchOptions): Hint {
  const { move, chance } = analyse(view, { seed, playouts })[0]!;
  return { move, chance, reason: reasonFor(view, move) };
}

import { cardOf, SUITS } from "../../engine/cards.ts";
import { has, NONE, suitOn } from "../../engine/core/bits.ts";
import { packMove } from "../../engine/core/convert.ts";
import {
  CALL_FLAG,
  cardCount,
  DRAW,
  firstCard,
  GIVE,
  givenCard,
  isPlay,
  isWholeSuit,
  PASS,
} from "../../engine/core/packed-move.ts";
import { DREW } from "../../engine/core/state.ts";
import { fitIndex } from "../../engine/core/compiled.ts";
import type { TurnMove } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";
import { analyse } from "../expert/analyse.ts";
import { readHistory } from "../expert/public-history.ts";
import type { SearchOptions } from "../levels.ts";
import { ORDINARY, SUIT_NAMER } from "../perception/card-roles.ts";
import { Hand } from "../perception/hand.ts";
import { Outlook } from "../perception/outlook.ts";
import { sightOf, type Sight } from "../perception/sight.ts";
import type { Reason } from "./reasons.ts";

export interface Hint {
  readonly move: TurnMove;
  /** The estimated chance of winning the round with this move, from 0 to 1. */
  readonly chance: number;
  readonly reason: Reason;
}

/** A move, and all that its seat knows about it. */
interface Case {
  readonly view: View;
  readonly sight: Sight;
  readonly move: number;
  readonly outlook: Outlook;
}

/** A seat with so few cards is about to go out. */
const FEW_CARDS = 2;

/** The cards that could lead a play and that the move leaves in hand, the most precious first. */
function playableKept({ sight, move }: Case): number[] {
  const plays: number[] = [];
  sight.listPlays(plays);
  const rest = sight.readHand(new Hand());
  if (isPlay(move)) rest.removePlay(move);
  const worth = (card: number): number => sight.roles.role[card]! * 100 + sight.compiled.damage[card]!;
  return [...new Set(plays.map(firstCard))].filter((card) => has(rest, card)).sort((a, b) => worth(b) - worth(a));
}

/** Whether another seat's card has left this one only a few cards to choose from. */
function isHeld({ step }: Sight): boolean {
  return step.limit !== null && step !== DREW;
}

function whyDecline(about: Case): Reason {
  const { sight } = about;
  const [kept] = playableKept(about);
  if (kept !== undefined) return { code: "saves-card", card: cardOf(kept) };
  if (sight.damage > 0) return { code: "cannot-answer", damage: sight.damage };
  return { code: isHeld(sight) ? "cannot-pass-skip" : "nothing-fits" };
}

function whyAttack({ sight, outlook: { damage, target, targetSize: count } }: Case): Reason | null {
  if (sight.damage > 0) {
    return damage === 0 ? { code: "blocks-attack", damage: sight.damage } : { code: "passes-attack", target, damage };
  }
  if (damage === 0) return null;
  return count <= FEW_CARDS ? { code: "attacks-threat", target, count } : { code: "attacks", target, damage };
}

function whyMoveAgain({ sight: { roles }, outlook: { keepsTurn, rest, top, named } }: Case): Reason | null {
  const fit = fitIndex(top, named);
  const next = rest.toList().find((card) => has({ low: roles.fits[fit]!, high: roles.fits[fit + 1]! }, card));
  return keepsTurn && next !== undefined ? { code: "plays-again", card: cardOf(next) } : null;
}

function whyTempo(about: Case): Reason | null {
  const { sight, outlook } = about;
  const next = sight.after(sight.seat);
  const count = sight.sizeOf(next);
  if (outlook.isSureWin(sight)) return { code: "runs-out", count: sight.size };
  if (has(sight.roles.contested, outlook.top)) return { code: isHeld(sight) ? "passes-skip" : "skips", target: next };
  if (outlook.keepsTurn) return whyMoveAgain(about);
  return outlook.target !== next && count <= FEW_CARDS ? { code: "avoids-threat", target: next, count } : null;
}

function whyOtherHands({ sight, move, outlook: { top, size, target } }: Case): Reason | null {
  const { handsOver, dealsOut, reveals } = sight.roles.outcomes[top]!;
  if (handsOver === "all") return size < sight.size - cardCount(move) ? { code: "swaps-hand", count: size } : null;
  if (dealsOut > 0 && sight.drawable > 0) return { code: "forces-draw", target };
  return reveals && handsOver === "nothing" ? { code: "sees-hand", target } : null;
}

/** A card that the seat had better not be left with. */
function whyBeRidOf(card: number, { sight, move, outlook: { rest } }: Case): Reason | null {
  if (has(sight.roles.badLast, card) && rest.size <= FEW_CARDS) {
    return { code: isPlay(move) ? "sheds-bad-last" : "gives-bad-last", card: cardOf(card) };
  }
  const worths = sight.stakes?.worths;
  if (worths === undefined || rest.toList().some((kept) => worths[kept]! >= worths[card]!)) return null;
  return { code: "sheds-points", card: cardOf(card), count: worths[card]! };
}

function whyShed(about: Case): Reason | null {
  const { move, outlook } = about;
  if (cardCount(move) > 1) return { code: isWholeSuit(move) ? "sheds-suit" : "sheds-set", count: cardCount(move) };
  return outlook.rest.size > 0 ? whyBeRidOf(outlook.top, about) : null;
}

/** What speaks for the suit that the move leaves in force. */
function whySuit({ view, outlook }: Case): Reason | null {
  const { target, targetSize, targetCards, rest } = outlook;
  const suit = suitOn(outlook.top, outlook.named);
  const facesIt = !outlook.keepsTurn && outlook.damage === 0;
  const knownReplies = targetCards.countOf(outlook.repliesLow, outlook.repliesHigh);
  if (facesIt && targetCards.size === targetSize && knownReplies === 0) return { code: "known-stuck", target };
  if (suit === NONE) return null;
  // The card that it drew when it couldn't play is always in doubt.
  const lacking = readHistory(view).memory.lacking(target, suit);
  if (facesIt && targetCards.countSuit(suit) === 0 && lacking > 0 && lacking >= targetSize - 1) {
    return { code: "lacks-suit", target, suit: SUITS[suit]! };
  }
  const count = rest.countSuit(suit);
  const isLongest = count > 0 && SUITS.every((_, other) => other === suit || rest.countSuit(other) < count);
  return isLongest ? { code: "long-suit", suit: SUITS[suit]!, count } : null;
}

function whyNoOther(about: Case): Reason | null {
  const [kept] = playableKept(about);
  if (kept === undefined) return { code: "only-play" };
  return about.sight.roles.role[kept]! >= SUIT_NAMER ? { code: "keeps-card", card: cardOf(kept) } : null;
}

function whyPlay(about: Case): Reason | null {
  if (about.outlook.size === 0) return { code: "goes-out" };
  const handsOver = about.sight.roles.outcomes[about.outlook.top]!.handsOver;
  const reason = whyAttack(about) ?? whyTempo(about) ?? whyOtherHands(about);
  // Once cards have changed hands, little can be said of who holds what.
  if (reason !== null || handsOver === "all") return reason;
  return whyShed(about) ?? (handsOver === "nothing" ? whySuit(about) : null) ?? whyNoOther(about);
}

function whyGive(about: Case): Reason | null {
  const { role, cards } = about.sight.roles;
  const { rest } = about.outlook;
  const given = givenCard(about.move);
  const card = cardOf(given);
  if (rest.size === 0) return { code: "only-card" };
  const reason = whyBeRidOf(given, about);
  if (reason !== null || role[given] !== ORDINARY) return reason;
  if (rest.countSuit(suitOn(given, NONE)) === 0) return { code: "gives-lone-card", card };
  return rest.size > rest.count(cards[ORDINARY]!) ? { code: "gives-plain-card", card } : null;
}

/** The plainest true thing to be said for a legal move of the seat on turn. */
export function reasonFor(view: View, turnMove: TurnMove): Reason {
  const sight = sightOf(view);
  const move = packMove(turnMove) & ~CALL_FLAG;
  const about = { view, sight, move, outlook: new Outlook().of(sight, move) };
  if (move === DRAW || move === PASS) return whyDecline(about);
  if (isPlay(move)) return whyPlay(about) ?? { code: "best-chance" };
  return (
    (firstCard(move) === GIVE ? whyGive(about) : (whyMoveAgain(about) ?? whySuit(about))) ?? { code: "best-chance" }
  );
}

/** The expert's move for the seat on turn, its chance of winning, and a reason. */
export function hint(view: View, { seed, playouts, totals }: SearchOptions): Hint {
  const [best, ...others] = analyse(view, { seed, playouts, totals });
  const { move, chance } = best!;
  const reason = reasonFor(view, move);
  const couldWait = others.some((other) => other.loss < 0 && ["draw", "pass"].includes(other.move.type));
  return { move, chance, reason: reason.code === "best-chance" && couldWait ? { code: "gets-on" } : reason };
}

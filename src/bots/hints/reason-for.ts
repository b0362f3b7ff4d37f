// Each rule here compares two moves, and gives a reason only if it is true of the first and false of the second.
import { cardId, cardOf, SUITS } from "../../engine/cards.ts";
import { has, NONE, suitOn } from "../../engine/core/bits.ts";
import { fitIndex } from "../../engine/core/compiled.ts";
import { packMove } from "../../engine/core/convert.ts";
import { CALL_FLAG, DRAW, firstCard, GIVE, isPlay, PASS } from "../../engine/core/packed-move.ts";
import type { CardOutcome } from "../../engine/core/probe.ts";
import { DREW } from "../../engine/core/state.ts";
import type { TurnMove } from "../../engine/moves.ts";
import { coreFromView, legalMoves, type View } from "../../engine/view.ts";
import { readHistory } from "../expert/public-history.ts";
import { ORDINARY, SUIT_NAMER } from "../perception/card-roles.ts";
import { Hand } from "../perception/hand.ts";
import { isSureLoss, Outlook } from "../perception/outlook.ts";
import { sightOf, type Sight } from "../perception/sight.ts";
import type { Reason } from "./reasons.ts";

/** A seat with so few cards is about to go out. */
const FEW_CARDS = 2;

/** A move, and all that its seat can tell of it. */
class Tried extends Outlook {
  readonly view: View;
  readonly sight: Sight;
  readonly move: number;
  /** The cards that the move lays or gives. */
  readonly spent: readonly number[];
  /** The cards that the seat holds after that, before any others change hands. */
  readonly kept = new Hand();

  constructor(view: View, sight: Sight, move: TurnMove) {
    super();
    this.view = view;
    this.sight = sight;
    this.move = packMove(coreFromView(view), move) & ~CALL_FLAG;
    this.spent = (move.type === "play" ? move.cards : move.type === "give" ? [move.card] : []).map(cardId);
    this.of(sight, this.move);
    sight.readHand(this.kept);
    for (const card of this.spent) this.kept.remove(card);
  }

  get declines(): boolean {
    return this.move === DRAW || this.move === PASS;
  }

  get gives(): boolean {
    return firstCard(this.move) === GIVE;
  }

  /** The suit that it leaves in force; NONE if there is none. */
  get suit(): number {
    return suitOn(this.top, this.named);
  }

  /** The attack that it leaves this seat to face. */
  attackOn(seat: number): number {
    return this.target === seat ? this.damage : 0;
  }

  holds(seat: number): boolean {
    return isPlay(this.move) && has(this.sight.roles.contested, this.top) && seat === this.sight.after(this.sight.seat);
  }

  /** Whether this seat is next to move, and with no attack on it. */
  leavesTurnTo(seat: number): boolean {
    return this.target === seat && !this.keepsTurn && this.damage === 0;
  }

  /** The cards that the seat could go on with. */
  get followUps(): number[] {
    const { fits } = this.sight.roles;
    const fit = fitIndex(this.top, this.named);
    const fitting = { low: fits[fit]!, high: fits[fit + 1]! };
    return this.keepsTurn && !this.gives ? this.rest.toList().filter((card) => has(fitting, card)) : [];
  }

  get outcome(): CardOutcome | null {
    return isPlay(this.move) ? this.sight.roles.outcomes[this.top]! : null;
  }

  get leavesNoKnownReply(): boolean {
    const { target, targetSize, targetCards, repliesLow, repliesHigh } = this;
    return (
      this.leavesTurnTo(target) && targetCards.size === targetSize && targetCards.countOf(repliesLow, repliesHigh) === 0
    );
  }
}

type Rule = (better: Tried, other: Tried) => Reason | null;

/** Whether another seat's card has left this one only a few cards to choose from. */
function isHeld({ step }: Sight): boolean {
  return step.limit !== null && step !== DREW;
}

const finishes: Rule = (better, other) => {
  const { sight } = better;
  if (better.size === 0) return other.size === 0 ? null : { code: "goes-out" };
  return better.isSureWin(sight) && !other.isSureWin(sight) ? { code: "runs-out", count: sight.size } : null;
};

const attacks: Rule = (better, other) => {
  const { sight, damage, target, targetSize: count } = better;
  if (better.declines || better.gives) return null;
  if (sight.damage > 0 && damage === 0) return other.declines ? { code: "blocks-attack", damage: sight.damage } : null;
  if (!isPlay(better.move) || damage <= other.attackOn(target)) return null;
  if (sight.damage > 0) return { code: "passes-attack", target, damage };
  const isOnlyAttack = other.attackOn(target) === 0;
  return isOnlyAttack && count <= FEW_CARDS
    ? { code: "attacks-threat", target, count }
    : { code: "attacks", target, damage };
};

const takesTempo: Rule = (better, other) => {
  const { sight } = better;
  const target = sight.after(sight.seat);
  const count = sight.sizeOf(target);
  if (better.holds(target))
    return other.holds(target) ? null : { code: isHeld(sight) ? "passes-skip" : "skips", target };
  const next = better.followUps.find((card) => !other.followUps.includes(card));
  if (next !== undefined && other.followUps.length === 0) return { code: "plays-again", card: cardOf(next) };
  const avoids = isPlay(better.move) && !better.keepsTurn && better.target !== target && other.leavesTurnTo(target);
  return avoids && count <= FEW_CARDS ? { code: "avoids-threat", target, count } : null;
};

const changesHands: Rule = (better, other) => {
  const { sight, outcome, size, target } = better;
  if (outcome === null) return null;
  if (outcome.handsOver === "all") {
    return size < better.kept.size && size < other.size ? { code: "swaps-hand", count: size } : null;
  }
  if (outcome.dealsOut > 0 && sight.drawable > 0 && !other.outcome?.dealsOut) return { code: "forces-draw", target };
  return outcome.reveals && outcome.handsOver === "nothing" && !other.outcome?.reveals
    ? { code: "sees-hand", target }
    : null;
};

const shedsMore: Rule = ({ spent }, other) => {
  if (spent.length < 2 || spent.length <= other.spent.length) return null;
  return { code: "sheds-set", count: spent.length };
};

/** A card that the seat had better not be left with, and that the other move keeps. */
const getsRidOf: Rule = ({ sight, spent, kept, gives }, other) => {
  for (const card of spent.filter((card) => !other.spent.includes(card) && kept.size > 0)) {
    if (has(sight.roles.badLast, card) && kept.size <= FEW_CARDS) {
      return { code: gives ? "gives-bad-last" : "sheds-bad-last", card: cardOf(card) };
    }
    const worths = sight.stakes?.worths;
    if (
      worths !== undefined &&
      [...kept.toList(), ...spent].every((held) => held === card || worths[held]! < worths[card]!)
    ) {
      return { code: "sheds-points", card: cardOf(card), count: worths[card]! };
    }
  }
  return null;
};

const givesLeast: Rule = (better, other) => {
  const { role } = better.sight.roles;
  const [given, instead] = [better.spent[0]!, other.spent[0]!];
  if (!better.gives || role[given] !== ORDINARY) return null;
  if (role[instead] !== ORDINARY) return { code: "gives-plain-card", card: cardOf(given) };
  const isLone = ({ kept, spent }: Tried): boolean => kept.countSuit(suitOn(spent[0]!, NONE)) === 0;
  return isLone(better) && !isLone(other) ? { code: "gives-lone-card", card: cardOf(given) } : null;
};

const keepsCard: Rule = (better, other) => {
  const { roles, compiled } = better.sight;
  const worth = (card: number): number => roles.role[card]! * 100 + compiled.damage[card]!;
  const saved = other.spent.filter((card) => has(better.rest, card) && !has(other.rest, card));
  const [card] = saved.sort((a, b) => worth(b) - worth(a));
  if (card === undefined) return null;
  if (better.declines) return { code: "saves-card", card: cardOf(card) };
  const isPrecious = roles.role[card]! >= SUIT_NAMER && better.spent.every((spent) => worth(spent) < worth(card));
  return isPrecious ? { code: "keeps-card", card: cardOf(card) } : null;
};

const leavesGoodSuit: Rule = (better, other) => {
  const { view, suit, target, targetSize, targetCards, rest } = better;
  // Once cards have changed hands, little can be said of who holds what.
  if (better.declines || better.gives || (better.outcome?.handsOver ?? "nothing") !== "nothing") return null;
  if (better.leavesNoKnownReply && other.leavesTurnTo(target) && !other.leavesNoKnownReply)
    return { code: "known-stuck", target };
  if (suit === NONE || suit === other.suit) return null;
  // The card that it drew when it couldn't play is always in doubt.
  const lacking = readHistory(view).memory.lacking(target, suit);
  if (better.leavesTurnTo(target) && targetCards.countSuit(suit) === 0 && lacking > 0 && lacking >= targetSize - 1) {
    return { code: "lacks-suit", target, suit: SUITS[suit]! };
  }
  const count = rest.countSuit(suit);
  const isLongest = SUITS.every((_, another) => another === suit || rest.countSuit(another) < count);
  return isLongest && count > other.rest.countSuit(other.suit)
    ? { code: "long-suit", suit: SUITS[suit]!, count }
    : null;
};

const isOnlyPlay: Rule = ({ sight, move, spent }, other) => {
  const plays: number[] = [];
  sight.listPlays(plays);
  const hasNoOther = isPlay(move) && spent.length === 1 && plays.every((play) => firstCard(play) === spent[0]);
  return hasNoOther && other.declines ? { code: "only-play" } : null;
};

/** The plainest first. */
const RULES = [
  finishes,
  attacks,
  takesTempo,
  changesHands,
  shedsMore,
  getsRidOf,
  givesLeast,
  keepsCard,
  leavesGoodSuit,
  isOnlyPlay,
];

function whyForced(only: Tried): Reason {
  const { sight } = only;
  if (only.gives) return { code: "only-card" };
  if (!only.declines) return { code: only.size === 0 ? "goes-out" : "only-play" };
  if (sight.damage > 0) return { code: "cannot-answer", damage: sight.damage };
  return { code: isHeld(sight) ? "cannot-pass-skip" : "nothing-fits" };
}

/** A move that another is compared with, and how much lower its chance of winning is. */
export interface Alternative {
  readonly move: TurnMove;
  readonly loss: number;
}

/**
 * Why a legal move of the seat on turn is better than another: something that is true of it and false of the other.
 * Where nothing is, the reason says only how much better it did. By default the other is the draw, or the last listed.
 */
export function reasonFor(view: View, move: TurnMove, alternative?: Alternative): Reason {
  const sight = sightOf(view);
  const better = new Tried(view, sight, move);
  const instead =
    alternative?.move ?? legalMoves(view).findLast((legal) => packMove(coreFromView(view), legal) !== better.move);
  if (instead === undefined) return whyForced(better);
  const other = new Tried(view, sight, instead);
  // Of a move that takes its seat out of the round, nothing else matters.
  for (const rule of better.size === 0 || isSureLoss(sight, better.move) ? [finishes] : RULES) {
    const reason = rule(better, other);
    if (reason !== null) return reason;
  }
  return { code: "best-chance", count: Math.max(0, Math.round(100 * (alternative?.loss ?? 0))) };
}

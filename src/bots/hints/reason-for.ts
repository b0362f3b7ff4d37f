// Each rule here compares two moves, and gives a reason only if it is true of the first and false of the second.
import { cardId, cardOf, SUITS } from "../../engine/cards.ts";
import { has, NONE, suitOn } from "../../engine/core/bits.ts";
import { firstCard, isPlay } from "../../engine/core/packed-move.ts";
import { cardMovements, type RoundEvent } from "../../engine/events.ts";
import type { TurnMove } from "../../engine/moves.ts";
import { foresee } from "../../engine/predict.ts";
import type { View } from "../../engine/view.ts";
import { readHistory } from "../expert/public-history.ts";
import { ORDINARY, SUIT_NAMER } from "../perception/card-roles.ts";
import { Hand } from "../perception/hand.ts";
import { isBetweenHands } from "../perception/known-cards.ts";
import { Outlook } from "../perception/outlook.ts";
import { sightOf, type Sight } from "../perception/sight.ts";
import type { Reason } from "./reasons.ts";

/** A seat with so few cards is about to go out. */
const FEW_CARDS = 2;

/** A move, and all that its seat can tell of it. */
class Tried extends Outlook {
  readonly view: View;
  readonly sight: Sight;
  readonly move: number;
  readonly declines: boolean;
  readonly gives: boolean;
  readonly events: readonly RoundEvent[];
  /** The cards that the move lays or gives. */
  readonly spent: readonly number[];
  /** The cards that the seat holds after that, before any others change hands. */
  readonly kept = new Hand();

  constructor(view: View, sight: Sight, move: TurnMove) {
    super();
    this.view = view;
    this.sight = sight;
    this.move = sight.pack(move);
    this.declines = move.type === "draw" || move.type === "pass";
    this.gives = move.type === "give";
    this.events = foresee(view, move).events;
    this.spent = (move.type === "play" ? move.cards : move.type === "give" ? [move.card] : []).map(cardId);
    this.of(sight, this.move, move.type === "play" ? move.cards : null);
    const held = view.hand.map(cardId);
    for (const card of this.spent) held.splice(held.indexOf(card), 1);
    for (const card of held) this.kept.add(card);
  }

  get goesOut(): boolean {
    return this.events.some((event) => event.type === "out" && event.seat === this.sight.seat);
  }

  /** Whether cards change hands, now or once they have been picked. */
  get trades(): boolean {
    return this.doubts || this.events.some(({ type }) => type === "exchange");
  }

  /** The other seats that it makes draw, and those whose hands it shows. */
  seatsWith(type: "draw" | "show"): number[] {
    const isSuch = (event: RoundEvent): event is RoundEvent & { seat: number } =>
      event.type === type && (event.type !== "draw" || event.count > 0);
    return this.events.filter(isSuch).flatMap(({ seat }) => (seat === this.sight.seat ? [] : [seat]));
  }

  /** The attack that it leaves this seat to face. */
  attackOn(seat: number): number {
    return this.target === seat ? this.damage : 0;
  }

  /** Whether this seat is next to move, and is not threatened. */
  leavesTurnTo(seat: number): boolean {
    return this.target === seat && !this.keepsTurn && !this.holdsTarget && !this.doubts && this.damage === 0;
  }

  /** The cards that the seat is sure it could go on with. */
  get followUps(): number[] {
    const fitting = { low: this.fitsLow, high: this.fitsHigh };
    const barred = this.size === 1 ? this.sight.compiled.cannotFinish : null;
    const cards = this.keepsTurn && !this.holdsTarget ? this.rest.toList() : [];
    return cards.filter((card) => has(fitting, card) && !(barred && has(barred, card)));
  }

  /** Whether the target is known to hold a card that it can play with no ifs or buts. */
  get leavesKnownReply(): boolean {
    const { asks, cannotFinish } = this.sight.compiled;
    const replies = { low: this.repliesLow, high: this.repliesHigh };
    return this.targetCards
      .toList()
      .some((card) => has(replies, card) && asks[card] === 0 && !(cannotFinish && has(cannotFinish, card)));
  }

  get leavesNoKnownReply(): boolean {
    const { target, targetSize, targetCards, repliesLow, repliesHigh } = this;
    return (
      this.leavesTurnTo(target) && targetCards.size === targetSize && targetCards.countOf(repliesLow, repliesHigh) === 0
    );
  }
}

type Rule = (better: Tried, other: Tried) => Reason | null;

const finishes: Rule = (better, other) => {
  const { sight, card } = better;
  if (!better.goesOut) {
    const otherMight = other.goesOut || other.doubts || other.followUps.length > 0;
    return better.result === 1 && better.keepsTurn && !otherMight ? { code: "runs-out", count: sight.size } : null;
  }
  if (!other.goesOut) return { code: "goes-out" };
  const [value, otherValue] = [card, other.card].map((last) => sight.stakes?.winValue(sight.seat, last) ?? 1);
  return value! > otherValue! ? { code: "better-finish", card: cardOf(card) } : null;
};

const hitsTarget: Rule = (better, other) => {
  const { stakes, seat } = better.sight;
  const wipesOut = ({ rest, size, doubts }: Tried): boolean =>
    stakes !== null && size === rest.size && !doubts && stakes.lossValue(seat, stakes.worthOf(rest, size)) > 1;
  return wipesOut(better) && !wipesOut(other)
    ? { code: "exact-total", count: stakes!.worthOf(better.rest, better.size) }
    : null;
};

const attacks: Rule = (better, other) => {
  const { sight, damage, target, targetSize: count } = better;
  if (!isPlay(better.move) || better.doubts || other.doubts) return null;
  if (better.events.some((event) => event.type === "block" && event.damage > 0) && damage === 0) {
    return other.declines ? { code: "blocks-attack", damage: sight.damage } : null;
  }
  if (damage <= other.attackOn(target)) return null;
  if (sight.damage > 0) return { code: "passes-attack", target, damage };
  const isOnlyAttack = other.attackOn(target) === 0;
  return isOnlyAttack && count <= FEW_CARDS
    ? { code: "attacks-threat", target, count }
    : { code: "attacks", target, damage };
};

const takesTempo: Rule = (better, other) => {
  const { sight, target } = better;
  if (better.declines || better.doubts || other.doubts) return null;
  if (better.holdsTarget) {
    return other.holdsTarget && other.target === target
      ? null
      : { code: sight.isHeld ? "passes-skip" : "skips", target };
  }
  const [card] = better.followUps;
  if (card !== undefined && !other.keepsTurn) return { code: "plays-again", card: cardOf(card) };
  const next = sight.after(sight.seat);
  const count = sight.sizeOf(next);
  const avoids = isPlay(better.move) && !better.keepsTurn && target !== next && other.leavesTurnTo(next);
  return avoids && count <= FEW_CARDS ? { code: "avoids-threat", target: next, count } : null;
};

const changesHands: Rule = (better, other) => {
  const { size, events, sight } = better;
  const takesHand = events
    .flatMap(cardMovements)
    .some((movement) => isBetweenHands(movement) && movement.from !== movement.to && movement.to === sight.seat);
  if (takesHand && !better.doubts && size < better.kept.size && size < other.size)
    return { code: "swaps-hand", count: size };
  for (const [type, code] of [
    ["draw", "forces-draw"],
    ["show", "sees-hand"],
  ] as const) {
    const target = better.seatsWith(type).find((seat) => !other.seatsWith(type).includes(seat));
    if (target !== undefined) return { code, target };
  }
  return null;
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
  if (card === undefined || (better.doubts && !better.gives) || has(other.kept, card)) return null;
  if (better.declines) return { code: "saves-card", card: cardOf(card) };
  const isPrecious = roles.role[card]! >= SUIT_NAMER && better.spent.every((spent) => worth(spent) < worth(card));
  return isPrecious ? { code: "keeps-card", card: cardOf(card) } : null;
};

const leavesGoodSuit: Rule = (better, other) => {
  const { view, suit, target, targetSize, targetCards, rest } = better;
  // Once cards have changed hands, little can be said of who holds what.
  if (better.declines || better.gives || better.trades) return null;
  if (better.leavesNoKnownReply && other.leavesTurnTo(target) && other.leavesKnownReply)
    return { code: "known-stuck", target };
  if (suit === NONE || suit === other.suit || other.declines || other.demands) return null;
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
  hitsTarget,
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
  if (!only.declines)
    return only.goesOut
      ? { code: "goes-out" }
      : isPlay(only.move)
        ? { code: "only-play" }
        : { code: "best-chance", count: 0 };
  if (sight.damage > 0) return { code: "cannot-answer", damage: sight.damage };
  return { code: sight.isHeld ? "cannot-pass-skip" : "nothing-fits" };
}

/** A move that another is compared with, and how much lower its chance of winning is. */
export interface Alternative {
  readonly move: TurnMove;
  readonly loss: number;
}

/**
 * Why a legal move of the seat on turn is better than another: something that is true of it and false of the other.
 * Where nothing is, the reason says only how much better it did. With null, it is the only legal move.
 */
export function reasonFor(
  view: View,
  move: TurnMove,
  alternative: Alternative | null,
  totals?: readonly number[],
): Reason {
  const sight = sightOf(view, totals);
  const better = new Tried(view, sight, move);
  if (alternative === null) return whyForced(better);
  const other = new Tried(view, sight, alternative.move);
  // Where a move settles the round for its seat, nothing else about the two matters.
  for (const rule of better.result !== NONE || other.goesOut ? [finishes] : RULES) {
    const reason = rule(better, other);
    if (reason !== null) return reason;
  }
  return { code: "best-chance", count: Math.max(0, Math.round(100 * alternative.loss)) };
}

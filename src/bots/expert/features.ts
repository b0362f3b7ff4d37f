import { countBits, FIRST_JOKER, has, HIGH_START, lowestBit, suitOn, type CardSet } from "../../engine/core/bits.ts";
import { cardCount, DRAW, isPlay, lastCard, namedSuit } from "../../engine/core/packed-move.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import type { View } from "../../engine/view.ts";
import { DEFENCE, EXTRA_TURN, JOKER, ORDINARY, REVERSER, SKIPPER, SUIT_NAMER } from "../perception/card-roles.ts";
import { countSuits, Hand } from "../perception/hand.ts";
import type { Sight } from "../perception/sight.ts";
import { damageAfter, keepsTurn, repliesTo } from "../policies/policy.ts";
import { BUCKETS, mark } from "./feature-buckets.ts";
import type { Inputs } from "./network.ts";
import { ANSWERS, type VoidTracker } from "./void-tracker.ts";

/** A seat this many cards from bankruptcy begins to feel it. */
const BANKRUPTCY_SHADOW = 12;
const JOKER_BITS = 3 << (FIRST_JOKER - HIGH_START);

/** The numbers, from 1, of the ways in which these rules differ from the classic ones. */
function departuresOf(rules: Rules, { tables, roles }: Sight, packs: number): number[] {
  const attackCards = tables.damage.filter((damage) => damage > 0).length;
  const departures = [
    rules.sets,
    !rules.voluntaryDraw,
    tables.afterCard !== null,
    tables.afterPayment === null,
    rules.weakerCounter === "costs-card",
    rules.weakerCounter === "forbidden",
    rules.fullCircle,
    rules.specialFinish === "forbidden",
    typeof rules.specialFinish === "number",
    tables.maxDamage <= 10,
    rules.bankruptAt > 0,
    rules.defence === "matching",
    rules.suitCardWild,
    rules.jokerColour === "none",
    (roles.returners.low | roles.returners.high) !== 0,
    attackCards <= 6,
    attackCards > 12,
    packs === 2,
  ];
  return departures.flatMap((differs, index) => (differs ? [index + 1] : []));
}

/** Describes positions and moves to the network, from what the seat on turn can see and has noted. */
export class Features {
  private readonly sight: Sight;
  private readonly notes: VoidTracker;
  private readonly packs: number;
  private readonly departures: readonly number[];
  private readonly seen = new Hand();
  private readonly rest = new Hand();

  constructor(sight: Sight, notes: VoidTracker, { rules, packs }: Pick<View, "rules" | "packs">) {
    this.sight = sight;
    this.notes = notes;
    this.packs = packs;
    this.departures = departuresOf(rules, sight, packs);
  }

  /** What holds whichever move is made. `style` is the next seat's. Call this before `ofMove`. */
  ofPosition(style: number, inputs: Inputs): void {
    const { sight } = this;
    const { roles } = sight;
    const next = sight.after(sight.seat);
    this.seen.seenBy(sight);
    inputs.count = 0;
    for (const departure of this.departures) mark(inputs, BUCKETS.rule, departure);
    mark(inputs, BUCKETS.style, style + 1);
    mark(inputs, BUCKETS.nextSize, sight.sizeOf(next));
    mark(inputs, BUCKETS.nextNearBankruptcy, sight.sizeOf(next) + BANKRUPTCY_SHADOW - sight.tables.handLimit);
    mark(inputs, BUCKETS.nextLacksAnswers, 4 - this.notes.doubtful(sight, next, ANSWERS));
    mark(inputs, BUCKETS.unseenJokers, this.unseen(roles.cards[JOKER]!));
    mark(inputs, BUCKETS.unseenHeavy, this.unseen(roles.heavy));
    mark(inputs, BUCKETS.unseenAttacks, this.unseen(roles.attacks));
    mark(inputs, BUCKETS.unseenDefence, this.unseen(roles.cards[DEFENCE]!));
    mark(inputs, BUCKETS.stockSize, sight.stockSize);
    if (sight.inCount === 2) return;

    let smallest = sight.sizeOf(next);
    for (let seat = next; seat !== sight.seat; seat = sight.after(seat))
      smallest = Math.min(smallest, sight.sizeOf(seat));
    mark(inputs, BUCKETS.seatsIn, sight.inCount);
    mark(inputs, BUCKETS.secondSize, sight.sizeOf(sight.after(next)));
    mark(inputs, BUCKETS.previousSize, sight.sizeOf(sight.previous()));
    mark(inputs, BUCKETS.smallestSize, smallest);
  }

  /** A move that doesn't empty the hand. */
  ofMove(move: number, inputs: Inputs): void {
    const { sight } = this;
    const rest = this.rest.leftAfter(sight, move);
    inputs.count = 0;
    if (!isPlay(move)) {
      mark(inputs, BUCKETS.declined, move !== DRAW ? 1 : sight.damage > 0 ? 2 : 3);
      mark(inputs, BUCKETS.damageTaken, sight.damage);
      this.ofTarget(sight.after(sight.seat), sight.top, sight.named, 0, inputs);
      this.ofHand(sight.size + (move === DRAW ? Math.max(1, sight.damage) : 0), sight.top, sight.named, inputs);
      return;
    }
    const top = lastCard(move);
    const named = namedSuit(move);
    const damage = damageAfter(sight, move);
    mark(inputs, sight.damage > 0 ? BUCKETS.answered : BUCKETS.played, sight.roles.role[top]! + 1);
    mark(inputs, BUCKETS.damagePassed, damage);
    if (keepsTurn(sight, move)) mark(inputs, BUCKETS.followUps, rest.countFitting(sight, top, named) + 1);
    this.ofTarget(this.targetOf(move), top, named, damage, inputs);
    this.ofHand(sight.sizeAfter(move), top, named, inputs);
  }

  /** The other seat that is likely to face this play. */
  private targetOf(play: number): number {
    const { sight } = this;
    const card = lastCard(play);
    const role = sight.roles.role[card];
    const next = sight.after(sight.seat);
    if (role === SKIPPER) return sight.after(next);
    const turns = role === REVERSER ? cardCount(play) % 2 === 1 : sight.damage > 0 && has(sight.roles.returners, card);
    return turns ? sight.previous() : next;
  }

  /** How likely the target is to have a reply. */
  private ofTarget(target: number, top: number, named: number, damage: number, inputs: Inputs): void {
    const { sight } = this;
    const replies = this.countUnseen(
      repliesTo(sight, top, named, damage > 0, 0),
      repliesTo(sight, top, named, damage > 0, 1),
    );
    const doubtful = this.notes.doubtful(sight, target, damage > 0 ? ANSWERS : suitOn(top, named));
    const hidden = Math.max(1, sight.cardCount - this.seen.size);
    if (sight.inCount > 2) mark(inputs, BUCKETS.targetSize, sight.sizeOf(target));
    if (doubtful < sight.sizeOf(target)) mark(inputs, BUCKETS.targetDoubtful, doubtful + 1);
    // The replies that it may be expected to hold, in tenths of a card.
    mark(inputs, BUCKETS.targetReplies, ((10 * replies * doubtful) / hidden) | 0);
  }

  private ofHand(size: number, top: number, named: number, inputs: Inputs): void {
    const { sight, rest } = this;
    const { cards, attacks, heavy, badLast } = sight.roles;
    const extraTurns = cards[EXTRA_TURN]!;
    mark(inputs, BUCKETS.size, size);
    mark(inputs, BUCKETS.nearBankruptcy, size + BANKRUPTCY_SHADOW - sight.tables.handLimit);
    mark(inputs, BUCKETS.ordinary, rest.count(cards[ORDINARY]!));
    if (sight.tables.combinations.length > 0) mark(inputs, BUCKETS.ranks, rest.countRanksOutside(extraTurns));
    if (sight.inCount > 2) {
      mark(inputs, BUCKETS.skippers, rest.count(cards[SKIPPER]!));
      mark(inputs, BUCKETS.reversers, rest.count(cards[REVERSER]!));
    }
    mark(inputs, BUCKETS.suitNamers, rest.count(cards[SUIT_NAMER]!));
    mark(inputs, BUCKETS.defence, rest.count(cards[DEFENCE]!));
    mark(inputs, BUCKETS.lightAttacks, rest.countOf(attacks.low & ~heavy.low, attacks.high & ~heavy.high));
    mark(inputs, BUCKETS.heavyAttacks, rest.countOf(heavy.low, heavy.high & ~JOKER_BITS));
    mark(inputs, BUCKETS.jokers, rest.high >> (FIRST_JOKER - HIGH_START));
    mark(
      inputs,
      BUCKETS.strongest,
      Math.max(this.strongest(rest.low & heavy.low, 0), this.strongest(rest.high & heavy.high, HIGH_START)),
    );
    if ((badLast.low | badLast.high) !== 0) mark(inputs, BUCKETS.goodLastCards, 3 - rest.size + rest.count(badLast));

    mark(inputs, BUCKETS.fitting, rest.countFitting(sight, top, named));
    mark(inputs, BUCKETS.fittingExtraTurns, rest.countFitting(sight, top, named, extraTurns));
    mark(inputs, BUCKETS.fittingAttacks, rest.countFitting(sight, top, named, attacks));
    mark(inputs, BUCKETS.suitsMissing, 4 - countSuits(rest.low, rest.high));
    const linked = rest.countLinked(extraTurns);
    mark(inputs, BUCKETS.linkedExtraTurns, linked);
    mark(inputs, BUCKETS.loneExtraTurns, rest.count(extraTurns) - linked);
    if (size > rest.size || size - rest.count(extraTurns) > 1) return;
    mark(inputs, BUCKETS.waysOut, rest.countWaysOut(sight, top));
    mark(inputs, BUCKETS.runsOutNow, rest.runsOut(sight, top, named) ? 1 : 0);
  }

  private strongest(cards: number, firstId: number): number {
    let most = 0;
    for (let left = cards; left !== 0; left &= left - 1) {
      most = Math.max(most, this.sight.tables.damage[firstId + lowestBit(left)]!);
    }
    return most;
  }

  private unseen(set: CardSet): number {
    return this.countUnseen(set.low, set.high);
  }

  private countUnseen(low: number, high: number): number {
    const { pack } = this.sight.tables;
    return this.packs * (countBits(low & pack.low) + countBits(high & pack.high)) - this.seen.countOf(low, high);
  }
}

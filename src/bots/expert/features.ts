import { countBits, FIRST_JOKER, HIGH_START, lowestBit, type CardSet } from "../../engine/core/bits.ts";
import { DRAW, firstCard, GIVE, givenCard, isPlay, PASS } from "../../engine/core/packed-move.ts";
import {
  DEFENCE,
  DRAW_FORCER,
  HAND_SWAPPER,
  JOKER,
  ORDINARY,
  REVERSER,
  SKIPPER,
  SUIT_LEADER,
  SUIT_NAMER,
} from "../perception/card-roles.ts";
import { countSuits, Hand } from "../perception/hand.ts";
import type { Outlook } from "../perception/outlook.ts";
import type { Sight } from "../perception/sight.ts";
import { BUCKETS, mark, PROFILE_BUCKETS, type Buckets } from "./feature-buckets.ts";
import { ANSWERS, type Memory } from "./memory.ts";
import { Inputs } from "./network.ts";
import { SKILLED_MODEL } from "./opponent-models.ts";
import type { Measure, RuleProfile } from "./rule-profile.ts";

/** A seat this many cards from the limit on a hand begins to feel it. */
const LIMIT_RANGE = 12;
/** The `lead` bucket of two equal hands. */
const LEVEL = 7;
const JOKER_BITS = 3 << (FIRST_JOKER - HIGH_START);

/** Describes positions and moves to the network, from what the seat on turn can see and remembers. */
export class Features {
  private readonly sight: Sight;
  private readonly memory: Memory;
  private readonly packs: number;
  private readonly profile = new Inputs();
  private readonly seen = new Hand();
  /** With two seats in: the cards that can only be in the other hand. */
  private readonly deduced = new Hand();

  constructor(sight: Sight, memory: Memory, packs: number, profile: RuleProfile) {
    this.sight = sight;
    this.memory = memory;
    this.packs = packs;
    for (const [name, buckets] of Object.entries<Buckets>(PROFILE_BUCKETS)) {
      mark(this.profile, buckets, Math.round(100 * profile[name as Measure]));
    }
  }

  /** What holds whichever move is made. `model` is how the next seat seems to play. Call this before `ofMove`. */
  ofPosition(model: number, inputs: Inputs): void {
    const { sight, profile } = this;
    const { roles } = sight;
    const next = sight.after(sight.seat);
    sight.readSeen(this.seen);
    this.deduce(sight.sizeOf(next));
    for (inputs.count = 0; inputs.count < profile.count; inputs.count++) {
      inputs.on[inputs.count] = profile.on[inputs.count]!;
    }
    mark(inputs, BUCKETS.model, model + 1);
    if (model === SKILLED_MODEL) mark(inputs, BUCKETS.skilled, 1);
    mark(inputs, BUCKETS.nextNearLimit, sight.sizeOf(next) + LIMIT_RANGE - sight.compiled.handLimit);
    mark(inputs, BUCKETS.nextLacksAnswers, 4 - sight.sizeOf(next) + this.memory.lacking(next, ANSWERS));
    mark(inputs, BUCKETS.unseenJokers, this.unseen(roles.cards[JOKER]!));
    mark(inputs, BUCKETS.unseenHeavy, this.unseen(roles.heavy));
    mark(inputs, BUCKETS.unseenAttacks, this.unseen(roles.attacks));
    mark(inputs, BUCKETS.unseenDefence, this.unseen(roles.cards[DEFENCE]!));
    mark(inputs, BUCKETS.unseenSuitNamers, this.unseen(roles.cards[SUIT_NAMER]!));
    mark(inputs, BUCKETS.stockSize, sight.stockSize);
    if (sight.inCount === 2) return;

    mark(inputs, BUCKETS.seatsIn, sight.inCount);
    mark(inputs, BUCKETS.nextSize, sight.sizeOf(next));
    mark(inputs, BUCKETS.secondSize, sight.sizeOf(sight.after(next)));
    mark(inputs, BUCKETS.previousSize, sight.sizeOf(sight.previous()));
    mark(inputs, BUCKETS.smallestSize, sight.smallestRival);
  }

  /** A move whose result isn't sure, and what it leads to. */
  ofMove(move: number, outlook: Outlook, inputs: Inputs): void {
    const { sight } = this;
    inputs.count = 0;
    if (isPlay(move)) {
      this.ofPlay(outlook, inputs);
    } else if (move === DRAW || move === PASS) {
      mark(inputs, BUCKETS.declined, move === PASS ? 1 : sight.damage > 0 ? 2 : 3);
      mark(inputs, BUCKETS.damageTaken, sight.damage);
    } else if (firstCard(move) === GIVE) {
      mark(inputs, BUCKETS.given, sight.roles.role[givenCard(move)]! + 1);
    }
    mark(inputs, BUCKETS.damagePassed, outlook.damage);
    if (outlook.keepsTurn) mark(inputs, BUCKETS.followUps, outlook.countFitting() + 1);
    if (outlook.mustGoOn) mark(inputs, BUCKETS.covers, outlook.countFitting() + 1);
    if (outlook.demands) mark(inputs, BUCKETS.meetsDemand, outlook.countFitting() + 1);
    if ((outlook.waits | outlook.targetWaits) !== 0) {
      mark(inputs, BUCKETS.waits, outlook.waits);
      mark(inputs, BUCKETS.targetWaits, outlook.targetWaits);
    }
    this.ofTarget(outlook, inputs);
    this.ofCardsKept(outlook, inputs);
    this.ofWayOut(outlook, inputs);
    this.ofCover(outlook, inputs);
  }

  private ofPlay(outlook: Outlook, inputs: Inputs): void {
    const { roles, damage, inCount } = this.sight;
    const { reveals, handsOver, cedesSuit } = roles.outcomes[outlook.card]!;
    mark(inputs, BUCKETS.played, roles.role[outlook.card]! + 1);
    if (damage > 0) mark(inputs, BUCKETS.answered, outlook.damage === 0 ? 1 : outlook.turnsRound ? 2 : 3);
    if (reveals) mark(inputs, BUCKETS.sideEffect, handsOver === "some" ? 2 : 1);
    else if (cedesSuit || outlook.holdsTarget) mark(inputs, BUCKETS.sideEffect, cedesSuit ? 3 : 4);
    if (inCount === 2) return;
    if (outlook.relief !== 0)
      mark(inputs, outlook.relief > 0 ? BUCKETS.relief : BUCKETS.help, (100 * Math.abs(outlook.relief)) | 0);
    if (outlook.damage > 0 && outlook.targetSize <= this.sight.smallestRival) mark(inputs, BUCKETS.attacksLeader, 1);
  }

  /** How near the target is to going out, and how likely to have a reply. */
  private ofTarget(outlook: Outlook, inputs: Inputs): void {
    const { sight } = this;
    const { target, targetSize, targetCards, repliesLow, repliesHigh } = outlook;
    const handsStay = targetSize >= sight.sizeOf(target) && outlook.rest.size > 0;
    const known = handsStay && this.deduced.size > targetCards.size ? this.deduced : targetCards;
    const kind = outlook.damage > 0 ? ANSWERS : outlook.suit;
    const unknown = targetSize - known.size;
    const doubtful = Math.max(0, Math.min(unknown, targetSize - this.memory.lacking(target, kind)));
    const knownReplies = known.size === 0 ? 0 : known.countOf(repliesLow, repliesHigh);
    const replies = Math.max(0, this.countUnseen(repliesLow, repliesHigh) - knownReplies);
    const hidden = Math.max(1, sight.cardCount - this.seen.size);
    mark(inputs, BUCKETS.targetSize, targetSize);
    mark(inputs, BUCKETS.lead, LEVEL + targetSize - outlook.size);
    if (doubtful < targetSize) mark(inputs, BUCKETS.targetDoubtful, doubtful + 1);
    // The replies that it may be expected to hold, in tenths of a card.
    mark(inputs, BUCKETS.targetReplies, 10 * knownReplies + (((10 * replies * doubtful) / hidden) | 0));
    if (known.size === 0) return;
    mark(inputs, BUCKETS.targetUnknown, unknown + 1);
    mark(inputs, BUCKETS.targetKnownReplies, knownReplies);
    const { attacks, heavy, cards, extraTurns } = sight.roles;
    mark(inputs, BUCKETS.targetKnownAttacks, known.count(attacks));
    mark(inputs, BUCKETS.targetKnownJokers, known.count(cards[JOKER]!));
    mark(inputs, BUCKETS.targetKnownHeavy, known.countOf(heavy.low, heavy.high & ~JOKER_BITS));
    mark(inputs, BUCKETS.targetKnownDefence, known.count(cards[DEFENCE]!));
    mark(inputs, BUCKETS.targetKnownExtraTurns, known.count(extraTurns));
    mark(inputs, BUCKETS.targetKnownOrdinary, known.count(cards[ORDINARY]!));
    mark(
      inputs,
      BUCKETS.targetKnownAttackingReplies,
      known.countOf(attacks.low & repliesLow, attacks.high & repliesHigh),
    );
  }

  private deduce(rivalSize: number): void {
    const { sight, seen, memory, deduced } = this;
    const { pack } = sight.compiled;
    const low = pack.low & ~(seen.low | memory.restockedLow);
    const high = pack.high & ~(seen.high | memory.restockedHigh);
    const size = countBits(low) + countBits(high);
    // An arranged position may lack some cards altogether.
    if (sight.inCount === 2 && size <= rivalSize) deduced.set(low, high, 0, 0, size);
    else deduced.clear();
  }

  private ofCardsKept({ rest, size }: Outlook, inputs: Inputs): void {
    const { sight } = this;
    const { cards, attacks, heavy } = sight.roles;
    mark(inputs, BUCKETS.size, size);
    mark(inputs, BUCKETS.unknown, size - rest.size);
    mark(inputs, BUCKETS.nearLimit, size + LIMIT_RANGE - sight.compiled.handLimit);
    mark(inputs, BUCKETS.ordinary, rest.count(cards[ORDINARY]!));
    if (rest.holdsAny(cards[SKIPPER]!)) mark(inputs, BUCKETS.skippers, rest.count(cards[SKIPPER]!));
    if (rest.holdsAny(cards[REVERSER]!)) mark(inputs, BUCKETS.reversers, rest.count(cards[REVERSER]!));
    if (rest.holdsAny(cards[HAND_SWAPPER]!)) mark(inputs, BUCKETS.handSwappers, rest.count(cards[HAND_SWAPPER]!));
    if (rest.holdsAny(cards[DRAW_FORCER]!)) mark(inputs, BUCKETS.drawForcers, rest.count(cards[DRAW_FORCER]!));
    if (rest.holdsAny(cards[SUIT_LEADER]!)) {
      mark(inputs, BUCKETS.followers, rest.countFollowers(cards[SUIT_LEADER]!) + 1);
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
  }

  private ofWayOut(outlook: Outlook, inputs: Inputs): void {
    const { rest, size } = outlook;
    const { roles, compiled } = this.sight;
    const { extraTurns, attacks, badLast } = roles;
    if (compiled.combinations.length > 0) mark(inputs, BUCKETS.ranks, rest.countRanksOutside(extraTurns));
    if (compiled.runs !== null) mark(inputs, BUCKETS.isolated, rest.countIsolated() + 1);
    if ((badLast.low | badLast.high) !== 0) mark(inputs, BUCKETS.goodLastCards, 3 - rest.size + rest.count(badLast));
    mark(inputs, BUCKETS.fitting, outlook.countFitting());
    mark(inputs, BUCKETS.fittingExtraTurns, outlook.countFitting(extraTurns.low, extraTurns.high));
    mark(inputs, BUCKETS.fittingAttacks, outlook.countFitting(attacks.low, attacks.high));
    mark(inputs, BUCKETS.suitsMissing, 4 - countSuits(rest.low, rest.high));
    mark(inputs, BUCKETS.longestSuit, rest.longestSuit);
    const linked = rest.countLinked(extraTurns);
    const turns = rest.count(extraTurns);
    mark(inputs, BUCKETS.linkedExtraTurns, linked);
    mark(inputs, BUCKETS.loneExtraTurns, turns - linked);
    if (size > rest.size || size - turns > 1) return;
    mark(inputs, BUCKETS.waysOut, rest.countWaysOut(roles, compiled.fits, outlook.top));
    mark(inputs, BUCKETS.runsOutNow, rest.runsOut(roles, outlook.fitsLow, outlook.fitsHigh) ? 1 : 0);
  }

  /** How likely the seat is to have a play on whatever comes. */
  private ofCover({ rest, repliesLow, repliesHigh }: Outlook, inputs: Inputs): void {
    const { goesOn } = this.sight.roles;
    let low = 0;
    let high = 0;
    for (let half = 0; half < 2; half++) {
      for (let left = half === 0 ? rest.low : rest.high; left !== 0; left &= left - 1) {
        const tops = goesOn[half * HIGH_START + lowestBit(left)]!;
        low |= tops.low;
        high |= tops.high;
      }
    }
    const { sight } = this;
    const replies = sight.unseenShare(repliesLow, repliesHigh) || 1;
    mark(inputs, BUCKETS.covered, (10 * sight.unseenShare(low, high)) | 0);
    mark(
      inputs,
      BUCKETS.coveredReplies,
      ((10 * sight.unseenShare(low & repliesLow, high & repliesHigh)) / replies) | 0,
    );
  }

  private strongest(cards: number, firstId: number): number {
    let most = 0;
    for (let left = cards; left !== 0; left &= left - 1) {
      most = Math.max(most, this.sight.compiled.damage[firstId + lowestBit(left)]!);
    }
    return most;
  }

  private unseen(set: CardSet): number {
    return this.countUnseen(set.low, set.high);
  }

  private countUnseen(low: number, high: number): number {
    const { pack } = this.sight.compiled;
    return this.packs * (countBits(low & pack.low) + countBits(high & pack.high)) - this.seen.countOf(low, high);
  }
}

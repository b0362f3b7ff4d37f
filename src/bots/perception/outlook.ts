import { has, NONE } from "../../engine/core/bits.ts";
import {
  cardAt,
  cardCount,
  DRAW,
  firstCard,
  GIVE,
  givenCard,
  isPlay,
  isSet,
  lastCard,
  NAME,
  namedSuit,
} from "../../engine/core/packed-move.ts";
import { fitIndex } from "../../engine/core/compiled.ts";
import { Hand } from "./hand.ts";
import type { Sight } from "./sight.ts";

/** A draw that goes on until a card fits is taken to stop by then. */
const LONGEST_DRAW = 8;

/** What a move leads to, as far as its seat can tell. One is made and used again and again. */
export class Outlook {
  /** The cards that the seat knows it will hold, and how many it will hold in all. */
  readonly rest = new Hand();
  size = 0;
  top = 0;
  named = NONE;
  /** The attack that is then pending. */
  damage = 0;
  /** The seat moves again; where the card is `contested`, only if the other seat has no reply. */
  keepsTurn = false;
  /** The other seat that is first to face the move, its size by then, and those of its cards that are known. */
  target = 0;
  targetSize = 0;
  readonly targetCards = new Hand();
  /** The cards that the target could reply with. */
  repliesLow = 0;
  repliesHigh = 0;

  of(sight: Sight, move: number): this {
    sight.readHand(this.rest);
    this.size = sight.size;
    this.top = sight.top;
    this.named = sight.named;
    this.damage = sight.damage;
    this.keepsTurn = false;
    if (isPlay(move)) this.ofPlay(sight, move);
    else this.ofOtherMove(sight, move);
    return this;
  }

  /** Whether the move empties the hand, or starts a run of extra turns that surely does. */
  isSureWin({ roles }: Sight): boolean {
    const { rest, top } = this;
    if (this.size === 0) return true;
    if (!this.keepsTurn || this.size > rest.size || !rest.runsOut(roles, top, this.named)) return false;
    return !has(roles.contested, top) && (rest.size === 1 || !rest.holdsAny(roles.contested));
  }

  /** How many replies the target may be expected to hold. */
  expectedReplies(sight: Sight): number {
    const { repliesLow: low, repliesHigh: high, targetCards: known } = this;
    const unknown = (this.targetSize - known.size) * sight.unseenShare(low, high);
    return known.size === 0 ? unknown : unknown + known.countOf(low, high);
  }

  private ofPlay(sight: Sight, play: number): void {
    const { roles } = sight;
    const top = (this.top = lastCard(play));
    const outcome = roles.outcomes[top]!;
    const acting = isSet(play) ? cardCount(play) : 1;
    const next = sight.after(sight.seat);
    const sendsBack = sight.damage > 0 && has(roles.returners, top);
    this.rest.removePlay(play);
    this.size = sight.sizeAfter(play);
    this.named = namedSuit(play);
    this.damage = damageAfter(sight, play, acting);
    this.keepsTurn = has(roles.extraTurns, top) && (acting % 2 === 1 || !has(roles.oddTurns, top));

    const turnsRound = sendsBack || (outcome.reverses && acting % 2 === 1);
    this.face(sight, turnsRound ? sight.previous() : outcome.skips ? sight.after(next) : next);
    this.repliesLow &= outcome.leaves.low;
    this.repliesHigh &= outcome.leaves.high;
    this.targetSize += outcome.dealsOut * acting;
    if (outcome.handsOver === "all" && this.size > 0) {
      this.targetCards.copyFrom(this.rest);
      this.targetSize = this.size;
      sight.readKnown(sight.previous(), this.rest);
      this.size = sight.sizeOf(sight.previous());
    }
  }

  private ofOtherMove(sight: Sight, move: number): void {
    const kind = firstCard(move);
    if (kind === DRAW) {
      this.size += cardsDrawn(sight);
      this.damage = 0;
    } else if (kind === NAME) {
      this.named = namedSuit(move);
      this.keepsTurn = sight.keepsTurnByNaming(move);
    }
    this.face(sight, sight.after(sight.seat));
    if (kind === GIVE) {
      this.rest.remove(givenCard(move));
      this.keepsTurn = sight.picks === 0;
      // The target gives a card too, which may be one of those known.
      this.targetCards.clear().add(givenCard(move));
    }
  }

  private face(sight: Sight, target: number): void {
    const replies = this.damage > 0 ? sight.roles.answers : sight.roles.fits;
    const fit = fitIndex(this.top, this.named);
    this.target = target;
    this.targetSize = sight.sizeOf(target);
    sight.readKnown(target, this.targetCards);
    this.repliesLow = replies[fit]!;
    this.repliesHigh = replies[fit + 1]!;
  }
}

function damageAfter(sight: Sight, play: number, acting: number): number {
  const { compiled } = sight;
  if (has(sight.roles.stoppers, lastCard(play))) return 0;
  let damage = sight.damage + compiled.damage[lastCard(play)]!;
  for (let i = acting - 2; i >= 0; i--) damage += compiled.damage[cardAt(play, i)]!;
  return Math.min(damage, compiled.maxDamage);
}

/** How many cards a draw is likely to bring. */
function cardsDrawn(sight: Sight): number {
  if (sight.damage > 0 || sight.compiled.drawsUntil === null) return Math.min(sight.damage || 1, sight.drawable);
  const { fits } = sight.roles;
  const fit = fitIndex(sight.top, sight.named);
  return Math.min(Math.round(1 / sight.unseenShare(fits[fit]!, fits[fit + 1]!)), LONGEST_DRAW, sight.drawable);
}

/** Whether the move is a draw that surely takes the seat out of the round. */
export function isSureLoss(sight: Sight, move: number): boolean {
  const drawn = Math.min(sight.damage || 1, sight.drawable);
  return move === DRAW && drawn > 0 && sight.size + drawn >= sight.compiled.handLimit;
}

import { cardId } from "../../engine/cards.ts";
import { pickerOf } from "../../engine/core/actions.ts";
import { CARD_COUNT, NONE } from "../../engine/core/bits.ts";
import type { Core } from "../../engine/core/state.ts";
import { cardsOfPacks } from "../../engine/mechanisms/pack.ts";
import { coreFromView, type View } from "../../engine/view.ts";
import type { Rng } from "../rng.ts";
import { HandHypothesis } from "./hand-hypothesis.ts";
import type { PublicHistory } from "./public-history.ts";

/** Changes tried for each opponent between one sampled deal and the next, and before the first. */
const CHANGES_PER_DEAL = 4;
const CHANGES_AT_FIRST = 120;
const RESTYLE_ONE_IN = 6;

function hiddenCount(view: View): number {
  return view.sizes.reduce((sum, size) => sum + size, view.stockSize - view.hand.length);
}

/** The cards that the seat can't see. An arranged position may use fewer, or have cards from a second pack. */
function unseenCards(view: View, rng: Rng): number[] {
  const seen = new Uint8Array(CARD_COUNT);
  for (const card of [...view.hand, ...view.discard]) seen[cardId(card)]!++;
  const pack = cardsOfPacks(view.rules, view.packs).map(cardId);
  const expected: number[] = [];
  const spare: number[] = [];
  seen.forEach((copies, card) => {
    const inPacks = pack.filter((other) => other === card).length;
    for (let copy = copies; copy < 2; copy++) (copy < inPacks ? expected : spare).push(card);
  });
  rng.shuffle(expected, expected.length);
  return [...expected, ...spare.slice(0, Math.max(0, hiddenCount(view) - expected.length))];
}

/**
 * Samples the hidden cards so that each deal comes up about as often as it explains the opponents' moves. It is a
 * Metropolis chain: each deal is the last one with a few cards swapped, and a swap that explains the moves worse
 * is only sometimes kept.
 */
export class Belief {
  private readonly rng: Rng;
  private readonly known: Core;
  private readonly suspects: HandHypothesis[];
  /** The unseen cards that are in nobody's hand. */
  private readonly stock: number[];
  private readonly stockSize: number;
  /** By card: how many more copies the stock might hold. Since a reshuffle it has only what was in the discard pile. */
  private readonly room = new Int8Array(CARD_COUNT);

  constructor(view: View, memory: PublicHistory, rng: Rng, allowance = Infinity) {
    this.rng = rng;
    this.known = coreFromView(view, rng);
    this.stockSize = view.stockSize;
    const unseen = unseenCards(view, rng);
    if (memory.restocked === null || unseen.length > hiddenCount(view)) this.room.fill(2);
    else for (const card of memory.restocked) this.room[card]!++;

    const inHands: number[] = [];
    const stockSize = unseen.length - hiddenCount(view) + view.stockSize;
    this.stock = [];
    for (const card of unseen) {
      const fits = this.stock.length < stockSize && this.room[card]! > 0;
      if (fits) this.room[card]!--;
      (fits ? this.stock : inHands).push(card);
    }
    this.stock.push(...inHands.splice(0, stockSize - this.stock.length));
    rng.shuffle(inHands, inHands.length);

    this.suspects = view.sizes.flatMap((size, seat) =>
      seat === view.seat || size === 0
        ? []
        : [new HandHypothesis(seat, memory.moves[seat]!, inHands.splice(0, size), rng)],
    );
    for (let done = 0; done < CHANGES_AT_FIRST && this.work < allowance; done += CHANGES_PER_DEAL) {
      this.wander(CHANGES_PER_DEAL, done >= CHANGES_AT_FIRST / 2);
    }
  }

  get work(): number {
    return this.suspects.reduce((sum, { work }) => sum + work, 0);
  }

  /** A core with room for a deal. */
  newCore(): Core {
    return this.known.clone();
  }

  /** Writes the next deal into the core, and each opponent's style in it into `styles`. */
  sample(deal: Core, styles: number[]): void {
    this.wander(CHANGES_PER_DEAL, true);
    deal.copyFrom(this.known);
    for (const { seat, held, style } of this.suspects) {
      styles[seat] = style;
      for (const { card } of held) deal.give(seat, card);
    }
    if (deal.picks.length > 0)
      deal.picks = deal.picks.map((card, index) => (card === NONE ? this.anyCardOf(pickerOf(deal, index)) : card));
    this.rng.shuffle(this.stock, this.stock.length);
    for (let i = 0; i < this.stockSize; i++) deal.stock[i] = this.stock[i]!;
    deal.stockEnd = this.stockSize;
  }

  private anyCardOf(picker: number): number {
    const { held } = this.suspects.find(({ seat }) => seat === picker)!;
    return held[this.rng.below(held.length)]!.card;
  }

  private wander(changes: number, restyling: boolean): void {
    const { rng } = this;
    for (const suspect of this.suspects) {
      for (let change = 0; change < changes; change++) {
        this.swapCard(suspect);
        if (change % 2 === 0) suspect.trySwapArrivals(rng);
        if (restyling && rng.below(RESTYLE_ONE_IN) === 0) suspect.tryOtherModel(rng);
      }
    }
  }

  /** Tries the swap of one of the suspect's cards for one from the stock or from another hand. */
  private swapCard(suspect: HandHypothesis): void {
    const { rng, stock, room } = this;
    const mine = suspect.held[rng.below(suspect.held.length)]!;
    const { card } = mine;
    const bar = rng.fraction();
    const other = this.suspects[rng.below(this.suspects.length * 3)];

    if (other !== undefined && other !== suspect) {
      const theirs = other.held[rng.below(other.held.length)]!;
      [mine.card, theirs.card] = [theirs.card, card];
      const odds = suspect.oddsOfChange(mine.from, mine.to, 0);
      const kept = odds * other.oddsOfChange(theirs.from, theirs.to, bar / odds) > bar;
      suspect.adopt(mine.from, mine.to, kept);
      if (!other.adopt(theirs.from, theirs.to, kept)) [mine.card, theirs.card] = [card, mine.card];
    } else if (stock.length > 0 && room[card]! > 0) {
      const at = rng.below(stock.length);
      mine.card = stock[at]!;
      if (suspect.adopt(mine.from, mine.to, suspect.oddsOfChange(mine.from, mine.to, bar) > bar)) {
        stock[at] = card;
        room[card]!--;
        room[mine.card]!++;
      } else {
        mine.card = card;
      }
    }
  }
}

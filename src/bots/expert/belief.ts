import { cardId } from "../../engine/cards.ts";
import { pickerOf } from "../../engine/core/actions.ts";
import { CARD_COUNT, NONE } from "../../engine/core/bits.ts";
import { DREW, type Core } from "../../engine/core/state.ts";
import { cardsOfPacks } from "../../engine/mechanisms/pack.ts";
import { coreFromView, type View } from "../../engine/view.ts";
import type { Rng } from "../rng.ts";
import { HandHypothesis } from "./hand-hypothesis.ts";
import type { PublicHistory } from "./public-history.ts";

/** Changes tried for each opponent between one sampled deal and the next, and before the first. */
const CHANGES_PER_DEAL = 10;
const CHANGES_AT_FIRST = 120;
/** Another model must be weighed against all of a seat's moves, so it is tried less often once the chain has settled. */
const NEW_MODEL_AT_FIRST = 1 / 5;
const NEW_MODEL = 1 / 20;

/** The cards whose place the seat doesn't know. An arranged position may use fewer, or have cards from a second pack. */
function unseenCards(view: View, known: readonly number[], hidden: number, rng: Rng): number[] {
  const seen = new Uint8Array(CARD_COUNT);
  for (const card of [...view.hand, ...view.discard]) seen[cardId(card)]!++;
  for (const card of known) seen[card]!++;
  const pack = cardsOfPacks(view.rules, view.packs).map(cardId);
  const expected: number[] = [];
  const spare: number[] = [];
  seen.forEach((copies, card) => {
    const inPacks = pack.filter((other) => other === card).length;
    for (let copy = copies; copy < Math.max(2, view.packs); copy++) (copy < inPacks ? expected : spare).push(card);
  });
  rng.shuffle(expected, expected.length);
  return [...expected, ...spare.slice(0, Math.max(0, hidden - expected.length))];
}

/**
 * Samples the hidden cards so that each deal comes up about as often as it explains the opponents' moves. It is a
 * Metropolis chain: each deal is the last one with a few cards swapped, and a swap that explains the moves worse
 * is only sometimes kept.
 */
export class Belief {
  /** Whether the seat is sure of any card in another hand. */
  readonly knowsCards: boolean;
  private readonly rng: Rng;
  /** The position without the hidden cards. */
  private readonly visible: Core;
  private readonly hypotheses: HandHypothesis[];
  /** The unseen cards that are in nobody's hand. */
  private readonly stock: number[];
  private readonly stockSize: number;
  /** By card: how many more copies the stock might hold. Since a reshuffle it has only what was in the discard pile. */
  private readonly room = new Int8Array(CARD_COUNT);

  constructor(view: View, history: PublicHistory, rng: Rng, allowance = Infinity) {
    this.rng = rng;
    this.visible = coreFromView(view, rng);
    this.stockSize = view.stockSize;
    const known = view.sizes.map((_, seat) =>
      seat === view.seat ? [] : history.memory.known.of(view.seat!, seat).toList(),
    );
    const allKnown = known.flat();
    const hidden = view.sizes.reduce((sum, size) => sum + size, view.stockSize - view.hand.length - allKnown.length);
    const unseen = unseenCards(view, allKnown, hidden, rng);
    this.knowsCards = allKnown.length > 0;
    if (history.restocked === null || unseen.length > hidden) this.room.fill(Math.max(2, view.packs));
    else for (const card of history.restocked) this.room[card]!++;

    const inHands: number[] = [];
    const stockSize = unseen.length - hidden + view.stockSize;
    this.stock = [];
    for (const card of unseen) {
      const fits = this.stock.length < stockSize && this.room[card]! > 0;
      if (fits) this.room[card]!--;
      (fits ? this.stock : inHands).push(card);
    }
    this.stock.push(...inHands.splice(0, stockSize - this.stock.length));
    rng.shuffle(inHands, inHands.length);

    this.hypotheses = view.sizes.flatMap((size, seat) =>
      seat === view.seat || size === 0
        ? []
        : [
            new HandHypothesis(
              seat,
              history.moves[seat]!,
              known[seat]!,
              inHands.splice(0, size - known[seat]!.length),
              rng,
            ),
          ],
    );
    for (let done = 0; done < CHANGES_AT_FIRST && this.work < allowance; done += CHANGES_PER_DEAL) {
      this.walk(CHANGES_PER_DEAL, done >= CHANGES_AT_FIRST / 2 ? NEW_MODEL_AT_FIRST : 0);
    }
  }

  get work(): number {
    return this.hypotheses.reduce((sum, { work }) => sum + work, 0);
  }

  /** A core with room for a deal. */
  newCore(): Core {
    return this.visible.clone();
  }

  /** Writes the next deal into the core, and each opponent's model in it into `models`. */
  sample(deal: Core, models: number[]): void {
    this.walk(CHANGES_PER_DEAL, NEW_MODEL);
    deal.copyFrom(this.visible);
    for (const { seat, held, model } of this.hypotheses) {
      models[seat] = model;
      for (const { card } of held) deal.give(seat, card);
    }
    if (deal.picks.length > 0)
      deal.picks = deal.picks.map((card, index) => (card === NONE ? this.anyCardOf(pickerOf(deal, index)) : card));
    if (deal.step === DREW && deal.drawn === NONE) deal.drawn = this.hypothesisOf(deal.turn).held.at(-1)!.card;
    this.rng.shuffle(this.stock, this.stock.length);
    for (let i = 0; i < this.stockSize; i++) deal.stock[i] = this.stock[i]!;
    deal.stockEnd = this.stockSize;
  }

  private hypothesisOf(holder: number): HandHypothesis {
    return this.hypotheses.find(({ seat }) => seat === holder)!;
  }

  private anyCardOf(picker: number): number {
    const { held } = this.hypothesisOf(picker);
    return held[this.rng.below(held.length)]!.card;
  }

  private walk(changes: number, newModelShare: number): void {
    const { rng } = this;
    for (const hypothesis of this.hypotheses) {
      for (let change = 0; change < changes; change++) {
        this.swapCard(hypothesis);
        if (change % 2 === 0) hypothesis.trySwapArrivals(rng);
        if (rng.fraction() < newModelShare) hypothesis.tryOtherModel(rng);
      }
    }
  }

  /** Tries the swap of a guessed card for one from the stock or from another hand. */
  private swapCard(hypothesis: HandHypothesis): void {
    const { rng, stock, room } = this;
    const mine = hypothesis.guessed[rng.below(hypothesis.guessed.length)];
    if (mine === undefined) return;
    const { card } = mine;
    const bar = rng.fraction();
    const other = this.hypotheses[rng.below(this.hypotheses.length * 3)];

    if (other !== undefined && other !== hypothesis && other.guessed.length > 0) {
      const theirs = other.guessed[rng.below(other.guessed.length)]!;
      [mine.card, theirs.card] = [theirs.card, card];
      const odds = hypothesis.oddsOfChange(mine.from, mine.to, 0);
      const kept = odds * other.oddsOfChange(theirs.from, theirs.to, bar / odds) > bar;
      hypothesis.adopt(mine.from, mine.to, kept);
      if (!other.adopt(theirs.from, theirs.to, kept)) [mine.card, theirs.card] = [card, mine.card];
    } else if (stock.length > 0 && room[card]! > 0) {
      const at = rng.below(stock.length);
      mine.card = stock[at]!;
      if (hypothesis.adopt(mine.from, mine.to, hypothesis.oddsOfChange(mine.from, mine.to, bar) > bar)) {
        stock[at] = card;
        room[card]!--;
        room[mine.card]!++;
      } else {
        mine.card = card;
      }
    }
  }
}

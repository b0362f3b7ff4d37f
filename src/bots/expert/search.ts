import { cardId } from "../../engine/cards.ts";
import type { Core } from "../../engine/core/state.ts";
import { step } from "../../engine/core/step.ts";
import { packSize } from "../../engine/rules.ts";
import { coreFromView, type View } from "../../engine/view.ts";
import { normalTaste, playNormal } from "../normal.ts";
import { Rng } from "../rng.ts";
import { Sight, sightOf } from "../sight.ts";

const MOST_CANDIDATES = 8;

/** A move, and its result on each sampled deal so far. */
export interface Trial {
  readonly move: number;
  readonly results: number[];
}

/** Tries moves on deals that are sampled to agree with a view. */
export class Search {
  readonly sight: Sight;
  private readonly view: View;
  private readonly rng: Rng;
  private readonly known: Core;
  private readonly unseen: number[];

  constructor(view: View, seed: string) {
    this.view = view;
    this.sight = sightOf(view);
    this.rng = new Rng(seed);
    this.known = coreFromView(view, this.rng);
    const size = packSize(view.rules);
    this.unseen = Array.from({ length: size * view.packs }, (_, index) => index % size);
    for (const card of [...view.hand, ...view.discard]) this.unseen.splice(this.unseen.indexOf(cardId(card)), 1);
  }

  choose(playouts: number): number {
    return this.view.legal.length === 1 ? this.candidates()[0]! : this.race(playouts)[0]!.move;
  }

  race(playouts: number): Trial[] {
    const total = (trial: Trial): number => trial.results.reduce((sum, result) => sum + result, 0);
    return this.compare(this.candidates(), playouts).sort((a, b) => total(b) - total(a));
  }

  compare(moves: readonly number[], playouts: number): Trial[] {
    const trials = moves.map((move): Trial => ({ move, results: [] }));
    const core = this.known.clone();
    const sight = new Sight(core);
    for (let used = 0; used < playouts && moves.length > 0; used += moves.length) {
      const deal = this.sample();
      for (const trial of trials) {
        core.copyFrom(deal);
        step(core, trial.move);
        while (core.ended === null) step(core, playNormal(sight, this.rng));
        trial.results.push(core.placeOf(deal.turn) === deal.outCount + 1 ? 1 : 0);
      }
    }
    return trials;
  }

  private candidates(): number[] {
    const moves: number[] = [];
    this.sight.listMoves(moves);
    return moves.sort((a, b) => normalTaste(this.sight, b) - normalTaste(this.sight, a)).slice(0, MOST_CANDIDATES);
  }

  private sample(): Core {
    const deal = this.known.clone();
    this.rng.shuffle(this.unseen, this.unseen.length);
    let at = 0;
    this.view.sizes.forEach((size, seat) => {
      while (deal.sizes[seat]! < size) deal.give(seat, this.unseen[at++]!);
    });
    while (deal.stockEnd < this.view.stockSize) deal.stock[deal.stockEnd++] = this.unseen[at++]!;
    return deal;
  }
}

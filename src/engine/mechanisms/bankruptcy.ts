// A seat that draws too many cards leaves the round.
import { end, handOf } from "../core/actions.ts";
import { CARD_COUNT } from "../core/bits.ts";
import type { Core } from "../core/state.ts";
import { endTurn } from "../core/turns.ts";
import { UNLIMITED } from "../core/compiled.ts";
import { FLAG, numberOr, PLAYER_COUNTS, type Mechanism } from "./mechanism.ts";
import { dealSize, type PackOptions } from "./pack.ts";

export interface BankruptcyOptions {
  readonly bankruptAt: number;
  readonly bankruptEnds: boolean;
}

/** The seat's cards go under the discard pile, sorted. */
function goBankrupt(core: Core, seat: number, endsRound: boolean): void {
  core.log?.add({ type: "bankrupt", seat, cards: handOf(core, seat) });
  const count = core.sizes[seat]!;
  core.unshare();
  core.piledLow |= core.hands[seat * 4]!;
  core.piledHigh |= core.hands[seat * 4 + 1]!;
  for (let i = core.discardSize - 1; i >= 0; i--) core.discard[i + count] = core.discard[i]!;
  core.discardSize += count;
  for (let card = 0, at = 0; card < CARD_COUNT; card++) {
    while (core.copies(seat, card) > 0) {
      core.remove(seat, card);
      core.discard[at++] = card;
    }
  }
  core.setWait(seat, 0);
  core.retire(seat, true);
  if (endsRound || core.inCount === 1) end(core, "bankrupt");
  else endTurn(core);
}

export const bankruptcy: Mechanism<BankruptcyOptions, PackOptions> = {
  options: {
    bankruptAt: { values: numberOr([0], 12, 100), default: 0 },
    bankruptEnds: { values: FLAG, default: false },
  },
  compile(compiled, { bankruptAt, bankruptEnds }) {
    compiled.handLimit = bankruptAt || UNLIMITED;
    compiled.atHandLimit = (core, seat) => goBankrupt(core, seat, bankruptEnds);
  },
  conflicts(rules) {
    const limit = rules.bankruptAt;
    const hand = Math.max(...PLAYER_COUNTS.map((players) => dealSize(rules, players).handSize));
    if (limit === 0 || limit > hand) return [];
    return [
      {
        options: ["bankruptAt", "handSize"],
        message: `bankruptAt (${limit}) must be above handSize (${hand}).`,
        phrase: { key: "conflict.bankrupt", values: { hand, limit } },
      },
    ];
  },
};

// Every kind of tap, each time in a new position.
import type { Card } from "../../src/engine/cards.ts";
import type { Move } from "../../src/engine/moves.ts";
import type { View } from "../../src/engine/view.ts";
import type { Table } from "./tables.ts";
import { tap } from "./trace.ts";

type Play = Extract<Move, { type: "play" }>;

const inHand = (card: Card): string => `.hand-card[data-card="${card}"]`;
const plays = ({ legal }: View): Play[] => legal.filter((move) => move.type === "play");

/** A play of a card that leads no set. */
function single(view: View, namesSuit: boolean): Play | undefined {
  const leadsSet = (card: Card): boolean => plays(view).some(({ cards }) => cards.length > 1 && cards[0] === card);
  return plays(view).find(({ cards: [card], suit }) => (suit !== undefined) === namesSuit && !leadsSet(card));
}

const plain = (view: View): Play | undefined => single(view, false);
const pair = (view: View): Play | undefined => plays(view).find(({ cards, suit }) => cards.length === 2 && !suit);

export interface Scene {
  /** How many taps of its kind it makes. */
  readonly taps: number;
  /** The kind of position that it starts from. */
  readonly wanted: (view: View) => unknown;
  readonly play: (table: Table, view: View) => Promise<void>;
}

export const SCENES: readonly Scene[] = [
  {
    taps: 1,
    wanted: (view) => view.hand.length > 3 && view.moves > 3 && plain(view),
    async play(table, view) {
      await tap(table, "a card", inHand(plain(view).cards[0]));
    },
  },
  {
    taps: 1,
    wanted: ({ moves, legal }) => moves > 3 && legal.length === 1 && legal[0].type === "draw",
    async play(table) {
      await tap(table, "draw", ".main-button");
    },
  },
  {
    taps: 1,
    wanted: (view) => view.hand.length === 2 && plain(view),
    async play(table) {
      await tap(table, "call", ".call-button");
    },
  },
  {
    taps: 2,
    wanted: (view) => view.hand.length > 2 && single(view, true),
    async play(table, view) {
      await tap(table, "the suit picker", inHand(single(view, true).cards[0]));
      await tap(table, "the suit picker", '.tray button[data-suit="H"]');
    },
  },
  {
    taps: 3,
    wanted: (view) => view.hand.length > 3 && pair(view),
    async play(table, view) {
      for (const card of pair(view).cards) await tap(table, "a set", inHand(card));
      await tap(table, "a set", ".main-button");
    },
  },
  {
    taps: 1,
    wanted: (view) => view.hand.length === 1 && plain(view),
    async play(table, view) {
      await tap(table, "the last card", inHand(view.hand[0]));
      await tap(table, "Next round", ".next-button");
    },
  },
];

/** Asks for the expert's hint, and plays a card while it searches. */
export const WHILE_THINKING: Scene = {
  taps: 1,
  wanted: (view) => view.hand.length > 3 && view.legal.length > 2 && plain(view),
  async play(table, view) {
    async function justBefore(): Promise<void> {
      await table.page.evaluate('performance.clearMarks("asked")');
      await table.page.keyboard.press("h");
      await table.page.evaluate(async () => {
        while (performance.getEntriesByName("asked").length === 0) await new Promise((resolve) => setTimeout(resolve));
      });
    }
    await tap(table, "a card while the expert thinks", inHand(plain(view).cards[0]), { justBefore });
  },
};

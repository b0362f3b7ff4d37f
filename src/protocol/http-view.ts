import { formatView, type NotatedView } from "../engine/view.ts";
import type { PlayerId } from "../table/state.ts";
import type { TableView } from "../table/view.ts";

/** The round's fields that have no value in the lobby. */
type Undealt = "turn" | "top" | "packs" | "step";

/** A table's view and its round's in one flat object, with cards and moves in notation. */
export interface HttpView extends Omit<TableView, "round" | "me">, Omit<NotatedView, Undealt> {
  readonly player: PlayerId | null;
  readonly turn: NotatedView["turn"] | null;
  readonly top: NotatedView["top"] | null;
  readonly packs: NotatedView["packs"] | null;
  readonly step: NotatedView["step"] | null;
}

/** So that a program finds every field before the first deal too. */
const NO_ROUND = {
  turn: null,
  top: null,
  packs: null,
  step: null,
  hand: "",
  drawn: null,
  legal: [],
  sizes: [],
  discard: "",
  stockSize: 0,
  direction: 1,
  named: null,
  attack: null,
  demand: null,
  topAs: null,
  wait: null,
  waits: [],
  resume: null,
  reversed: false,
  giving: null,
  wonWith: null,
  exposed: null,
  out: [],
  bankrupt: [],
  idle: 0,
  moves: 0,
  shuffles: 0,
  places: null,
  points: null,
  picks: 0,
  picked: null,
  history: [],
} as const;

export function httpView(view: TableView): HttpView {
  const { seq, status, me, round, ...table } = view;
  const nextSeat = me === null ? -1 : table.seating.indexOf(me);
  const { seat, turn, hand, legal, top, sizes, ...rest } =
    round === null
      ? { ...NO_ROUND, rules: table.settings.rules, seat: nextSeat < 0 ? null : nextSeat }
      : formatView(round);
  // What a player needs most comes first, for those who read it in a terminal.
  return { seq, status, player: me, seat, turn, hand, legal, top, sizes, ...table, ...rest };
}

import { playThrough } from "../engine/records/record.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { TABLE_FORMAT } from "./entries.ts";
import type { Game, TableState } from "./state.ts";

/** A table's state as plain data, secrets included. Its round is kept as a deal and moves. */
export interface Snapshot extends Omit<TableState, "game"> {
  readonly format: number;
  readonly game: (Omit<Game, "round"> & { readonly rules: Rules }) | null;
}

export function toSnapshot(state: TableState): Snapshot {
  if (state.game === null) return { format: TABLE_FORMAT, ...state, game: null };
  const { round, ...game } = state.game;
  return { format: TABLE_FORMAT, ...state, game: { ...game, rules: round.rules } };
}

export function fromSnapshot({ format, game: stored, ...state }: Snapshot): TableState {
  if (format > TABLE_FORMAT) throw new Error("This table was stored by a newer version of One Card.");
  if (stored === null) return { ...state, game: null };
  const { rules, ...game } = stored;
  return { ...state, game: { ...game, round: playThrough({ rules, deal: game.deal, moves: game.moves }) } };
}

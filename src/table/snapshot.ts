import { playThrough } from "../engine/records/record.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { TABLE_FORMAT } from "./entries.ts";
import { upgradeSettings } from "./settings.ts";
import { BLANK_PLAYER, BLANK_TABLE, type Game, type TableState } from "./state.ts";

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

/** Gives a snapshot of format 1 the fields that came later, as replaying its log would. */
function upgrade({ game, players, ...rest }: Snapshot): Snapshot {
  return {
    ...BLANK_TABLE,
    ...rest,
    logFormat: 1,
    deals: game?.number ?? 0,
    players: players.map((player) => ({
      ...BLANK_PLAYER,
      ...player,
      askedFor: player.claims === null ? [] : [player.claims],
    })),
    game: game && { ...game, matchBefore: null, rulesName: "", earlyPicks: [] },
  };
}

export function fromSnapshot(snapshot: Snapshot): TableState {
  const { format, game: stored, settings, ...rest } = snapshot.format === 1 ? upgrade(snapshot) : snapshot;
  if (format > TABLE_FORMAT) throw new Error("This table was stored by a newer version of One Card.");
  const state = { ...BLANK_TABLE, ...rest, settings: upgradeSettings(settings) };
  if (stored === null) return { ...state, game: null };
  const { rules, ...game } = stored;
  const matchBefore = game.matchBefore && { ...{ match: BLANK_TABLE.match }, ...game.matchBefore };
  return {
    ...state,
    game: { ...game, matchBefore, round: playThrough({ rules, deal: game.deal, moves: game.moves }) },
  };
}

import { playThrough } from "../engine/records/record.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { TABLE_FORMAT } from "./entries.ts";
import { upgradeSettings } from "./settings.ts";
import { BLANK_PLAYER, BLANK_TABLE, NO_CIRCLE, type Game, type Player, type TableState } from "./state.ts";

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

/** Gives a snapshot of format 1 the fields of format 2, as replaying its log would. */
function fromFormat1({ game, players, ...rest }: Snapshot): Snapshot {
  return {
    ...rest,
    logFormat: 1,
    deals: game?.number ?? 0,
    players: players.map((player) => ({ ...player, askedFor: player.claims === null ? [] : [player.claims] })),
    game: game && { ...game, matchBefore: null, rulesName: "", earlyPicks: [] },
  };
}

/** A field that a snapshot lacks came after it was written, and starts blank. */
export function fromSnapshot(snapshot: Snapshot): TableState {
  const { format, game: stored, settings, players, ...rest } = snapshot.format === 1 ? fromFormat1(snapshot) : snapshot;
  if (format > TABLE_FORMAT) throw new Error("This table was stored by a newer version of One Card.");
  // A seat that format 2 had lent has all its devices' keys, and its holder's are displaced as well.
  const held: readonly (Player & { readonly lentKeys?: readonly string[] })[] = players;
  const state: TableState = {
    ...BLANK_TABLE,
    ...{ displaced: held.flatMap(({ id, keys, lentKeys }) => (lentKeys?.length ? { player: id, keys } : [])) },
    ...rest,
    settings: upgradeSettings(settings),
    players: held.map(({ lentKeys = [], ...player }) => ({
      ...BLANK_PLAYER,
      ...player,
      keys: [...player.keys, ...lentKeys],
    })),
  };
  if (stored === null) return state;
  const { rules, ...game } = { ...{ circle: NO_CIRCLE }, ...stored };
  const matchBefore = game.matchBefore && { ...{ match: BLANK_TABLE.match }, ...game.matchBefore };
  return {
    ...state,
    game: { ...game, matchBefore, round: playThrough({ rules, deal: game.deal, moves: game.moves }) },
  };
}

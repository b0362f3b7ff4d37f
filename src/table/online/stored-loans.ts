// Format 2 lent seats: the holder's devices and the borrower's all played one. Such a seat is read as having all their
// keys, with the holder's displaced as well, so that the holder's next request takes it back.
import type { EntryOf } from "../entries.ts";
import { findPlayer, KEYS_PER_PLAYER, update, type PlayerId, type TableState } from "../state.ts";

interface Loan {
  readonly keys: readonly string[];
  readonly lentKeys: readonly string[];
}

export function loanOf(state: TableState, id: PlayerId): Loan {
  const all = findPlayer(state, id)?.keys ?? [];
  const keys = state.displaced.find(({ player }) => player === id)?.keys ?? all;
  return { keys, lentKeys: all.filter((key) => !keys.includes(key)) };
}

export function withLoan(state: TableState, player: PlayerId, { keys, lentKeys }: Loan): TableState {
  const others = state.displaced.filter((group) => group.player !== player);
  const displaced = lentKeys.length === 0 ? others : [...others, { player, keys }];
  return update({ ...state, displaced }, player, () => ({ keys: [...keys, ...lentKeys] }));
}

export function loanEnded(state: TableState, { player, kept }: EntryOf<"loan-ended">): TableState {
  const { keys, lentKeys } = loanOf(state, player);
  const ended = withLoan(state, player, {
    keys: kept ? [...keys, ...lentKeys].slice(-KEYS_PER_PLAYER) : keys,
    lentKeys: [],
  });
  return update(ended, player, ({ transfer }) => ({ transfer: transfer?.lent ? null : transfer }));
}

export function transferredInFormat2(state: TableState, { player, key }: EntryOf<"transferred">): TableState {
  const loan = loanOf(state, player);
  const kind = findPlayer(state, player)?.transfer?.lent ? "lentKeys" : "keys";
  return withLoan(state, player, { ...loan, [kind]: [...loan[kind].slice(1 - KEYS_PER_PLAYER), key] });
}

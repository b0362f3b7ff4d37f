import { useEffect, useEffectEvent, useState } from "react";
import type { TakenBack } from "../../../table/local-save.ts";
import { LocalTable } from "../../../table/local.ts";
import type { TableView } from "../../../table/view.ts";
import { usePreferences } from "../../state/preferences.ts";
import { loadBots, think, thinkAtOnce } from "../../state/bots.ts";
import { THIS_TAB, type GameStore } from "../../state/saves.ts";

interface Options {
  readonly paused: boolean;
  /** The totals that the bots play for, in place of the table's. */
  readonly totals?: readonly number[];
  /** Called once for each round, with the host's view, at the move that ends it. */
  readonly onRoundEnd?: (view: TableView, takenBack: TakenBack) => void;
}

interface SavedTable {
  /** Null if nothing is saved. */
  readonly table: LocalTable | null;
  /** Another tab has taken the game over, and this table has stopped. */
  readonly elsewhere: boolean;
  /** Goes on, in this tab, from what is saved now. */
  readonly reopen: () => void;
}

function open(store: GameStore, totals?: readonly number[]): Omit<SavedTable, "reopen"> {
  const saved = store.get();
  const table =
    saved &&
    LocalTable.resume(saved.table, {
      think: (view, bot) => think(view, totals ? { ...bot, totals } : bot),
      thinkAtOnce,
      onError: (error) => console.warn(error),
    });
  table?.pause();
  return { table, elsewhere: false };
}

/** Runs the saved game while the component is on show, and saves it after every change. */
export function useSavedTable(store: GameStore, { paused, totals, onRoundEnd }: Options): SavedTable {
  const [{ table, elsewhere }, setOpened] = useState(() => open(store, totals));
  const { paceMs, avatar } = usePreferences();
  const roundEnded = useEffectEvent((view: TableView, takenBack: TakenBack) => onRoundEnd?.(view, takenBack));

  useEffect(() => {
    const saved = store.get();
    if (table === null || saved === null) return undefined;
    store.set({ ...saved, tab: THIS_TAB });
    let { status } = table.session().view();

    const stopSaving = table.subscribe(() => {
      const current = store.get();
      if (current?.tab !== THIS_TAB) return;
      store.set({ ...current, table: table.save() });
      const view = table.session().view();
      if (status === "playing" && view.status === "over") roundEnded(view, table.takenBack);
      status = view.status;
    });
    const stopWatching = store.subscribe(() => {
      if (store.get()?.tab !== THIS_TAB) setOpened({ table, elsewhere: true });
    });
    return () => {
      stopSaving();
      stopWatching();
    };
  }, [store, table]);

  useEffect(() => {
    if (paused || elsewhere) return undefined;
    table?.wake();
    return () => table?.pause();
  }, [table, paused, elsewhere]);

  useEffect(() => {
    const host = table?.session();
    if (host && host.view().settings.paceMs !== paceMs) void host.send({ type: "configure", settings: { paceMs } });
  }, [table, paceMs]);

  useEffect(() => {
    if (avatar !== undefined) void table?.session().send({ type: "choose-avatar", avatar });
  }, [table, avatar]);

  // A game can't go on without its bots, and the error screen offers to reload.
  const [failure, setFailure] = useState<Error | null>(null);
  useEffect(() => void loadBots().catch(setFailure), []);
  if (failure !== null) throw failure;

  return { table, elsewhere, reopen: () => setOpened(open(store, totals)) };
}

import { useEffect, useState, useSyncExternalStore } from "react";
import type { LocalTable } from "../../table/local.ts";
import type { PlayerId } from "../../table/state.ts";
import type { TableView } from "../../table/view.ts";

/** How long a hand stays up after the turn has passed to someone else: enough to see a card just drawn. */
const LINGER_MS = 1200;

interface Holding {
  /** What everyone may see. */
  readonly view: TableView;
  /** Whose hand is on show; null for nobody's. */
  readonly holder: PlayerId | null;
  /** The person on turn, while the curtain is down for them. */
  readonly awaited: PlayerId | null;
  readonly takeDevice: () => void;
}

/** Who holds the device. A person keeps it through the bots' turns, until another person is on turn. */
export function useHolder(table: LocalTable): Holding {
  const watcher = table.session(null);
  const view = useSyncExternalStore(watcher.subscribe, watcher.view);
  const [taken, setTaken] = useState<{ by: PlayerId; round: number } | null>(null);
  const { people } = table;
  const onTurn = view.status === "playing" ? people.find((id) => id === view.seats[view.round?.turn ?? -1]) : undefined;
  const holder = people.length === 1 ? view.host : taken?.round === view.roundNumber ? taken.by : null;
  const passing = onTurn !== undefined && holder !== null && holder !== onTurn;

  useEffect(() => {
    if (!passing) return undefined;
    const timer = setTimeout(() => setTaken(null), LINGER_MS);
    return () => clearTimeout(timer);
  }, [passing]);

  return {
    view,
    holder,
    awaited: holder === null ? (onTurn ?? null) : null,
    takeDevice: () => setTaken(onTurn === undefined ? null : { by: onTurn, round: view.roundNumber }),
  };
}

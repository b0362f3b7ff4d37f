import { useState, useSyncExternalStore } from "react";
import { hasNewCards, showingOf } from "../../../presenter/events.ts";
import type { LocalTable } from "../../../table/local.ts";
import type { PlayerId } from "../../../table/state.ts";
import type { TableView } from "../../../table/view.ts";
import { useTimer } from "../../platform/timers.ts";

/** How long a hand stays up after the turn has passed to someone else: enough to see the card land. */
const LINGER_MS = 1200;

interface Holding {
  /** What everyone may see. */
  readonly view: TableView;
  /** Whose hand is on show; null for nobody's. */
  readonly holder: PlayerId | null;
  /** The person whom the table waits for, unless that is the holder. */
  readonly awaited: PlayerId | null;
  /** The holder has cards to look at, and says when to hand over. */
  readonly looking: boolean;
  readonly takeDevice: () => void;
  readonly hideCards: () => void;
}

/** The people who may move now: the one on turn, or all who have yet to pick a card. */
function peopleDue({ status, round, seats, yetToPick }: TableView, people: readonly PlayerId[]): PlayerId[] {
  if (status !== "playing" || round === null) return [];
  const due = yetToPick.length > 0 ? yetToPick : [round.turn];
  return due.flatMap((seat) => people.filter((id) => id === seats[seat]));
}

/** Who holds the device. A person keeps it through the bots' turns, until only another person can move. */
export function useHolder(table: LocalTable): Holding {
  const watcher = table.session(null);
  const view = useSyncExternalStore(watcher.subscribe, watcher.view);
  const [taken, setTaken] = useState<{ by: PlayerId; round: number } | null>(null);
  const { people } = table;
  const holder = people.length === 1 ? view.host : taken?.round === view.roundNumber ? taken.by : null;
  const due = peopleDue(view, people);
  const awaited = due.some((id) => id === holder) ? null : (due[0] ?? null);
  const own = awaited !== null && holder !== null ? table.session(holder).view().round : null;
  const looking = own !== null && (hasNewCards(own) || showingOf(own) !== null);
  useTimer(own !== null && !looking, LINGER_MS, () => setTaken(null));

  return {
    view,
    holder,
    awaited,
    looking,
    takeDevice: () => setTaken(awaited === null ? null : { by: awaited, round: view.roundNumber }),
    hideCards: () => setTaken(null),
  };
}

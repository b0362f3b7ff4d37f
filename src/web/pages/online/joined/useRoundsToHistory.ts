// Puts a table's finished rounds into this device's history, each with what the device saw of its deal.
import { useEffect, useState } from "react";
import { tableRecords } from "../../../../client/api.ts";
import { withLaterOptions } from "../../../../engine/rules/resolve.ts";
import type { RoundRecord } from "../../../../engine/records/record.ts";
import { addToHistory } from "../../../state/history.ts";
import { BASE } from "../../../state/server.ts";
import { changeNotes, notesOf } from "../../../state/table-notes.ts";
import type { Membership } from "./context.ts";

/** Someone who missed a round's deal is known in its record by their nonce. */
function seatIn({ proof }: RoundRecord, table: string, round: number): number | null {
  const { seat, nonce } = notesOf(table).witnessed[round] ?? {};
  const found = seat ?? (nonce === undefined ? undefined : proof?.nonces.indexOf(nonce));
  return found === undefined || found < 0 ? null : found;
}

function addRound(record: RoundRecord, table: string, round: number): Promise<string> {
  const seat = seatIn(record, table, round);
  const { commitment, nonce, hand, pledges, bots } = notesOf(table).witnessed[round] ?? {};
  // A watcher's nonce is no part of the deal.
  const witness = seat === null ? { commitment } : { commitment, seat, nonce, hand, pledges, bots };
  return addToHistory({ record, seat, witness });
}

/** Adds the rounds before this one that ended unseen, and drops their notes. If that fails, the notes stay. */
async function addMissedRounds(table: string, token: string, current: number, finished: number): Promise<void> {
  const earlier = Object.keys(notesOf(table).witnessed)
    .map(Number)
    .filter((round) => round < current);
  if (earlier.length === 0) return;
  const missed = earlier.filter((round) => round !== notesOf(table).kept);
  if (missed.length > 0) {
    const records = await tableRecords(BASE, table, token);
    if (!records.ok) return;
    for (const round of missed) {
      // A round that was called off has a number but no record.
      const { commitment } = notesOf(table).witnessed[round] ?? {};
      const record =
        records.value.length < finished
          ? records.value.find(({ proof }) => proof?.commitment === commitment)
          : records.value[round - 1];
      if (record && seatIn(record, table, round) !== null)
        await addRound({ ...record, rules: withLaterOptions(record.rules) }, table, round);
    }
  }
  const later = Object.entries(notesOf(table).witnessed).filter(([round]) => Number(round) >= current);
  changeNotes(table, { witnessed: Object.fromEntries(later) });
}

/** Gives the route of the replay of the round on show, once it has ended. */
export function useRoundsToHistory({ table, token, status, view: { record, roundNumber } }: Membership): string | null {
  const [kept, setKept] = useState<{ record: RoundRecord; route: string } | null>(null);
  const connected = status.state === "connected";
  useEffect(() => {
    if (!connected) return;
    // The missed rounds go first, so that the history is in order.
    void addMissedRounds(table, token, roundNumber, record === null ? roundNumber - 1 : roundNumber).then(async () => {
      if (record === null) return;
      setKept({ record, route: await addRound(record, table, roundNumber) });
      changeNotes(table, { kept: roundNumber });
    });
  }, [table, token, connected, record, roundNumber]);
  return kept?.record === record ? kept.route : null;
}

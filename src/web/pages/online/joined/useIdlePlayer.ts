import { useState } from "react";
import { idleOffer } from "../../../../presenter/company.ts";
import type { PlayerView } from "../../../../table/view.ts";
import { useTimer } from "../../../platform/timers.ts";
import { useLimits } from "../../../state/server.ts";
import { useJoinedTable } from "./context.ts";

/** Covers the error in this device's idea of the server's clock. */
const SLACK_MS = 300;

/** Someone who has held the table up for so long that this person may mark them idle. */
export function useIdlePlayer(): PlayerView | null {
  const { view, connection } = useJoinedTable();
  const offer = idleOffer(view, useLimits());
  const at = offer?.at;
  const [reached, setReached] = useState<number>();
  useTimer(at, (at ?? 0) + SLACK_MS - connection.now(), () => setReached(at));
  return offer !== null && reached === at ? offer.player : null;
}

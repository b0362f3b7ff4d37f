// Asking for a seat that was one's own on another device or browser.
import { useEffect } from "react";
import type { JoinedTable } from "./context.ts";

/** By table: whose seat a newcomer will ask for, as soon as they are connected. */
export const claimsToMake = new Map<string, string>();

/** The asker gives up their own seat first, so as not to be dealt in twice. */
export function claimSeat({ ask }: Pick<JoinedTable, "ask">, name: string): void {
  void ask({ type: "stand" });
  void ask({ type: "claim", name });
}

export function useClaimOnArrival({ table, ask }: JoinedTable): void {
  useEffect(() => {
    const name = claimsToMake.get(table);
    claimsToMake.delete(table);
    if (name !== undefined) claimSeat({ ask }, name);
  }, [table, ask]);
}

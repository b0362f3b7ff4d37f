// A host who comes from a table's lobby carries its route along as `for`, and takes the rules back there.
import type { ReactNode } from "react";
import { address, navigate } from "../../platform/navigation.ts";
import { chosenPreset, type ChosenRules } from "../../state/chosen-rules.ts";
import { changeSetup } from "../../state/setup.ts";
import { useNewGame } from "../../features/new-game/useNewGame.tsx";

function tableRoute(): string | null {
  const route = new URLSearchParams(address.get().split("?")[1]).get("for");
  return route !== null && /^\/t\/[\w-]+$/.test(route) ? route : null;
}

/** The list of rules, or with a query one of the pages behind it. */
export function rulesRoute(query = ""): string {
  const table = tableRoute();
  const parts = [query, table && `for=${encodeURIComponent(table)}`].filter(Boolean);
  return parts.length > 0 ? `/rules?${parts.join("&")}` : "/rules";
}

/** `play` hands a preset or saved rules to the table, or else deals by them. `question` is the dialog that may ask first. */
export function usePlayWith(): { play: (rules: ChosenRules) => void; question: ReactNode } {
  const { start, question } = useNewGame();
  function play(rules: ChosenRules): void {
    const table = tableRoute();
    if (table === null) {
      changeSetup({ rules });
      start();
    } else {
      navigate(`${table}?rules=${rules.id ?? String(chosenPreset(rules))}`, { replace: true });
    }
  }
  return { play, question };
}

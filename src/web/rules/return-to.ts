// A host who comes from a table's lobby carries its route along as `for`, and takes the rules back there.
import { address, navigate } from "../app/navigation.ts";

function tableRoute(): string | null {
  const route = new URLSearchParams(address.get().split("?")[1]).get("for");
  return route !== null && /^\/t\/[\w-]+$/.test(route) ? route : null;
}

/** The list of rules, or with a query the editor. */
export function rulesRoute(query = ""): string {
  const table = tableRoute();
  const parts = [query, table && `for=${encodeURIComponent(table)}`].filter(Boolean);
  return parts.length > 0 ? `/rules?${parts.join("&")}` : "/rules";
}

/** Hands a preset's name or the id of saved rules to the table, or else to the first screen. */
export function playWith(rules: string): void {
  const table = tableRoute();
  navigate(`${table ?? "/"}?rules=${rules}`, { replace: table !== null });
}

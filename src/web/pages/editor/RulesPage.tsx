import { useEffect, type ReactNode } from "react";
import { address, type PageProps } from "../../platform/navigation.ts";
import { useSignal } from "../../platform/signal.ts";
import { ComparePage } from "./ComparePage.tsx";
import { openRules } from "../../state/unsaved-rules.ts";
import { Editor } from "./Editor.tsx";
import { FindPage } from "./find/FindPage.tsx";
import { FoundPage } from "./find/FoundPage.tsx";
import { Overview } from "./Overview.tsx";
import { useSavedRules, type SavedRules } from "../../state/saved-rules.ts";

/** The page that a query asks for, and what tells it from the others. */
function pageFor(query: URLSearchParams, saved: readonly SavedRules[]): [key: string, page: ReactNode] {
  if (query.has("find")) return [query.toString(), <FindPage query={query} />];
  const opened = openRules(query, saved);
  if (typeof opened === "string") return ["list", <Overview problem={opened} />];
  if (query.has("compare")) return ["compare", <ComparePage opened={opened} />];
  if (opened === null) return ["list", <Overview problem={null} />];
  const found = query.has("found") && saved.find(({ id }) => id === opened.id);
  return found
    ? ["found", <FoundPage saved={found} />]
    : ["editor", <Editor source={query.toString()} opened={opened} />];
}

/** The list of rules, the editor for those that the address names, the questions, or a comparison. */
export default function RulesPage(props: PageProps): ReactNode {
  // Saving and deleting change the store and the address together, and the router's query comes a moment later.
  const [path, latest] = useSignal(address).split("?");
  const query = new URLSearchParams(path === "/rules" ? latest : props.query);
  query.delete("for");
  const [key, page] = pageFor(query, useSavedRules());

  // The pages above share one path, so the router doesn't see a new page between them.
  useEffect(() => {
    scrollTo(0, 0);
    const heading = document.querySelector<HTMLElement>("[data-arrival]") ?? document.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }, [key]);

  return page;
}

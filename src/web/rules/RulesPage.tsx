import { useEffect, type ReactNode } from "react";
import { address, type PageProps } from "../app/navigation.ts";
import { useSignal } from "../app/signal.ts";
import { openRules } from "./draft.ts";
import { Editor } from "./Editor.tsx";
import { Overview } from "./Overview.tsx";
import { useSavedRules } from "./saved.ts";

/** The editor for the rules that the address names, or else the list of them all. */
export default function RulesPage(page: PageProps): ReactNode {
  // Saving and deleting change the store and the address together, and the router's query comes a moment later.
  const [path, latest] = useSignal(address).split("?");
  const query = new URLSearchParams(path === "/rules" ? latest : page.query);
  query.delete("for");
  const opened = openRules(query, useSavedRules());
  const listing = opened === null || typeof opened === "string";

  // The list and the editor share a path, so the router doesn't see a new page between them.
  useEffect(() => {
    scrollTo(0, 0);
    const heading = document.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }, [listing]);

  return listing ? <Overview problem={opened} /> : <Editor source={query.toString()} opened={opened} />;
}

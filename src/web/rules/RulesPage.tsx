import type { ReactNode } from "react";
import type { PageProps } from "../app/navigation.ts";
import { openRules } from "./draft.ts";
import { Editor } from "./Editor.tsx";
import { Overview } from "./Overview.tsx";
import { useSavedRules } from "./saved.ts";

/** The editor for the rules that the address names, or else the list of them all. */
export default function RulesPage({ query }: PageProps): ReactNode {
  const opened = openRules(query, useSavedRules());
  if (opened === null || typeof opened === "string") return <Overview problem={opened} />;
  return <Editor source={query.toString()} opened={opened} />;
}

import { useEffect, useState, type ReactNode } from "react";
import { newsBetween, type News as NewsItem } from "../../../../presenter/people.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useText } from "../../../state/language.ts";
import { toast } from "../../../platform/toast.ts";
import { useJoinedTable } from "./context.ts";

/** These show at the seats or in a banner, so they are only spoken. */
const SHOWN_ELSEWHERE: ReadonlySet<NewsItem["type"]> = new Set([
  "joined",
  "dropped",
  "back",
  "idle",
  "youIdle",
  "calledOff",
]);

/** Tells who comes and goes, who is host, and what the host has changed. */
export function News(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { connection } = useJoinedTable();
  const [spoken, setSpoken] = useState("");
  useEffect(() => {
    let before = connection.view();
    return connection.subscribe(() => {
      const after = connection.view();
      const quiet: string[] = [];
      for (const { type, name, minor } of newsBetween(before, after)) {
        if (minor) continue;
        if (SHOWN_ELSEWHERE.has(type)) quiet.push(t(`news.${type}`, { name }));
        else toast(t(`news.${type}`, { name }));
      }
      if (quiet.length > 0) setSpoken(quiet.join(" "));
      before = after;
    });
  }, [connection, t]);
  return (
    <p className="visually-hidden" aria-live="polite">
      {spoken}
    </p>
  );
}

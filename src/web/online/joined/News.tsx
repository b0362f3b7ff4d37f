import { useEffect, useState, type ReactNode } from "react";
import { newsBetween } from "../../../presenter/people.ts";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { useText } from "../../app/language.ts";
import { toast } from "../../ui/toast.ts";
import { useJoinedTable } from "./context.ts";

/** Tells who comes and goes, and who is host. */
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
        // These show at the seats, and come too often to be worth a toast.
        if (type === "joined" || type === "dropped" || type === "back") quiet.push(t(`news.${type}`, { name }));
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

import { useEffect, useState, type ReactNode } from "react";
import { newsBetween, type News as NewsItem } from "../../../../presenter/news.ts";
import { isMyTurn, roundToPlay } from "../../../../presenter/turn.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useText } from "../../../state/language.ts";
import { toast } from "../../../platform/toast.ts";
import { enableSound } from "../../../table/feedback.ts";
import { useTurnAlert } from "../../../table/useTurnAlert.ts";
import { watchArrivals } from "../arrivals.ts";
import { useJoinedTable } from "./context.ts";

/** News that shows at the seats or in a banner, and so is only spoken. */
const SHOWN_ELSEWHERE: ReadonlySet<NewsItem["type"]> = new Set([
  "joined",
  "dropped",
  "back",
  "idle",
  "youIdle",
  "calledOff",
]);

/** Calls the host with a sound when someone comes, and in the tab's title until they look. */
function useArrivalAlert(): void {
  const t = useText(ONLINE_MESSAGES);
  const { connection, view } = useJoinedTable();
  const [unseen, setUnseen] = useState<string | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener("visibilitychange", () => setUnseen(null), listening);
    for (const type of ["pointerup", "keydown"]) document.addEventListener(type, enableSound, listening);
    enableSound();
    const stop = watchArrivals(connection, (name) => document.hidden && setUnseen(name));
    return () => {
      listening.abort();
      stop();
    };
  }, [connection]);
  // The title has room for one alert, and a turn is the more pressing.
  useTurnAlert(unseen === null || isMyTurn(roundToPlay(view)) ? null : t("news.joined", { name: unseen }));
}

/** Tells who comes and goes, who is host, and what the host has changed. */
export function News(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { connection } = useJoinedTable();
  useArrivalAlert();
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

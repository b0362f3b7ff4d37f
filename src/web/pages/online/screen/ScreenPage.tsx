// A TV or tablet that shows a table to the room. It joins with no name and no seat, so it is never sent a hand.
import { useCallback, useState, useSyncExternalStore, type ReactNode } from "react";
import { joinTable, type Failure } from "../../../../client/api.ts";
import { Connection } from "../../../../client/connection.ts";
import { randomHex } from "../../../../table/random.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { SCREEN_MESSAGES } from "../../../../text/compiled/screen.ts";
import type { PageProps } from "../../../platform/navigation.ts";
import { useAnswer } from "../../../platform/useAnswer.ts";
import { useText } from "../../../state/language.ts";
import { BASE, useExplain } from "../../../state/server.ts";
import { rememberShown, shownTables } from "../../../state/visits.ts";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { Loading } from "../../../ui/Page.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { NeedsReload, NoServer, NoTablePage } from "../NoTablePage.tsx";
import { BigScreen, type Showing } from "./BigScreen.tsx";

/** Joining again with the same token does nothing, so a screen that is reloaded stays the one that it was. */
async function show(table: string, leaving: AbortSignal): Promise<Showing | Failure> {
  const token = shownTables.get().find((shown) => shown.table === table)?.token ?? randomHex(32);
  rememberShown(table, token);
  const answer = await joinTable(BASE, table, "", token, undefined, "screen");
  if (!answer.ok) return answer;
  if (leaving.aborted) throw new Error("The page has been left.");
  const connection = new Connection({ base: BASE, table, token });
  leaving.addEventListener("abort", () => connection.close());
  return { table, connection };
}

function Dark({ text, onRetry }: { readonly text: string; readonly onRetry?: () => void }): ReactNode {
  const t = useText(SCREEN_MESSAGES);
  return (
    <NoTablePage icon={MORE_ICONS.screen} title={t("dark")} text={text}>
      {onRetry && (
        <Button variant="primary" onClick={onRetry}>
          {t("showTable")}
        </Button>
      )}
      <LinkButton to="/screen">{useText(ONLINE_MESSAGES)("typeCode")}</LinkButton>
    </NoTablePage>
  );
}

function Connected({ onRetry, ...showing }: Showing & { readonly onRetry: () => void }): ReactNode {
  const t = useText(SCREEN_MESSAGES);
  const online = useText(ONLINE_MESSAGES);
  const { state, hasView } = useSyncExternalStore(showing.connection.subscribe, showing.connection.status);
  if (state === "outdated" || state === "stopped") return <NeedsReload cause={state} />;
  if (state === "over-quota") return <NoServer code={state} />;
  if (state === "removed") return <Dark text={t("turnedOff")} onRetry={onRetry} />;
  if (state === "gone") return <Dark text={online("error.no-such-table")} />;
  if (state === "full") return <Dark text={online("error.other")} onRetry={onRetry} />;
  return hasView ? <BigScreen {...showing} offline={state === "reconnecting"} /> : <Loading />;
}

function Screen({ table, onRetry }: { readonly table: string; readonly onRetry: () => void }): ReactNode {
  const t = useText(SCREEN_MESSAGES);
  const explain = useExplain();
  const showing = useAnswer(useCallback((signal) => show(table, signal), [table]));
  if (showing === undefined) return <Loading />;
  if ("connection" in showing) return <Connected {...showing} onRetry={onRetry} />;
  if (showing.code === "no-server") return <NoServer code={showing.code} />;
  return <Dark text={showing.code === "table-locked" ? t("locked") : explain(showing)} onRetry={onRetry} />;
}

export default function ScreenPage({ params }: PageProps): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const table = (params.table ?? "").toLowerCase().replace(/\W/g, "");
  return <Screen key={attempt} table={table} onRetry={() => setAttempt(attempt + 1)} />;
}

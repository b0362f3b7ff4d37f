import { useEffect, useState, useSyncExternalStore, type ReactNode } from "react";
import { Connection } from "../../client/connection.ts";
import { isTableId } from "../../protocol/links.ts";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { ONLINE_MESSAGES } from "../../text/compiled/online.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import type { PageProps } from "../app/navigation.ts";
import { reloadToLatest } from "../app/offline.ts";
import { Button, LinkButton } from "../ui/Button.tsx";
import { Loading } from "../ui/Page.tsx";
import { Ending, NoServer } from "./Ending.tsx";
import { Door } from "./entry/Door.tsx";
import { stepAway, stopLingering } from "./linger.ts";
import { witnessLogOf } from "./notes.ts";
import { playerIn } from "./people.ts";
import { forgetPlace, unlistPlace, usePlace } from "./places.ts";
import { Room } from "./room/Room.tsx";
import { BASE, useServer } from "./server.ts";

const PATIENCE_MS = 8000;

interface Visit {
  readonly table: string;
  readonly token: string | undefined;
  readonly connection: Connection;
}

/** Null until the server has answered. When the token changes, the last visit stays until the next is ready. */
function useVisit(table: string, token: string | undefined): Visit | null {
  const [visit, setVisit] = useState<Visit | null>(null);
  useEffect(() => {
    const witnessLog = token === undefined ? undefined : witnessLogOf(table);
    const connection = new Connection({ base: BASE, table, token, witnessLog });
    let wanted = true;
    void connection.ready().then(() => {
      if (!wanted) return;
      stopLingering();
      setVisit({ table, token, connection });
    });
    return () => {
      wanted = false;
      stepAway(table, connection);
    };
  }, [table, token]);
  return visit;
}

function NoTable({ reason }: { readonly reason: "gone" | "cut" }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  return (
    <Ending icon={reason === "gone" ? "cards" : "link"} title={t(`${reason}.title`)} text={t(`${reason}.text`)}>
      <LinkButton to="/friends" variant="primary">
        {t("otherTable")}
      </LinkButton>
    </Ending>
  );
}

function Visiting({ table, token, connection, rules }: Visit & { readonly rules: string | null }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const app = useText(APP_MESSAGES);
  const words = useText(WORDS);
  const status = useSyncExternalStore(connection.subscribe, connection.status);
  const view = useSyncExternalStore(connection.subscribe, () =>
    connection.status().hasView ? connection.view() : null,
  );
  useEffect(() => {
    if (status.state === "gone" || status.state === "removed") unlistPlace(table);
  }, [status.state, table]);

  if (status.state === "outdated") {
    return (
      <Ending icon="again" title={t("outdated.title")} text={t("outdated.text")}>
        <Button variant="primary" onClick={() => void reloadToLatest()}>
          {app("reload")}
        </Button>
      </Ending>
    );
  }
  if (status.state === "removed") {
    return (
      <Ending icon="leave" title={t("removed.title")} text={t("removed.text")}>
        <Button variant="primary" onClick={() => forgetPlace(table)}>
          {t("joinAgain")}
        </Button>
        <LinkButton to="/friends">{t("otherTable")}</LinkButton>
      </Ending>
    );
  }
  if (status.state === "full") {
    return (
      <Ending icon="cards" title={words.refusal("table-full")} text={words.refusal("unavailable")}>
        <Button variant="primary" onClick={() => location.reload()}>
          {app("reload")}
        </Button>
      </Ending>
    );
  }
  if (status.state === "gone" || view === null) return <NoTable reason="gone" />;
  if (token === undefined) return <Door table={table} view={view} />;
  const me = playerIn(view, view.me);
  return me ? <Room {...{ table, token, connection, status, view, me, rules }} /> : <Loading />;
}

/** The server answers, but its socket may not. */
function Connecting(): ReactNode {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return slow ? <NoServer reason="blocked" /> : <Loading />;
}

function Reaching({ table, rules }: { readonly table: string; readonly rules: string | null }): ReactNode {
  const server = useServer();
  const visit = useVisit(table, usePlace(table)?.token);
  if (visit) return <Visiting {...visit} rules={rules} />;
  if (server?.ok === false) return <NoServer reason={server.code === "no-server" ? "static" : "offline"} />;
  return <Connecting />;
}

export default function TablePage({ params, query }: PageProps): ReactNode {
  // Chat apps take the punctuation after a link for a part of it.
  const table = (params.table ?? "").toLowerCase().replace(/\W+$/, "");
  return isTableId(table) ? <Reaching table={table} rules={query.get("rules")} /> : <NoTable reason="cut" />;
}

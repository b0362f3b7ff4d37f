import { useEffect, useState, useSyncExternalStore, type ReactNode } from "react";
import { Connection } from "../../../client/connection.ts";
import { playerIn } from "../../../presenter/people.ts";
import { isTableId } from "../../../protocol/links.ts";
import { APP_MESSAGES } from "../../../text/compiled/app.ts";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { WORDS } from "../../../text/words.ts";
import { useHasLasted } from "../../platform/clock.ts";
import { useText } from "../../state/language.ts";
import type { PageProps } from "../../platform/navigation.ts";
import { toast } from "../../platform/toast.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Loading } from "../../ui/Page.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { Door, WaitingForSeat } from "./entry/AtTheDoor.tsx";
import { JoinedScreen } from "./joined/JoinedScreen.tsx";
import { closeSideConnection, releaseConnection } from "./side-pages.ts";
import { forgetTable, hideTable, useKnownTable } from "../../state/known-tables.ts";
import { NeedsReload, NoServer, NoTablePage } from "./NoTablePage.tsx";
import { BASE, useServer } from "../../state/server.ts";
import { witnessLogOf } from "../../state/table-notes.ts";

const SLOW_AFTER_MS = 8000;

interface OpenConnection {
  readonly table: string;
  readonly token: string | undefined;
  readonly connection: Connection;
}

/** Null until the server has answered. When the token changes, the old connection stays until the next is ready. */
function useConnection(table: string, token: string | undefined): OpenConnection | null {
  const [opened, setOpened] = useState<OpenConnection | null>(null);
  useEffect(() => {
    const witnessLog = token === undefined ? undefined : witnessLogOf(table);
    const connection = new Connection({ base: BASE, table, token, witnessLog });
    let wanted = true;
    void connection.ready().then(() => {
      if (!wanted) return;
      closeSideConnection();
      setOpened({ table, token, connection });
    });
    return () => {
      wanted = false;
      releaseConnection(table, connection);
    };
  }, [table, token]);
  return opened;
}

function NoTable({ reason }: { readonly reason: "gone" | "cut" }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  return (
    <NoTablePage
      icon={reason === "gone" ? "cards" : MORE_ICONS.link}
      title={t(`${reason}.title`)}
      text={t(`${reason}.text`)}
    >
      <LinkButton to="/friends" variant="primary">
        {t("otherTable")}
      </LinkButton>
    </NoTablePage>
  );
}

interface ConnectedProps extends OpenConnection {
  readonly rules: string | null;
  /** This device's token, if it has turned out to name nobody. */
  readonly formerToken: string | undefined;
  readonly setFormerToken: (token: string | undefined) => void;
}

function Connected({ table, token, connection, rules, formerToken, setFormerToken }: ConnectedProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const app = useText(APP_MESSAGES);
  const words = useText(WORDS);
  const status = useSyncExternalStore(connection.subscribe, connection.status);
  const view = useSyncExternalStore(connection.subscribe, () =>
    connection.status().hasView ? connection.view() : null,
  );
  const me = view === null ? undefined : playerIn(view, view.me);
  const wasRefused = status.state === "removed" && me?.outside === true;
  const [cancelled, setCancelled] = useState(false);
  useEffect(() => {
    if (wasRefused) {
      if (!cancelled) toast(t("news.unclaimed"));
      forgetTable(table);
      return;
    }
    if (status.state === "gone" || status.state === "removed") hideTable(table);
    if (status.state === "removed") setFormerToken(token);
  }, [status.state, wasRefused, cancelled, t, table, token, setFormerToken]);

  if (status.state === "outdated" || status.state === "stopped") return <NeedsReload cause={status.state} />;
  if (status.state === "removed") return <Loading />;
  if (status.state === "over-quota") return <NoServer code={status.state} />;
  if (status.state === "full") {
    return (
      <NoTablePage icon="cards" title={words.refusal("table-full")} text={words.refusal("unavailable")}>
        <Button variant="primary" onClick={() => location.reload()}>
          {app("reload")}
        </Button>
      </NoTablePage>
    );
  }
  if (status.state === "gone" || view === null) return <NoTable reason="gone" />;
  if (token === undefined) return <Door {...{ table, view, formerToken }} onJoined={() => setFormerToken(undefined)} />;
  if (me?.outside) {
    const cancel = (): void => {
      setCancelled(true);
      void connection.send({ type: "leave" });
    };
    return <WaitingForSeat view={view} me={me} onCancel={cancel} />;
  }
  return me ? <JoinedScreen {...{ table, token, connection, status, view, me, rules }} /> : <Loading />;
}

/** The server answers, but its socket may not. */
function Connecting(): ReactNode {
  return useHasLasted(true, SLOW_AFTER_MS) ? <NoServer code="blocked" /> : <Loading />;
}

function TableLoader({ table, rules }: { readonly table: string; readonly rules: string | null }): ReactNode {
  const server = useServer();
  const token = useKnownTable(table)?.token;
  const [formerToken, setFormerToken] = useState<string>();
  const opened = useConnection(table, token === formerToken ? undefined : token);
  if (opened) return <Connected key={opened.token} {...opened} {...{ rules, formerToken, setFormerToken }} />;
  if (server?.ok === false) return <NoServer code={server.code} />;
  return <Connecting />;
}

export default function TablePage({ params, query }: PageProps): ReactNode {
  // Chat apps take the punctuation after a link for a part of it, and put invisible breaks into long words.
  const table = (params.table ?? "").toLowerCase().replace(/\W/g, "");
  return isTableId(table) ? <TableLoader table={table} rules={query.get("rules")} /> : <NoTable reason="cut" />;
}

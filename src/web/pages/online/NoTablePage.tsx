import type { ReactNode } from "react";
import type { Failure } from "../../../client/api.ts";
import { APP_MESSAGES } from "../../../text/compiled/app.ts";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { reloadToLatest } from "../../platform/update.ts";
import { useText } from "../../state/language.ts";
import { useExplain } from "../../state/server.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Page, Panel } from "../../ui/Page.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import "./online.css";

interface NoTablePageProps {
  readonly icon: IconName;
  readonly title: string;
  readonly text: string;
  /** The ways on. */
  readonly children?: ReactNode;
}

/** A screen that says why there is no table to show, and what to do now. */
export function NoTablePage({ icon, title, text, children }: NoTablePageProps): ReactNode {
  return (
    <Page title={useText(ONLINE_MESSAGES)("friends")} className="no-table">
      <Panel>
        <span className="no-table-icon disc">
          <Icon name={icon} size={36} />
        </span>
        <div role="alert">
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
        {children}
      </Panel>
    </Page>
  );
}

/** On a host of static files, with the server or its socket out of reach, or while its free plan is used up. */
export function NoServer({ code }: { readonly code: Failure["code"] | "blocked" }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const explain = useExplain();
  const reason = code === "no-server" ? "static" : code === "blocked" ? code : "offline";
  return (
    <NoTablePage
      icon={reason === "static" ? "globe" : MORE_ICONS.offline}
      title={t(`${reason}.title`)}
      text={code === "over-quota" ? explain({ code }) : t(`${reason}.text`)}
    >
      {reason === "static" && <code className="command">onecard serve --lan</code>}
      <LinkButton to="/" variant="primary" icon="bot">
        {t("playBots")}
      </LinkButton>
    </NoTablePage>
  );
}

/** The server is of another build than the page, or has been stopped for good. */
export function NeedsReload({ cause }: { readonly cause: "outdated" | "stopped" }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  return (
    <NoTablePage icon="again" title={t(`${cause}.title`)} text={t(`${cause}.text`)}>
      <Button variant="primary" onClick={() => void reloadToLatest()}>
        {useText(APP_MESSAGES)("reload")}
      </Button>
    </NoTablePage>
  );
}

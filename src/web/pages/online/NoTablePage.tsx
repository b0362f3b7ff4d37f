import type { ReactNode } from "react";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { useText } from "../../state/language.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Page, Panel } from "../../ui/Page.tsx";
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
        <span className="no-table-icon">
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

/** On a host of static files, or with the server or its socket out of reach. */
export function NoServer({ reason }: { readonly reason: "static" | "offline" | "blocked" }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  return (
    <NoTablePage
      icon={reason === "static" ? "globe" : "offline"}
      title={t(`${reason}.title`)}
      text={t(`${reason}.text`)}
    >
      {reason === "static" && <code className="command">onecard serve --lan</code>}
      <LinkButton to="/" variant="primary" icon="bot">
        {t("playBots")}
      </LinkButton>
    </NoTablePage>
  );
}

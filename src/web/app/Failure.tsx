import type { ReactNode } from "react";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { Button, LinkButton } from "../ui/Button.tsx";
import { Page, Panel } from "../ui/Page.tsx";
import { useText } from "../state/language.ts";

export function NotFound(): ReactNode {
  const t = useText(APP_MESSAGES);
  return (
    <Page title={t("notFound")}>
      <Panel>
        <p>{t("notFoundHelp")}</p>
        <LinkButton to="/" variant="primary">
          {t("home")}
        </LinkButton>
      </Panel>
    </Page>
  );
}

export function Crash({ detail }: { readonly detail: string }): ReactNode {
  const t = useText(APP_MESSAGES);
  return (
    <Page title={t("crashed")}>
      <Panel>
        <p role="alert">{t("crashedHelp")}</p>
        <p className="soft" lang="en">
          {detail}
        </p>
        <Button variant="primary" icon="again" onClick={() => location.reload()}>
          {t("reload")}
        </Button>
      </Panel>
    </Page>
  );
}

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

/** The errors of files that didn't arrive. Browsers word them differently, but the bundler tells of each. */
const downloadErrors = new Set<string>();
addEventListener("vite:preloadError", ({ payload }) => downloadErrors.add(String(payload)));

export function Crash({ detail }: { readonly detail: string }): ReactNode {
  const t = useText(APP_MESSAGES);
  const dropped = downloadErrors.has(detail);
  return (
    <Page title={t(dropped ? "dropped" : "crashed")}>
      <Panel>
        <p role="alert">{t(dropped ? "droppedHelp" : "crashedHelp")}</p>
        <Button variant="primary" icon="again" onClick={() => location.reload()}>
          {t("reload")}
        </Button>
        {!dropped && (
          <details className="soft">
            <summary>{t("details")}</summary>
            <p lang="en">{detail}</p>
          </details>
        )}
      </Panel>
    </Page>
  );
}

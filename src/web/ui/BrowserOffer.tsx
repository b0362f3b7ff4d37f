import type { ReactNode } from "react";
import { DEVICE_MESSAGES } from "../../text/compiled/device.ts";
import { isInApp, linkOutOfApp } from "../platform/in-app.ts";
import { useText } from "../state/language.ts";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";
import { Panel } from "./Page.tsx";
import { copyText } from "./share.ts";

/** Inside another app, offers the phone's own browser, where a seat or saved rules will be found again. */
export function BrowserOffer(): ReactNode {
  const t = useText(DEVICE_MESSAGES);
  if (!isInApp()) return null;
  const link = linkOutOfApp(location.href);
  return (
    <Panel className="browser-offer" aria-label={t("inApp.open")}>
      <p>
        {t("inApp.why")} {link === null && t("inApp.byHand")}
      </p>
      <div className="row">
        {link !== null && (
          <a className="button button-plain" href={link}>
            <Icon name="globe" />
            {t("inApp.open")}
          </a>
        )}
        <Button variant={link === null ? "plain" : "quiet"} onClick={() => void copyText(location.href)}>
          {t("inApp.copyLink")}
        </Button>
      </div>
    </Panel>
  );
}

import type { ReactNode } from "react";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { SCREEN_MESSAGES } from "../../../../text/compiled/screen.ts";
import { useText } from "../../../state/language.ts";
import { setPreferences, usePreferences } from "../../../state/preferences.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Notice } from "../../../ui/Page.tsx";
import { Switch } from "../../../ui/Switch.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { Code, Reach, siteOf, useSharing, useTableCode } from "../lobby/sharing.tsx";
import { useJoinedTable } from "./context.ts";

/** How to put the table on a TV or tablet, and what can be done once it is on one. */
export function ScreenSheet(): ReactNode {
  const t = useText(SCREEN_MESSAGES);
  const online = useText(ONLINE_MESSAGES);
  const joined = useJoinedTable();
  const { view, isHost, ask, close } = joined;
  const { handOnly } = usePreferences();
  const { base } = useSharing();
  const issued = useTableCode(joined);
  const turnOff = (): void => {
    for (const player of view.screens) void ask({ type: "remove", player });
  };
  return (
    <Dialog title={t("show")} onClose={close}>
      <div className="stack">
        <div role="status">
          {view.screens.length > 0 && <Notice icon={MORE_ICONS.screen}>{online("news.screen")}</Notice>}
        </div>
        {view.screens.length > 0 && (
          <>
            <Switch label={t("handOnly")} checked={handOnly} onChange={(only) => setPreferences({ handOnly: only })} />
            {isHost && <Button onClick={turnOff}>{t("turnOff")}</Button>}
          </>
        )}
        {view.locked ? (
          <Notice icon={MORE_ICONS.lock}>{t("locked")}</Notice>
        ) : (
          <>
            <p>{t("how", { site: siteOf(base) })}</p>
            {issued && <Code code={issued.code} />}
            <Reach />
          </>
        )}
      </div>
    </Dialog>
  );
}

import { useState, type ReactNode } from "react";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useText } from "../../../state/language.ts";
import { Confirm } from "../../../ui/Dialog.tsx";
import { Switch } from "../../../ui/Switch.tsx";
import { useJoinedTable } from "../joined/context.ts";
import { useOpenTables } from "../../../state/server.ts";

/** For the host: whether the table is in the server's list. Making it public can't be undone, so that is asked first. */
export function ListSwitch(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, isHost, ask } = useJoinedTable();
  const openTables = useOpenTables();
  const [confirming, setConfirming] = useState(false);
  const goesPublic = openTables === "public" && !view.isPublic;
  if (!isHost || openTables === "off" || (goesPublic && view.roundNumber > 0)) return null;
  const list = (listed: boolean): void => {
    setConfirming(false);
    void ask({ type: "list", listed });
  };
  return (
    <>
      <Switch
        label={t("open.switch")}
        hint={t(`open.${openTables}`)}
        checked={view.listed && !goesPublic}
        onChange={goesPublic ? () => setConfirming(true) : list}
      />
      <Confirm
        open={confirming}
        title={t("open.confirm")}
        action={t("open.action")}
        onConfirm={() => list(true)}
        onClose={() => setConfirming(false)}
      >
        {t("open.forGood")}
      </Confirm>
    </>
  );
}

import type { ReactNode } from "react";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useText } from "../../../state/language.ts";
import { Switch } from "../../../ui/Switch.tsx";
import { useJoinedTable } from "../joined/context.ts";
import { useOpenTables } from "../../../state/server.ts";
import { useConfirm } from "../../../ui/useConfirm.tsx";

/** For the host: whether the table is in the server's list. Making it public can't be undone, so that is asked first. */
export function ListSwitch(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, isHost, ask } = useJoinedTable();
  const openTables = useOpenTables();
  const list = (listed: boolean): void => void ask({ type: "list", listed });
  const publishing = { title: t("open.confirm"), action: t("open.action"), text: t("open.forGood") };
  const [askToList, question] = useConfirm(publishing, () => list(true));
  const goesPublic = openTables === "public" && !view.isPublic;
  if (!isHost || openTables === "off" || (goesPublic && view.roundNumber > 0)) return null;
  return (
    <>
      <Switch
        label={t("open.switch")}
        hint={t(`open.${openTables}`)}
        checked={view.listed && !goesPublic}
        onChange={goesPublic ? askToList : list}
      />
      {question}
    </>
  );
}

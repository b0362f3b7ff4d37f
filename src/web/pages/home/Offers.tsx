import type { ReactNode } from "react";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { useText } from "../../state/language.ts";
import { installOffer, updateWaiting } from "../../platform/offline.ts";
import { useSignal } from "../../platform/signal.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { toast } from "../../platform/toast.ts";

export function InstallOffer(): ReactNode {
  const t = useText(HOME_MESSAGES);
  const install = useSignal(installOffer);
  return install && <IconButton icon="download" label={t("install")} className="home-install" onClick={install} />;
}

/** Only the first screen offers an update, and not while another tab may be in a game. */
export function UpdateOffer(): ReactNode {
  const t = useText(HOME_MESSAGES);
  const update = async (): Promise<void> => {
    const { isOpenElsewhere, reloadToLatest } = await import("../../platform/update.ts");
    if (await isOpenElsewhere()) toast(t("closeOtherTabs"));
    else await reloadToLatest();
  };
  return (
    useSignal(updateWaiting) && (
      <div className="home-update">
        <p>{t("updateReady")}</p>
        <Button icon="again" onClick={() => void update()}>
          {t("update")}
        </Button>
      </div>
    )
  );
}

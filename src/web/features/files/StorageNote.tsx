import type { ReactNode } from "react";
import { DEVICE_MESSAGES } from "../../../text/compiled/device.ts";
import { useText } from "../../state/language.ts";
import { useSignal } from "../../platform/signal.ts";
import { isPersistent } from "../../platform/persistence.ts";

/** How safe saved things are in this browser. */
export function StorageNote({ link = true }: { readonly link?: boolean }): ReactNode {
  const t = useText(DEVICE_MESSAGES);
  return (
    <p className="soft">
      {t(useSignal(isPersistent) ? "storage.kept" : "storage.mayGo")}{" "}
      {link && <a href="#/backup">{t("storage.backUp")}</a>}
    </p>
  );
}

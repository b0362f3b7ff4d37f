import type { ReactNode } from "react";
import { nameIn } from "../../../presenter/people.ts";
import { ONLINE_MESSAGES } from "../../../text/compiled/online.ts";
import { SCREEN_MESSAGES } from "../../../text/compiled/screen.ts";
import { useCountdown } from "../../platform/clock.ts";
import { useText } from "../../state/language.ts";
import type { Membership } from "./joined/context.ts";

/** What the next deal waits for. A screen reader hears that the table is about to deal, but not each second. */
export function DealWait({ view, connection }: Pick<Membership, "view" | "connection">): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const screen = useText(SCREEN_MESSAGES);
  const seconds = useCountdown(view.dealsAt ?? 0, connection.now);
  const name = nameIn(view, view.host);
  if (view.dealsAt === null) return name === "" ? screen("firstIsHost") : t("waitingFor", { name });
  return (
    <>
      <span className="visually-hidden">{t("open.dealsSoon")}</span>
      <span aria-hidden="true">{t("open.dealsIn", { seconds })}</span>
    </>
  );
}

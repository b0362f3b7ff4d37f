import type { ReactNode } from "react";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useCountdown } from "../../../platform/clock.ts";
import { useText } from "../../../state/language.ts";

/** A screen reader hears that the table is about to deal, but not each second. */
export function DealCountdown({ at, now }: { readonly at: number; readonly now: () => number }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  return (
    <>
      <span className="visually-hidden">{t("open.dealsSoon")}</span>
      <span aria-hidden="true">{t("open.dealsIn", { seconds: useCountdown(at, now) })}</span>
    </>
  );
}

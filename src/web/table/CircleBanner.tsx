import type { ReactNode } from "react";
import type { TableSession } from "../../table/session.ts";
import type { TableView } from "../../table/view.ts";
import { CIRCLE_MESSAGES } from "../../text/compiled/circle.ts";
import { useText } from "../state/language.ts";
import { Banner } from "../ui/Banner.tsx";
import { Button } from "../ui/Button.tsx";

/** Offers a new deal in place of a round that goes round in a circle, and afterwards says why there was one. */
export default function CircleBanner({
  session,
  table,
}: {
  readonly session: TableSession;
  readonly table: TableView;
}): ReactNode {
  const t = useText(CIRCLE_MESSAGES);
  const mayEnd = table.circle === "going" && table.round?.seat != null;
  return (
    <div role="status">
      <Banner icon="again" text={t(table.circle === "going" ? "going" : "ended")}>
        {mayEnd && (
          <Button onClick={() => void session.send({ type: "end-circle", round: table.roundNumber })}>
            {t("dealAgain")}
          </Button>
        )}
      </Banner>
    </div>
  );
}

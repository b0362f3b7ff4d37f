import type { ReactNode } from "react";
import { STANDINGS_MESSAGES } from "../../../text/compiled/standings.ts";
import { useCollection } from "../../platform/collection.ts";
import { useText } from "../../state/language.ts";
import { deviceStandings, sharedMatches } from "../../state/shared-matches.ts";
import { Button } from "../../ui/Button.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { useConfirm } from "../../ui/useConfirm.tsx";
import { StandingsLine } from "./StandingsLine.tsx";

/** The standings of the people who share this device. */
export default function DeviceStandings(): ReactNode {
  const t = useText(STANDINGS_MESSAGES);
  const standings = useCollection(sharedMatches, deviceStandings);
  const text = t("clearHelp", { count: standings?.matches ?? 0 });
  const clear = (): void => void sharedMatches.remove();
  const [askToClear, question] = useConfirm({ title: t("clear"), action: t("clear"), text, danger: true }, clear);
  return (
    standings && (
      <StandingsLine standings={standings}>
        <Button variant="quiet" icon={MORE_ICONS.trash} onClick={askToClear}>
          {t("clear")}
        </Button>
        {question}
      </StandingsLine>
    )
  );
}

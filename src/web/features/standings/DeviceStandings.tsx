import { useState, type ReactNode } from "react";
import { STANDINGS_MESSAGES } from "../../../text/compiled/standings.ts";
import { useCollection } from "../../platform/collection.ts";
import { useText } from "../../state/language.ts";
import { deviceStandings, sharedMatches } from "../../state/shared-matches.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { StandingsLine } from "./StandingsLine.tsx";

/** The standings of the people who share this device. */
export default function DeviceStandings(): ReactNode {
  const t = useText(STANDINGS_MESSAGES);
  const standings = useCollection(sharedMatches, deviceStandings);
  const [clearing, setClearing] = useState(false);
  const clear = (): void => {
    setClearing(false);
    void sharedMatches.remove();
  };
  return (
    standings && (
      <StandingsLine standings={standings}>
        <Button variant="quiet" icon={MORE_ICONS.trash} onClick={() => setClearing(true)}>
          {t("clear")}
        </Button>
        <Confirm
          danger
          open={clearing}
          title={t("clear")}
          action={t("clear")}
          onConfirm={clear}
          onClose={() => setClearing(false)}
        >
          {t("clearHelp", { count: standings.matches })}
        </Confirm>
      </StandingsLine>
    )
  );
}

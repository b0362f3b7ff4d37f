import { useId, useState, type ReactNode } from "react";
import { MIN_PLAYERS, mostPlayers } from "../../../../engine/rules/rules.ts";
import { nextSeats } from "../../../../table/state.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useHasLasted } from "../../../platform/clock.ts";
import { useText } from "../../../state/language.ts";
import { useSetup } from "../../../state/setup.ts";
import { Button } from "../../../ui/Button.tsx";
import { DealWait } from "../DealWait.tsx";
import { useJoinedTable } from "../joined/context.ts";

const BOTS_AFTER_MS = 20_000;
const PLAYERS_WITH_BOTS = 3;

/** The host's button in the lobby. At an open table where nobody comes, it offers bots. */
export function Start(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, connection, ask } = useJoinedTable();
  const { level } = useSetup();
  const reasonId = useId();
  const [dealing, setDealing] = useState(false);
  const { rules } = view.settings;
  const players = nextSeats(view).length;
  const alone = players < MIN_PLAYERS;
  const offersBots = useHasLasted(alone && view.listed, BOTS_AFTER_MS);
  const most = mostPlayers(rules, players);
  const whyAlone = offersBots ? "open.nobody" : view.listed ? "open.waiting" : "start.alone";
  const remark = alone ? t(whyAlone) : most < players ? t("start.tooMany", { most }) : null;
  const possible = remark === null || offersBots;

  const start = async (): Promise<void> => {
    if (!possible || dealing) return;
    setDealing(true);
    const bots = offersBots ? mostPlayers(rules, PLAYERS_WITH_BOTS) - players : 0;
    await Promise.all(Array.from({ length: bots }, () => ask({ type: "add-bot", level })));
    await ask({ type: "start" });
    setDealing(false);
  };
  return (
    <>
      <Button
        key={String(offersBots)}
        variant={possible ? "primary" : "plain"}
        size="large"
        icon={offersBots ? "bot" : "play"}
        aria-disabled={!possible || dealing}
        aria-describedby={reasonId}
        onClick={() => void start()}
      >
        {t(offersBots ? "open.bots" : "start.action")}
      </Button>
      <p id={reasonId} aria-live="polite">
        {view.dealsAt === null ? remark : <DealWait view={view} connection={connection} />}
      </p>
    </>
  );
}

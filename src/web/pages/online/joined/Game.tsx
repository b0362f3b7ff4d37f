import type { ReactNode } from "react";
import { dropsTotals, isTargetPassed } from "../../../../presenter/company.ts";
import { LOCAL_MESSAGES } from "../../../../text/compiled/local.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { SCREEN_MESSAGES } from "../../../../text/compiled/screen.ts";
import { StandingsLine } from "../../../features/standings/StandingsLine.tsx";
import { useText } from "../../../state/language.ts";
import { setPreferences, usePreferences } from "../../../state/preferences.ts";
import { askForHint } from "../../../state/bots.ts";
import { SessionTable } from "../../../table/SessionTable.tsx";
import { Button, IconButton, LinkButton } from "../../../ui/Button.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { SeatsSheet } from "../lobby/Seats.tsx";
import { Banners } from "./Banners.tsx";
import { useJoinedTable, type ScreenProps } from "./context.ts";
import { Heading } from "./Heading.tsx";
import { MenuButton } from "./Menu.tsx";
import { cannotDeal, NoDeal } from "./NoDeal.tsx";
import { useRoundsToHistory } from "./useRoundsToHistory.ts";

/** The table from the first deal on. */
export default function Game({ title, tools, bubbles }: ScreenProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const local = useText(LOCAL_MESSAGES);
  const joined = useJoinedTable();
  const replay = useRoundsToHistory(joined);
  const screen = useText(SCREEN_MESSAGES);
  const { helper, handOnly } = usePreferences();
  const onScreen = joined.view.screens.length > 0;
  const { round } = joined.view;
  const holdsCards = round?.seat != null && ![...round.out, ...round.bankrupt].includes(round.seat);
  const helped = helper && joined.view.settings.allowHelper;
  const actions = (
    <div className="after-round">
      {joined.view.champions.length > 0 && <StandingsLine standings={joined.view.standings} />}
      {dropsTotals(joined.view) && <p>{t("newMatch")}</p>}
      {isTargetPassed(joined.view) && <p>{t("targetReached")}</p>}
      <Button variant="quiet" icon="people" onClick={() => joined.open(<SeatsSheet />)}>
        {t("seatsAndRules")}
      </Button>
      {replay !== null && (
        <>
          {round?.seat != null && (
            <LinkButton variant="quiet" icon="hint" to={replay.replace("/history", "/practice/review")}>
              {t("review")}
            </LinkButton>
          )}
          <LinkButton variant="quiet" icon={MORE_ICONS.chart} to={replay}>
            {local("replay")}
          </LinkButton>
          <LinkButton variant="quiet" icon={MORE_ICONS.shield} to={`${replay}?show=fairness`}>
            {t("fair")}
          </LinkButton>
        </>
      )}
    </div>
  );
  return (
    <main className="table-page">
      <Heading hidden>{title}</Heading>
      <SessionTable
        session={joined.connection}
        hint={helped ? askForHint : undefined}
        menu={<MenuButton />}
        handOnly={onScreen && handOnly && holdsCards}
        tools={
          <>
            {onScreen && (
              <IconButton
                icon={MORE_ICONS.screen}
                label={screen("handOnly")}
                aria-pressed={handOnly}
                onClick={() => setPreferences({ handOnly: !handOnly })}
              />
            )}
            {tools}
          </>
        }
        banner={<Banners />}
        bubbles={bubbles}
        resultActions={actions}
        wayOn={joined.isHost && cannotDeal(joined.view) ? <NoDeal /> : undefined}
      />
    </main>
  );
}

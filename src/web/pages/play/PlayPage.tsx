import { lazy, Suspense, useEffect, useState, type ReactNode } from "react";
import type { TableView } from "../../../table/view.ts";
import { LOCAL_MESSAGES } from "../../../text/compiled/local.ts";
import { useText, withWording } from "../../state/language.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { LocalGame } from "./LocalGame.tsx";
import { savedMatch } from "../../state/saves.ts";

const DeviceStandings = lazy(() => withWording(import("../../features/standings/DeviceStandings.tsx")));

interface ReplayLinkProps {
  readonly view: TableView;
  readonly takenBack: boolean;
}

/** Puts the finished round in the history, and links to its replay. */
function ReplayLink({ view: { record, players, seats, host }, takenBack }: ReplayLinkProps): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  const [route, setRoute] = useState("/history");
  const seat = players.filter(({ bot }) => bot === null).length === 1 ? seats.indexOf(host) : null;
  useEffect(() => {
    if (record === null) return;
    import("../../state/history.ts")
      .then(({ addToHistory }) => addToHistory(record, seat, {}, takenBack))
      .then(setRoute, console.warn);
  }, [record, seat, takenBack]);
  return (
    <LinkButton to={route} icon="chart">
      {t("replay")}
    </LinkButton>
  );
}

/** After a match between people. One with a move taken back counts for nothing. */
function MatchStandings({ view, takenBack }: ReplayLinkProps): ReactNode {
  useEffect(() => {
    if (takenBack) return;
    import("../../state/shared-matches.ts").then(({ countSharedMatch }) => countSharedMatch(view)).catch(console.warn);
  }, [view, takenBack]);
  return (
    <Suspense>
      <DeviceStandings />
    </Suspense>
  );
}

export default function PlayPage(): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  const leave = (label: string): ReactNode => (
    <LinkButton to="/" icon="home">
      {label}
    </LinkButton>
  );
  return (
    <LocalGame
      title={t("game")}
      store={savedMatch}
      onRoundEnd={(view, takenBack) =>
        void import("../../state/statistics.ts").then(({ countRound }) => countRound(view, takenBack))
      }
      exits={leave(t("leave"))}
      resultActions={(view, takenBack) => (
        <>
          {view.champions.length > 0 && view.players.filter(({ bot }) => bot === null).length > 1 && (
            <MatchStandings view={view} takenBack={takenBack !== null} />
          )}
          <ReplayLink view={view} takenBack={takenBack === "round"} />
          {leave(t("finish"))}
        </>
      )}
    />
  );
}

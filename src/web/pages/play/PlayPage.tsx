import { useEffect, useState, type ReactNode } from "react";
import type { TableView } from "../../../table/view.ts";
import { LOCAL_MESSAGES } from "../../../text/compiled/local.ts";
import { useText } from "../../state/language.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { LocalGame } from "./LocalGame.tsx";
import { countRound } from "../../state/own-record.ts";
import { savedMatch } from "../../state/saves.ts";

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
    import("../../state/history.ts").then(
      ({ keepRound }) => setRoute(keepRound(record, seat, {}, takenBack)),
      console.warn,
    );
  }, [record, seat, takenBack]);
  return (
    <LinkButton to={route} icon="chart">
      {t("replay")}
    </LinkButton>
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
      onRoundEnd={countRound}
      exits={leave(t("leave"))}
      resultActions={(view, takenBack) => (
        <>
          <ReplayLink view={view} takenBack={takenBack === "round"} />
          {leave(t("finish"))}
        </>
      )}
    />
  );
}

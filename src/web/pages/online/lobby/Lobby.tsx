import { Suspense, type ReactNode } from "react";
import { MIN_PLAYERS } from "../../../../engine/rules/rules.ts";
import { HOME_MESSAGES } from "../../../../text/compiled/home.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useText } from "../../../state/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { Loading, Panel } from "../../../ui/Page.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { DealWait } from "../DealWait.tsx";
import { Banners } from "../joined/Banners.tsx";
import { useJoinedTable, type ScreenProps } from "../joined/context.ts";
import { Heading } from "../joined/Heading.tsx";
import { MenuButton } from "../joined/Menu.tsx";
import { useIdlePlayer } from "../joined/useIdlePlayer.ts";
import { Invitation } from "./Invitation.tsx";
import "./lobby.css";
import { Seats } from "./Seats.tsx";
import { Start } from "./Start.tsx";
import { TableRules } from "./TableRules.tsx";

function WaitingForHost(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, connection, ask } = useJoinedTable();
  const idle = useIdlePlayer();
  return (
    <>
      <p className="lobby-wait" role="status">
        <DealWait view={view} connection={connection} />
      </p>
      {idle && (
        <Button
          variant="quiet"
          icon={MORE_ICONS.crown}
          onClick={() => void ask({ type: "mark-idle", player: idle.id })}
        >
          {t("idle.takeOver")}
        </Button>
      )}
    </>
  );
}

/** Before the first deal, and after a round was called off. */
export function Lobby({ title, tools, bubbles }: ScreenProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const { view, isHost } = useJoinedTable();
  const invitation = (
    <Panel aria-label={t("invite.title")}>
      <Invitation urgent={view.seating.length < MIN_PLAYERS && !view.listed} />
    </Panel>
  );
  return (
    <main className="lobby">
      <header className="lobby-head">
        <MenuButton />
        <Heading>{title}</Heading>
        {tools}
      </header>
      <Banners />
      <Seats bubbles={bubbles} />
      <div className="lobby-papers stack stack-snug">
        {/* A host wants the link first, and a guest the rules. */}
        {isHost && invitation}
        <Panel aria-label={home("rules")}>
          <Suspense fallback={<Loading />}>
            <TableRules />
          </Suspense>
        </Panel>
        {!isHost && invitation}
      </div>
      <div className="lobby-start">{isHost ? <Start /> : <WaitingForHost />}</div>
    </main>
  );
}

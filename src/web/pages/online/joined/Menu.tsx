import type { ReactElement, ReactNode } from "react";
import { APP_MESSAGES } from "../../../../text/compiled/app.ts";
import { HOME_MESSAGES } from "../../../../text/compiled/home.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { SCREEN_MESSAGES } from "../../../../text/compiled/screen.ts";
import { STANDINGS_MESSAGES } from "../../../../text/compiled/standings.ts";
import { SettingsDialog } from "../../../features/settings/Settings.tsx";
import { StandingsDialog } from "../../../features/standings/StandingsLine.tsx";
import { useText } from "../../../state/language.ts";
import { Button, IconButton, LinkButton } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import type { IconName } from "../../../ui/Icon.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { InviteSheet } from "../lobby/Invitation.tsx";
import { Rename } from "../lobby/PlayerSheet.tsx";
import { SeatsSheet } from "../lobby/Seats.tsx";
import { useJoinedTable } from "./context.ts";
import { MoveSeat } from "./MoveSeat.tsx";
import { CallOff, Leave } from "./Questions.tsx";
import { ScreenSheet } from "./ScreenSheet.tsx";

function useConnectionLabel(): { readonly up: boolean; readonly text: string } {
  const up = useJoinedTable().status.state !== "reconnecting";
  return { up, text: useText(ONLINE_MESSAGES)(up ? "line.up" : "line.down") };
}

/** The menu button, whose light shows whether this device is connected. */
export function MenuButton(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { open } = useJoinedTable();
  const connection = useConnectionLabel();
  return (
    <IconButton
      icon="menu"
      className="menu-button connection-light"
      label={`${t("menu")} (${connection.text})`}
      data-up={connection.up}
      aria-haspopup="dialog"
      onClick={() => open(<Menu />)}
    />
  );
}

function StandingsSheet(): ReactNode {
  const { view, close } = useJoinedTable();
  return <StandingsDialog standings={view.standings} onClose={close} />;
}

function Menu(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const standings = useText(STANDINGS_MESSAGES);
  const screen = useText(SCREEN_MESSAGES);
  const { view, me, isHost, open, close } = useJoinedTable();
  const connection = useConnectionLabel();
  const item = (icon: IconName, label: string, sheet: ReactElement, className?: string): ReactNode => (
    <Button variant="quiet" icon={icon} className={className} onClick={() => open(sheet)}>
      {label}
    </Button>
  );
  return (
    <Dialog title={t("menu")} onClose={close}>
      <p className="menu-line connection-light" data-up={connection.up}>
        <bdi>{me.name}</bdi> · {connection.text}
      </p>
      <div className="menu">
        {item(MORE_ICONS.share, t("invite.title"), <InviteSheet />)}
        {view.status !== "lobby" && item("people", t("seatsAndRules"), <SeatsSheet />)}
        {view.standings.matches > 0 && item("trophy", standings("title"), <StandingsSheet />)}
        {item(MORE_ICONS.screen, screen("show"), <ScreenSheet />)}
        {item("edit", t("rename"), <Rename />)}
        {item(MORE_ICONS.phone, t("move.title"), <MoveSeat />)}
        {item("settings", useText(HOME_MESSAGES)("settings"), <SettingsDialog onClose={close} />)}
        <LinkButton to="/" variant="quiet" icon="home">
          <span>
            {useText(APP_MESSAGES)("home")} <span className="soft">{t("seatKept")}</span>
          </span>
        </LinkButton>
        {isHost && view.status === "playing" && item("close", t("callOff.menu"), <CallOff />, "warns")}
        {item(MORE_ICONS.leave, t("leave.action"), <Leave />, "warns")}
      </div>
    </Dialog>
  );
}

import type { ReactNode } from "react";
import { APP_MESSAGES } from "../../../../text/compiled/app.ts";
import { HOME_MESSAGES } from "../../../../text/compiled/home.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { SCREEN_MESSAGES } from "../../../../text/compiled/screen.ts";
import { STANDINGS_MESSAGES } from "../../../../text/compiled/standings.ts";
import { useText } from "../../../state/language.ts";
import { Button, IconButton, LinkButton } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import type { IconName } from "../../../ui/Icon.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { useJoinedTable, type Sheet } from "./context.ts";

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
      onClick={() => open({ type: "menu" })}
    />
  );
}

export function Menu(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const standings = useText(STANDINGS_MESSAGES);
  const screen = useText(SCREEN_MESSAGES);
  const { view, me, isHost, open, close } = useJoinedTable();
  const connection = useConnectionLabel();
  const item = (icon: IconName, label: string, type: Exclude<Sheet["type"], "player" | "claim">): ReactNode => (
    <Button variant="quiet" icon={icon} className={`menu-${type}`} onClick={() => open({ type })}>
      {label}
    </Button>
  );
  return (
    <Dialog title={t("menu")} onClose={close}>
      <p className="menu-line connection-light" data-up={connection.up}>
        <bdi>{me.name}</bdi> · {connection.text}
      </p>
      <div className="menu">
        {item(MORE_ICONS.share, t("invite.title"), "invite")}
        {view.status !== "lobby" && item("people", t("seatsAndRules"), "seats")}
        {view.standings.matches > 0 && item("trophy", standings("title"), "standings")}
        {item(MORE_ICONS.screen, screen("show"), "screen")}
        {item("edit", t("rename"), "rename")}
        {item(MORE_ICONS.phone, t("move.title"), "move")}
        {item("settings", useText(HOME_MESSAGES)("settings"), "settings")}
        <LinkButton to="/" variant="quiet" icon="home">
          <span>
            {useText(APP_MESSAGES)("home")} <span className="soft">{t("seatKept")}</span>
          </span>
        </LinkButton>
        {isHost && view.status === "playing" && item("close", t("callOff.menu"), "call-off")}
        {item(MORE_ICONS.leave, t("leave.action"), "leave")}
      </div>
    </Dialog>
  );
}

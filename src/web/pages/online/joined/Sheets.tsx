import { useState, type ReactNode } from "react";
import { cleanText } from "../../../../table/names.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { useText } from "../../../state/language.ts";
import { setPreferences } from "../../../state/preferences.ts";
import { SettingsDialog } from "../../../features/settings/Settings.tsx";
import { StandingsDialog } from "../../../features/standings/StandingsLine.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Invitation } from "../lobby/Invitation.tsx";
import { AddBot, PlayerSheet } from "../lobby/PlayerSheet.tsx";
import { Seats } from "../lobby/Seats.tsx";
import { TableOptions } from "../lobby/TableOptions.tsx";
import { TableRules } from "../lobby/TableRules.tsx";
import { GivenName, NameField, useNameCheck } from "../NameField.tsx";
import { useJoinedTable, type Sheet } from "./context.ts";
import { Menu } from "./Menu.tsx";
import { MoveSeat } from "./MoveSeat.tsx";
import { AnswerClaim, CallOff, Leave } from "./Questions.tsx";
import { ScreenSheet } from "./ScreenSheet.tsx";

function Rename(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, me, ask, close } = useJoinedTable();
  const [name, setName] = useState(me.name);
  const problem = useNameCheck()(name);
  const save = (): void => {
    if (problem !== null) return;
    setPreferences({ name: cleanText(name) });
    void ask({ type: "rename", name });
    close();
  };
  if (view.isPublic) {
    return (
      <Dialog title={me.name} onClose={close}>
        <GivenName name={me.name} />
      </Dialog>
    );
  }
  const footer = (
    <Button variant="primary" aria-disabled={problem !== null} onClick={save}>
      {t("save")}
    </Button>
  );
  return (
    <Dialog title={t("rename")} footer={footer} onClose={close}>
      <NameField table={view} data-autofocus value={name} error={problem} onChange={setName} onEnter={save} />
    </Dialog>
  );
}

function SheetOf({ sheet }: { readonly sheet: Sheet }): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const { view, close } = useJoinedTable();
  switch (sheet.type) {
    case "menu":
      return <Menu />;
    case "invite":
      return (
        <Dialog title={t("invite.title")} onClose={close}>
          <Invitation large />
        </Dialog>
      );
    case "seats":
      return (
        <Dialog title={t("seatsAndRules")} onClose={close}>
          <div className="stack">
            <Seats />
            <TableRules />
          </div>
        </Dialog>
      );
    case "options":
      return <TableOptions />;
    case "bot":
      return <AddBot />;
    case "player":
      return <PlayerSheet id={sheet.player} />;
    case "rename":
      return <Rename />;
    case "move":
      return <MoveSeat />;
    case "leave":
      return <Leave />;
    case "call-off":
      return <CallOff />;
    case "claim":
      return <AnswerClaim {...sheet} />;
    case "screen":
      return <ScreenSheet />;
    case "standings":
      return <StandingsDialog standings={view.standings} onClose={close} />;
    case "settings":
      return <SettingsDialog onClose={close} />;
  }
}

export function Sheets({ sheets }: { readonly sheets: readonly Sheet[] }): ReactNode {
  return sheets.map((sheet, depth) => <SheetOf key={`${depth} ${sheet.type}`} sheet={sheet} />);
}

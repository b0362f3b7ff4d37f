import { useState, type ReactNode } from "react";
import type { AvatarId } from "../../../table/avatars.ts";
import type { PlayerView } from "../../../table/view.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { SETTING_MESSAGES } from "../../../text/compiled/setting.ts";
import { LOCAL_MESSAGES } from "../../../text/compiled/local.ts";
import { useText } from "../../state/language.ts";
import { setPreferences, usePreferences } from "../../state/preferences.ts";
import { AvatarButton } from "../../avatars/AvatarButton.tsx";
import { SettingControl } from "../../features/settings/SettingControl.tsx";
import { SettingsDialog } from "../../features/settings/Settings.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Switch } from "../../ui/Switch.tsx";

export interface GameMenuProps {
  /** The people, each with whether they play in helper mode. */
  readonly people: readonly (PlayerView & { readonly helper: boolean })[];
  readonly onHelper: (person: PlayerView, helper: boolean) => void;
  readonly onAvatar: (person: PlayerView, avatar: AvatarId | null) => void;
  readonly onClose: () => void;
  /** More buttons, such as the ways out of the game. */
  readonly children: ReactNode;
}

export default function GameMenu({ people, onHelper, onAvatar, onClose, children }: GameMenuProps): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const setting = useText(SETTING_MESSAGES);
  const [settings, setSettings] = useState(false);
  const resume = (
    <Button variant="primary" icon="play" onClick={onClose}>
      {t("resume")}
    </Button>
  );
  return (
    <Dialog title={t("paused")} footer={resume} onClose={onClose}>
      <div className="stack">
        <SettingControl name="paceMs" values={usePreferences()} onChange={setPreferences} />
        <div className="stack stack-tight">
          {people.map((person) => (
            <div key={person.id} className="with-avatar">
              <AvatarButton
                name={person.name}
                value={person.avatar ?? null}
                onChange={(avatar) => onAvatar(person, avatar)}
              />
              <Switch
                label={people.length === 1 ? setting("helper") : t("helperFor", { name: person.name })}
                hint={people.length === 1 && setting("helperHelp")}
                checked={person.helper}
                onChange={(helper) => onHelper(person, helper)}
              />
            </div>
          ))}
        </div>
        <div className="buttons">
          <Button icon="settings" onClick={() => setSettings(true)}>
            {home("settings")}
          </Button>
          {children}
        </div>
      </div>
      {settings && <SettingsDialog onClose={() => setSettings(false)} />}
    </Dialog>
  );
}

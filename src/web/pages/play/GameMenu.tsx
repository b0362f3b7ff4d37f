import { useState, type ReactNode } from "react";
import type { AvatarId } from "../../../table/avatars.ts";
import type { LocalTable } from "../../../table/local.ts";
import type { PlayerId } from "../../../table/state.ts";
import type { TableView } from "../../../table/view.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { SETTING_MESSAGES } from "../../../text/compiled/setting.ts";
import { LOCAL_MESSAGES } from "../../../text/compiled/local.ts";
import { useText } from "../../state/language.ts";
import { setPreferences, usePreferences } from "../../state/preferences.ts";
import { AvatarButton } from "../../avatars/AvatarButton.tsx";
import { SettingControl } from "../../features/settings/SettingControl.tsx";
import { SettingsDialog } from "../../features/settings/Settings.tsx";
import type { GameStore } from "../../state/saves.ts";
import { changeSetup, savedSetup } from "../../state/setup.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Switch } from "../../ui/Switch.tsx";

interface Props {
  readonly table: LocalTable;
  readonly view: TableView;
  readonly store: GameStore;
  readonly usesHelper: (person: PlayerId) => boolean;
  readonly onClose: () => void;
  /** More buttons, such as the ways out of the game. */
  readonly children: ReactNode;
}

/** The choice is kept for the next match too: the owner's as a preference, and a guest's in the first screen's list. */
function chooseAvatar(table: LocalTable, id: PlayerId, avatar: AvatarId | null): void {
  void table.session(id).send({ type: "choose-avatar", avatar });
  const place = table.people.indexOf(id);
  const guests = savedSetup.get().guests.map((guest, index) => (index + 1 === place ? { ...guest, avatar } : guest));
  if (place === 0) setPreferences({ avatar });
  else changeSetup({ guests });
}

export default function GameMenu({ table, view, store, usesHelper, onClose, children }: Props): ReactNode {
  const t = useText(LOCAL_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const setting = useText(SETTING_MESSAGES);
  const [settings, setSettings] = useState(false);
  const people = view.players.filter(({ bot }) => bot === null);
  function setHelper(id: PlayerId, helper: boolean): void {
    const saved = store.get();
    if (id === view.host) setPreferences({ helper });
    else if (saved)
      store.set({ ...saved, helpers: [...saved.helpers.filter((other) => other !== id), ...(helper ? [id] : [])] });
  }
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
                onChange={(avatar) => chooseAvatar(table, person.id, avatar)}
              />
              <Switch
                label={people.length === 1 ? setting("helper") : t("helperFor", { name: person.name })}
                hint={people.length === 1 && setting("helperHelp")}
                checked={usesHelper(person.id)}
                onChange={(helper) => setHelper(person.id, helper)}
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

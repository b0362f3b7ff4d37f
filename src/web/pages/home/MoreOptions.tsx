import type { ReactNode } from "react";
import { resolveRules } from "../../../engine/rules/resolve.ts";
import { MAX_PLAYERS } from "../../../engine/rules/rules.ts";
import { DEFAULT_LIMITS } from "../../../table/settings.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { SETTING_MESSAGES } from "../../../text/compiled/setting.ts";
import { useText } from "../../state/language.ts";
import { setPreferences, usePreferences } from "../../state/preferences.ts";
import { AvatarButton } from "../../avatars/AvatarButton.tsx";
import type { Person } from "../../state/start.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { SettingControl } from "../../features/settings/SettingControl.tsx";
import DeviceStandings from "../../features/standings/DeviceStandings.tsx";
import { changeSetup, SETUP_SETTINGS, useSetup } from "../../state/setup.ts";

function People(): ReactNode {
  const t = useText(HOME_MESSAGES);
  const setting = useText(SETTING_MESSAGES);
  const { name, avatar, helper } = usePreferences();
  const { guests, absent } = useSetup();
  const people = [{ name, avatar, helper }, ...guests];
  const change = (index: number, person: Person): void => {
    if (index === 0) setPreferences(person);
    else changeSetup({ guests: guests.map((guest, at) => (at + 1 === index ? person : guest)) });
  };
  const resize = (count: number): void => {
    const known = [...guests, ...absent];
    changeSetup({
      guests: Array.from({ length: count - 1 }, (_, index) => known[index] ?? { name: "", helper: false }),
      absent: known.slice(count - 1),
    });
  };

  return (
    <div className="home-people">
      <Stepper label={t("people")} min={1} max={MAX_PLAYERS} value={people.length} onChange={resize} />
      {guests.length > 0 && <p className="soft">{setting("peopleHelp")}</p>}
      {people.map((person, index) => {
        const usual = guests.length === 0 ? setting("yourName") : t("numberedPlayer", { number: index + 1 });
        return (
          <div key={index} className="home-person">
            <AvatarButton
              name={person.name || (guests.length === 0 ? "" : usual)}
              value={person.avatar ?? null}
              onChange={(chosen) => change(index, { ...person, avatar: chosen })}
            />
            <TextField
              label={usual}
              hideLabel
              placeholder={usual}
              maxLength={DEFAULT_LIMITS.nameLength}
              value={person.name}
              onChange={(typed) => change(index, { ...person, name: typed })}
            />
            <Button
              icon={person.helper ? "check" : "hint"}
              aria-label={`${setting("helper")}: ${person.name || usual}`}
              aria-pressed={person.helper}
              onClick={() => change(index, { ...person, helper: !person.helper })}
            >
              {setting("helper")}
            </Button>
          </div>
        );
      })}
      {guests.length > 0 && <DeviceStandings />}
      {people.some((person) => person.helper) && <p className="soft">{setting("helperHelp")}</p>}
    </div>
  );
}

export default function MoreOptions({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText(HOME_MESSAGES);
  const setting = useText(SETTING_MESSAGES);
  const setup = useSetup();
  const rules = resolveRules(setup.rules.ruleSet);
  const done = (
    <Button variant="primary" onClick={onClose}>
      {t("done")}
    </Button>
  );
  return (
    <Dialog title={setting("moreOptions")} footer={done} onClose={onClose}>
      <div className="stack">
        {SETUP_SETTINGS.map((name) => (
          <SettingControl key={name} name={name} values={setup} rules={rules} onChange={changeSetup} />
        ))}
        <SettingControl name="paceMs" values={usePreferences()} onChange={setPreferences} />
        <People />
      </div>
    </Dialog>
  );
}

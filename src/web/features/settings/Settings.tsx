import type { ReactNode } from "react";
import { SORTS } from "../../../presenter/hand.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { SETTING_MESSAGES } from "../../../text/compiled/setting.ts";
import { useText } from "../../state/language.ts";
import { setPreferences, THEMES, usePreferences, type Preferences } from "../../state/preferences.ts";
import { OwnAvatarButton } from "../../avatars/AvatarButton.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { LanguageSelect } from "./LanguageSelect.tsx";

/** The preferences that hold at every table. */
export function SettingsDialog({
  onClose,
  children,
}: {
  readonly onClose: () => void;
  readonly children?: ReactNode;
}): ReactNode {
  const t = useText(SETTING_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const chosen = usePreferences();
  const toggle = (name: "sound" | "vibration" | "fourColours" | "helper", hint?: string): ReactNode => (
    <Switch
      label={t(name)}
      hint={hint}
      checked={chosen[name]}
      onChange={(checked) => setPreferences({ [name]: checked })}
    />
  );
  const choice = (name: "theme" | "sort", values: readonly Preferences["theme" | "sort"][]): ReactNode => {
    const options = values.map((value) => ({ value, label: t(value) }));
    const onChange = (value: string): void => setPreferences({ [name]: value });
    return <Choice className="beside" label={t(name)} value={chosen[name]} options={options} onChange={onChange} />;
  };
  return (
    <Dialog title={home("settings")} onClose={onClose}>
      <div className="stack settings">
        <div className="spread">
          <span className="field-label">{home("avatar")}</span>
          <OwnAvatarButton name={chosen.name} />
        </div>
        <LanguageSelect />
        {choice("theme", THEMES)}
        {choice("sort", SORTS)}
        {toggle("sound")}
        {"vibrate" in navigator && toggle("vibration")}
        {toggle("fourColours", t("fourColoursHelp"))}
        {toggle("helper", t("helperHelp"))}
        {children}
      </div>
    </Dialog>
  );
}

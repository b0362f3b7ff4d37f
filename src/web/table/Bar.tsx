import { memo, type ReactNode } from "react";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { useText } from "../state/language.ts";
import { preferences, setPreferences, usePreferences } from "../state/preferences.ts";
import { IconButton } from "../ui/Button.tsx";
import type { TableProps } from "./props.ts";
import { laterIfLoaded } from "./useLater.ts";

export function switchSound(): void {
  setPreferences({ sound: !preferences.get().sound });
  laterIfLoaded()?.enableSound();
}

interface Props extends Pick<TableProps, "menu" | "title" | "tools" | "quiet"> {
  readonly onRules: () => void;
}

export const Bar = memo(function Bar({ menu, title, tools, quiet, onRules }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const { sound } = usePreferences();
  return (
    <div className="table-bar">
      {menu}
      <div className="table-title">{title}</div>
      <IconButton icon="book" label={t("rules")} aria-keyshortcuts="R" onClick={onRules} />
      {!quiet && (
        <IconButton
          icon={sound ? "sound" : "mute"}
          label={t(sound ? "mute" : "unmute")}
          aria-keyshortcuts="M"
          onClick={switchSound}
        />
      )}
      {tools}
    </div>
  );
});

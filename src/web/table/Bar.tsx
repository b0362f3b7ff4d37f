import { lazy, type ReactNode } from "react";
import type { Rules } from "../../engine/rules/rules.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { useText } from "../state/language.ts";
import { preferences, setPreferences, usePreferences } from "../state/preferences.ts";
import { IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { enableSound } from "./feedback.ts";
import { AllMoves, type LogProps } from "./Moves.tsx";
import type { TableProps } from "./props.ts";

const Help = lazy(() => import("./Help.tsx"));

export type Sheet = "rules" | "controls" | "allMoves";

export function switchSound(): void {
  setPreferences({ sound: !preferences.get().sound });
  enableSound();
}

interface Props extends Pick<TableProps, "menu" | "title" | "tools" | "quiet"> {
  readonly onRules: () => void;
}

export function Bar({ menu, title, tools, quiet, onRules }: Props): ReactNode {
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
}

interface SheetProps extends LogProps {
  readonly sheet: Sheet;
  readonly rules: Rules;
  readonly onClose: () => void;
}

export function SheetDialog({ sheet, rules, onClose, ...log }: SheetProps): ReactNode {
  const t = useText(TABLE_MESSAGES);
  return (
    <Dialog title={t(sheet)} onClose={onClose}>
      {sheet === "allMoves" ? (
        <AllMoves {...log} />
      ) : (
        <Help rules={sheet === "rules" ? rules : null} players={log.seats.length} />
      )}
    </Dialog>
  );
}

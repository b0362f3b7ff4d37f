import { lazy, type ReactNode } from "react";
import type { Rules } from "../../engine/rules/rules.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { useText } from "../state/language.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { AllMoves, type LogProps } from "./Moves.tsx";

const Help = lazy(() => import("./Help.tsx"));

export type Sheet = "rules" | "controls" | "allMoves";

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

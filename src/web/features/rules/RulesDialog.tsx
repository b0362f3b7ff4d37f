import { lazy, type ReactNode } from "react";
import type { Rules } from "../../../engine/rules/rules.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { useText } from "../../state/language.ts";
import { Dialog } from "../../ui/Dialog.tsx";

const RulesText = lazy(() => import("../../cards/RulesText.tsx"));

interface RulesDialogProps {
  readonly rules: Rules;
  /** With 0, the deal is described for any number. */
  readonly players: number;
  readonly onClose: () => void;
}

export function RulesDialog({ rules, players, onClose }: RulesDialogProps): ReactNode {
  return (
    <Dialog title={useText(HOME_MESSAGES)("rules")} onClose={onClose}>
      <RulesText rules={rules} players={players || undefined} />
    </Dialog>
  );
}

import { lazy, type ReactNode } from "react";
import type { Rules } from "../../engine/rules/rules.ts";
import { HOME } from "../../text/catalogues/home/index.ts";
import { useText } from "../app/language.ts";
import { Dialog } from "../ui/Dialog.tsx";

const RulesText = lazy(() => import("../rules/RulesText.tsx"));

interface RulesDialogProps {
  readonly rules: Rules;
  readonly players: number;
  readonly onClose: () => void;
}

export function RulesDialog({ rules, players, onClose }: RulesDialogProps): ReactNode {
  return (
    <Dialog title={useText(HOME)("rules")} onClose={onClose}>
      <RulesText rules={rules} players={players} />
    </Dialog>
  );
}

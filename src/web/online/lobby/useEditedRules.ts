import { useEffect } from "react";
import { PRESET_NAMES } from "../../../engine/rules/rules.ts";
import { navigate } from "../../app/navigation.ts";
import { presetChoice, savedChoice } from "../../home/chosen-rules.ts";
import { savedRules } from "../../rules/saved.ts";
import type { Room } from "../room/context.ts";

/** Sets the rules that the host comes back with from the editor: a preset's name, or the id of saved rules. */
export function useEditedRules({ table, ask }: Room, id: string | null): void {
  useEffect(() => {
    if (id === null) return;
    const saved = savedRules.get().find((rules) => rules.id === id);
    const preset = PRESET_NAMES.find((name) => name === id);
    const chosen = saved ? savedChoice(saved) : preset && presetChoice(preset);
    navigate(`/t/${table}`, { replace: true });
    if (chosen) void ask({ type: "configure", settings: { rules: chosen.ruleSet, rulesName: chosen.rulesName } });
  }, [table, ask, id]);
}

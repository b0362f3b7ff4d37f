import type { Settings } from "../../../table/settings.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../app/language.ts";
import { chosenPreset } from "../../home/chosen-rules.ts";

export function useRulesTitle(settings: Settings): string {
  const home = useText(HOME_MESSAGES);
  const words = useText(WORDS);
  const preset = chosenPreset(settings);
  return preset ? words.preset(preset) : settings.rulesName || home("houseRules");
}

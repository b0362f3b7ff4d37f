import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { FIRST_WORDS } from "../../../text/first-words.ts";
import { useText } from "../../state/language.ts";
import { chosenPreset, type ChosenRules } from "../../state/chosen-rules.ts";

export function useRulesTitle(settings: ChosenRules): string {
  const home = useText(HOME_MESSAGES);
  const words = useText(FIRST_WORDS);
  const preset = chosenPreset(settings);
  return preset ? words.preset(preset) : settings.rulesName || home("houseRules");
}

import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { cleanTextUpTo, visiblePart } from "../../../table/names.ts";
import { DEFAULT_LIMITS } from "../../../table/settings.ts";
import { useText } from "../../state/language.ts";
import { usePreferences } from "../../state/preferences.ts";

export function usePlayerName(): string {
  const home = useText(HOME_MESSAGES);
  const name = cleanTextUpTo(usePreferences().name, DEFAULT_LIMITS.nameLength) ?? "";
  return visiblePart(name) === "" ? home("player") : name;
}

import type { ReactNode } from "react";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { LANGUAGE_NAMES, LANGUAGES } from "../../../text/languages.ts";
import { languageFor, useText } from "../../state/language.ts";
import { setPreferences, usePreferences } from "../../state/preferences.ts";
import { Select } from "../../ui/Select.tsx";

const LANGUAGE_OPTIONS = LANGUAGES.map((language) => ({ value: language, label: LANGUAGE_NAMES[language] }));

export function LanguageSelect(props: { readonly hideLabel?: boolean }): ReactNode {
  const t = useText(HOME_MESSAGES);
  const value = languageFor(usePreferences());
  return (
    <Select
      {...props}
      label={t("language")}
      value={value}
      options={LANGUAGE_OPTIONS}
      onChange={(language) => setPreferences({ language })}
    />
  );
}

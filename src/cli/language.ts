import { quote } from "../engine/errors.ts";
import { LANGUAGE_NAMES, LANGUAGES, matchLanguage, type Language } from "../text/languages.ts";
import { UsageError } from "./usage.ts";

function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows sets none of these, and tells its language through Intl.
  const locale = [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? new Intl.DateTimeFormat().resolvedOptions().locale;
  return matchLanguage([locale]) ?? "en";
}

/** The value of `--lang`: a code, a locale or a language's own name. Without it, the system's language. */
export function chooseLanguage(flag?: string): Language {
  if (flag === undefined) return systemLanguage();
  const language =
    matchLanguage([flag]) ?? LANGUAGES.find((code) => LANGUAGE_NAMES[code].toLowerCase() === flag.toLowerCase());
  if (language) return language;
  throw new UsageError(`There is no language ${quote(flag)}: --lang takes ${LANGUAGES.join(", ")}.`);
}

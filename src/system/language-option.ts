import { InvalidArgumentError, Option } from "commander";
import { LANGUAGES, matchLanguage, type Language } from "../text/languages.ts";

/** The first locale variable that is set decides, as in other programs. Windows sets none, so Node is asked. */
function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? new Intl.DateTimeFormat().resolvedOptions().locale;
  return matchLanguage([locale]) ?? "en";
}

function parseLanguage(text: string): Language {
  const language = matchLanguage([text]);
  if (language === null) throw new InvalidArgumentError(`The languages are ${LANGUAGES.join(", ")}.`);
  return language;
}

export interface LanguageFlag {
  readonly lang?: Language;
}

export function languageOption(): Option {
  return new Option("--lang <language>", `${LANGUAGES.join(", ")}; by default the system's`).argParser(parseLanguage);
}

export function chosenLanguage({ lang }: LanguageFlag): Language {
  return lang ?? systemLanguage();
}

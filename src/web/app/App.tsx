import { useEffect, useLayoutEffect, useState, type ReactNode } from "react";
import type { Language } from "../../text/languages.ts";
import { Toasts } from "../ui/Toasts.tsx";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { Crash } from "./Failure.tsx";
import { LanguageContext, languageFor, loadWording } from "../state/language.ts";
import { usePreferences } from "../state/preferences.ts";
import { Router } from "./Router.tsx";
import { storageProblems } from "../platform/storage.ts";

storageProblems.subscribe(() => void import("./storage-problems.ts").then((module) => module.tellStorageProblems()));

/** The page stays in the old language until the new one has loaded. */
function useLoadedLanguage(wanted: Language): Language {
  const [language, setLanguage] = useState(wanted);
  useEffect(() => {
    let current = true;
    void loadWording(wanted).then(() => current && setLanguage(wanted));
    return () => void (current = false);
  }, [wanted]);
  return language;
}

export function App(): ReactNode {
  const preferences = usePreferences();
  const language = useLoadedLanguage(languageFor(preferences));
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = language;
    root.dataset.theme = preferences.theme;
    root.dataset.fourColours = String(preferences.fourColours);
  }, [language, preferences]);

  return (
    <LanguageContext value={language}>
      <ErrorBoundary Fallback={Crash}>
        <Router />
        <Toasts page />
      </ErrorBoundary>
    </LanguageContext>
  );
}

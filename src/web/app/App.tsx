import { useEffect, useLayoutEffect, useState, type ReactNode } from "react";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import type { Language } from "../../text/languages.ts";
import { download } from "../ui/share.ts";
import { toast } from "../platform/toast.ts";
import { Toasts } from "../ui/Toasts.tsx";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { Crash } from "./Failure.tsx";
import { LanguageContext, languageFor, loadWording, useText } from "../state/language.ts";
import { usePreferences } from "../state/preferences.ts";
import { Router } from "./Router.tsx";
import { useSignal } from "../platform/signal.ts";
import { storageProblems } from "../platform/storage.ts";

function Messages(): ReactNode {
  const t = useText(APP_MESSAGES);
  const problems = useSignal(storageProblems);
  useEffect(() => {
    if (problems.length > 0) storageProblems.set([]);
    for (const problem of problems) {
      if (problem.type !== "damaged") {
        toast(t(problem.type), { problem: true });
        continue;
      }
      const action = {
        label: t("download"),
        run: () => download(`onecard-${problem.key}.txt`, problem.text, "text/plain"),
      };
      toast(t(problem.key === "game" ? "damagedGame" : "damaged"), { problem: true, action });
    }
  }, [problems, t]);
  return <Toasts page />;
}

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
        <Messages />
      </ErrorBoundary>
    </LanguageContext>
  );
}

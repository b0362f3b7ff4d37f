import { useDeferredValue, useEffect, useLayoutEffect, type ReactNode } from "react";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { download } from "../ui/share.ts";
import { toast } from "../ui/toast.ts";
import { Toasts } from "../ui/Toasts.tsx";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { Crash } from "./Failure.tsx";
import { LanguageContext, languageFor, useText } from "./language.ts";
import { usePreferences } from "./preferences.ts";
import { Router } from "./Router.tsx";
import { useSignal } from "./signal.ts";
import { storageProblems } from "./storage.ts";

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

/** It has no Suspense boundary: what is on show stays while code or wording loads, where a fallback would flash. */
export function App(): ReactNode {
  const preferences = usePreferences();
  // Deferred, so the page stays in the old language until the new one has loaded.
  const language = useDeferredValue(languageFor(preferences));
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

import { lazy, useDeferredValue, useEffect, useMemo, useRef, type ComponentType, type ReactNode } from "react";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { Crash, NotFound } from "./Failure.tsx";
import { address, type PageProps } from "./navigation.ts";
import { useSignal } from "./signal.ts";
import HomePage from "../home/HomePage.tsx";

const ROUTES: Readonly<Record<string, ComponentType<PageProps>>> = {
  // The first screen is in the first bundle.
  "/": HomePage,
  "/play": lazy(() => import("../local/PlayPage.tsx")),
  "/try": lazy(() => import("../local/TryPage.tsx")),
  "/record": lazy(() => import("../local/OwnRecordPage.tsx")),
  "/friends": lazy(() => import("../online/entry/FriendsPage.tsx")),
  "/c/:code": lazy(() => import("../online/entry/CodePage.tsx")),
  "/t/:table": lazy(() => import("../online/TablePage.tsx")),
  "/history": lazy(() => import("../replay/HistoryPage.tsx")),
  "/history/:id": lazy(() => import("../replay/ReplayPage.tsx")),
  "/replay/:packed": lazy(() => import("../replay/ReplayPage.tsx")),
  "/rules": lazy(() => import("../rules/RulesPage.tsx")),
  "/rules/sheet": lazy(() => import("../rules/SheetPage.tsx")),
  "/learn": lazy(() => import("../tutorial/TutorialPage.tsx")),
};

const PAGES = Object.entries(ROUTES).map(([path, Page]) => ({
  pattern: new RegExp(`^${path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`),
  Page,
}));

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function match(shown: string): PageProps & { path: string; Page: ComponentType<PageProps> } {
  const [path = "/", ...rest] = shown.split("?");
  const page = PAGES.find(({ pattern }) => pattern.test(path));
  const parts = Object.entries(page?.pattern.exec(path)?.groups ?? {});
  const params = Object.fromEntries(parts.map(([name, part]) => [name, decode(part)]));
  return { path, Page: page?.Page ?? NotFound, params, query: new URLSearchParams(rest.join("?")) };
}

/** Does what loading a new document would: starts at the top, and has a screen reader say where we are. */
function arrive(): void {
  scrollTo(0, 0);
  const heading = document.querySelector("h1");
  if (heading === null || document.activeElement !== document.body) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** The page for the address. The last page stays on show while the next one loads. */
export function Router(): ReactNode {
  const wanted = useSignal(address);
  const shown = useDeferredValue(wanted);
  const { path, Page, params, query } = useMemo(() => match(shown), [shown]);
  // The same element, so that the page on show doesn't render again just before it goes.
  const page = useMemo(() => <Page params={params} query={query} />, [Page, params, query]);
  const lastPath = useRef(path);
  useEffect(() => {
    if (lastPath.current !== path) arrive();
    lastPath.current = path;
  }, [path]);

  return (
    <>
      <ErrorBoundary key={path} Fallback={Crash}>
        {page}
      </ErrorBoundary>
      {shown !== wanted && <div className="page-coming" />}
    </>
  );
}

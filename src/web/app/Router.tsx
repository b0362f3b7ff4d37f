import { lazy, useDeferredValue, useEffect, useMemo, useRef, type ComponentType, type ReactNode } from "react";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { Crash, NotFound } from "./Failure.tsx";
import { address, type PageProps, type Route } from "./navigation.ts";
import { useSignal } from "./signal.ts";

const PAGES = Object.values(import.meta.glob<readonly Route[]>("../*/routes.ts", { eager: true, import: "routes" }))
  .flat()
  .map(({ path, load }) => ({
    pattern: new RegExp(`^${path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`),
    Page: lazy(load),
  }))
  // `/rules/new` goes before `/rules/:id`.
  .sort((a, b) => Number(a.pattern.source.includes("<")) - Number(b.pattern.source.includes("<")));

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

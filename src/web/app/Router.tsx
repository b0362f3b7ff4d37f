import {
  createElement,
  Suspense,
  useEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
  type ComponentType,
  type ReactNode,
} from "react";
import HomePage from "../pages/home/HomePage.tsx";
import PlayPage from "../pages/play/PlayPage.tsx";
import { Loading } from "../ui/Page.tsx";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { Crash, NotFound } from "./Failure.tsx";
import { withWording } from "../state/language.ts";
import { address, type PageProps } from "../platform/navigation.ts";
import { useSignal } from "../platform/signal.ts";
import type { SidePage } from "./side-pages.ts";

type Page = ComponentType<PageProps>;
type Loader = () => Promise<{ default: Page }>;

function side(name: SidePage): Loader {
  return async () => (await import("./side-pages.ts")).SIDE_PAGES[name]();
}

const ROUTES: Readonly<Record<string, Loader>> = {
  // The first screen and the local game are in the first bundle.
  "/": () => Promise.resolve({ default: HomePage }),
  "/play": () => Promise.resolve({ default: PlayPage }),
  "/try(/:id)?": side("try"),
  "/practice(/:page)?(/:id)?": side("practice"),
  "/backup": side("backup"),
  "/friends": () => import("../pages/online/entry/FriendsPage.tsx"),
  "/c/:code": () => import("../pages/online/entry/CodePage.tsx"),
  "/t/:table": () => import("../pages/online/TablePage.tsx"),
  "/screen": side("screenEntry"),
  "/screen/:table": side("screen"),
  "/history": side("history"),
  "/history/:id": side("replay"),
  "/replay/:packed": side("replay"),
  "/rules": side("rules"),
  "/rules/sheet": side("sheet"),
  "/learn": side("learn"),
};

const PATTERNS = Object.entries(ROUTES).map(([path, load]) => ({
  pattern: new RegExp(`^${path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`),
  load,
}));

function decode(part = ""): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

interface Route extends PageProps {
  readonly path: string;
  /** Null for an address that has no page. */
  readonly load: Loader | null;
}

function match(shown: string): Route {
  const [path = "/", ...rest] = shown.split("?");
  const found = PATTERNS.find(({ pattern }) => pattern.test(path));
  const parts = Object.entries(found?.pattern.exec(path)?.groups ?? {});
  const params = Object.fromEntries(parts.map(([name, part]) => [name, decode(part)]));
  return { path, load: found?.load ?? null, params, query: new URLSearchParams(rest.join("?")) };
}

const loadedPages = new Map<Loader | null, Page>([[null, NotFound]]);

/** Fetches the code and the wording of an address's page. If they can't be had, the page says so. */
export async function loadPage(wanted: string): Promise<void> {
  const { load } = match(wanted);
  if (load === null || loadedPages.has(load)) return;
  const page = await withWording(load()).then(
    (module) => module.default,
    (error: unknown) => () => <Crash detail={String(error)} />,
  );
  loadedPages.set(load, page);
}

/** Does what loading a new document would: starts at the top, and has a screen reader say where we are. */
function arrive(): void {
  scrollTo(0, 0);
  const heading = document.querySelector("h1");
  if (heading === null || document.activeElement !== document.body) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** The page for the address, of which the first must have been loaded. The last page stays on show while the next loads. */
export function Router(): ReactNode {
  const wanted = useSignal(address);
  const [last, setLast] = useState(wanted);
  const [, lookAgain] = useReducer((count: number) => count + 1, 0);
  const shown = loadedPages.has(match(wanted).load) ? wanted : last;
  if (shown !== last) setLast(shown);
  useEffect(() => {
    if (shown !== wanted) void loadPage(wanted).then(lookAgain);
  }, [shown, wanted]);

  // The same element, so that the page on show doesn't render again just before it goes.
  const { path, page } = useMemo(() => {
    const { path, load, params, query } = match(shown);
    const Page = loadedPages.get(load);
    return { path, page: Page && createElement(Page, { params, query }) };
  }, [shown]);
  const lastPath = useRef(path);
  useEffect(() => {
    if (lastPath.current !== path) arrive();
    lastPath.current = path;
  }, [path]);

  return (
    <>
      <ErrorBoundary key={path} Fallback={Crash}>
        <Suspense fallback={<Loading />}>{page}</Suspense>
      </ErrorBoundary>
      {shown !== wanted && <div className="page-coming" />}
    </>
  );
}

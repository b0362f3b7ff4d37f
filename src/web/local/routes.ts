import type { Route } from "../app/navigation.ts";

export const routes: Route[] = [
  { path: "/play", load: () => import("./PlayPage.tsx") },
  { path: "/try", load: () => import("./TryPage.tsx") },
  { path: "/record", load: () => import("./OwnRecordPage.tsx") },
];

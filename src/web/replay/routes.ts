import type { Route } from "../app/navigation.ts";

export const routes: Route[] = [
  { path: "/history", load: () => import("./HistoryPage.tsx") },
  { path: "/history/:id", load: () => import("./ReplayPage.tsx") },
  { path: "/replay/:packed", load: () => import("./ReplayPage.tsx") },
];

import type { Route } from "../app/navigation.ts";

export const routes: Route[] = [
  { path: "/friends", load: () => import("./entry/FriendsPage.tsx") },
  { path: "/c/:code", load: () => import("./entry/CodePage.tsx") },
  { path: "/t/:table", load: () => import("./TablePage.tsx") },
];

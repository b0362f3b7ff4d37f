import type { Route } from "../app/navigation.ts";

export const routes: Route[] = [
  { path: "/rules", load: () => import("./RulesPage.tsx") },
  { path: "/rules/sheet", load: () => import("./SheetPage.tsx") },
];

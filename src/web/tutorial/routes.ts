import type { Route } from "../app/navigation.ts";

export const routes: Route[] = [{ path: "/learn", load: () => import("./TutorialPage.tsx") }];

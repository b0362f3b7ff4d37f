import type { Route } from "../app/navigation.ts";
import HomePage from "./HomePage.tsx";

// The first screen is in the first bundle, so it shows after a single request.
export const routes: Route[] = [{ path: "/", load: () => Promise.resolve({ default: HomePage }) }];

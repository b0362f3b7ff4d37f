// What all HTTP routes share: headers, errors, and the rates that hold for an address.
import { Hono, type Context as HonoContext } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { Admissions } from "../admissions.ts";
import { ApiError, toApiError } from "../errors.ts";
import type { Tables } from "../hosted-table.ts";
import { RefusalDelay } from "../limiters.ts";
import { securityHeaders } from "../page.ts";
import type { Context, Directory, Visit } from "../ports.ts";
import { describeRoutes } from "./openapi.ts";
import { createRates, handlerOf, JSON_TYPE, type Route } from "./route.ts";
import { siteRoutes, type Site } from "./site-routes.ts";
import { tableRoutes } from "./table-routes.ts";

export type App<Known extends Visit = Visit> = Hono<{ Bindings: Known }>;

/** An app with no routes yet, so that a runtime can put its own checks first. */
export function createApp<Known extends Visit>(context: Context, isHttps: () => boolean): App<Known> {
  const app: App<Known> = new Hono({ strict: false });
  const refusalDelay = new RefusalDelay();
  const headers = { plain: securityHeaders(false), https: securityHeaders(true) };

  async function refuse(call: HonoContext, error: ApiError): Promise<Response> {
    context.refused(error.code);
    if (error.status === 429) await refusalDelay.pass();
    return call.body(JSON.stringify(error.body), error.status as ContentfulStatusCode, {
      ...JSON_TYPE,
      ...error.headers,
    });
  }

  app.use((call, next) => {
    for (const [name, value] of headers[isHttps() ? "https" : "plain"]) call.header(name, value);
    call.header("cache-control", "no-store");
    return next();
  });
  app.onError((error, call) => refuse(call, toApiError(error, context.report)));
  app.notFound((call) => {
    const { pathname } = new URL(call.req.url);
    // Some chat apps escape a link's "#". The address is relative, since a proxy may have taken a path off its front.
    const fragment =
      call.req.method === "GET" ? /^\/(?:index\.html)?%23([\w/-]{0,100})/.exec(pathname)?.[1] : undefined;
    if (fragment === undefined) return refuse(call, new ApiError("not-found"));
    return call.redirect(`./${"../".repeat(pathname.split("/").length - 2)}#${fragment}`);
  });
  return app;
}

export interface Parts {
  readonly site: Site;
  readonly tables: Tables;
  readonly directory: Directory;
}

export function addApi<Known extends Visit>(
  app: App<Known>,
  context: Context,
  { site, tables, directory }: Parts,
): void {
  const rates = createRates(context);
  const routes: Route[] = [
    ...siteRoutes(context, site, new Admissions(context, tables, directory), rates),
    ...tableRoutes(context, tables, rates),
  ];
  for (const route of routes) app.on(route.body ? "POST" : "GET", route.url, handlerOf(route, context.limits));
  let description: string | undefined;
  app.get("/api/openapi.json", (call) =>
    call.body((description ??= JSON.stringify(describeRoutes(routes))), 200, JSON_TYPE),
  );
}

// The host's routes, as each object serves them.
import html from "../../dist/web/index.html";
import { addApi, createApp, type Parts } from "../host/http/app.ts";
import { countedAddress } from "../host/limiters.ts";
import { buildOf } from "../host/page.ts";
import type { Context } from "../host/ports.ts";
import { randomSecret } from "../table/random.ts";
import type { Env } from "./environment.ts";

export const BUILD = buildOf(html);

export function addressOf(request: Request): string {
  return countedAddress(request.headers.get("cf-connecting-ip") ?? "");
}

/** Until the secret is set, nobody can make a table. */
function passwordOf(env: Env): string | undefined {
  const password = String(env.ONECARD_PASSWORD ?? "");
  return password === "" ? randomSecret() : password === "off" ? undefined : password;
}

export function routesOf(
  env: Env,
  context: Context,
  parts: Omit<Parts, "site">,
): (request: Request) => Promise<Response> {
  const app = createApp(context, () => true);
  const site = { build: BUILD, password: passwordOf(env), publicUrl: () => null, checkReady: () => Promise.resolve() };
  addApi(app, context, { ...parts, site });
  return async (request) => {
    const waiting: (() => void)[] = [];
    try {
      return await app.fetch(request, {
        address: addressOf(request),
        base: () => new URL(request.url).origin,
        whenAnswered: (callback) => void waiting.push(callback),
      });
    } finally {
      for (const callback of waiting) callback();
    }
  };
}

import type { Context as HonoContext, Handler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { z } from "zod";
import { decodeText, UNREADABLE } from "../../engine/decode.ts";
import { check } from "../../protocol/check.ts";
import { ApiError } from "../errors.ts";
import { RateLimiter } from "../limiters.ts";
import { MINUTE, SECOND, tooManyParts, type Limits } from "../limits.ts";
import type { Context, TableId, Visit } from "../ports.ts";

export const JSON_TYPE = { "content-type": "application/json; charset=utf-8" };

/** A limit on how often one address does something. */
export interface Rate {
  /** Throws once the address is over the limit. */
  take(visit: Visit): void;
  refund(visit: Visit): void;
}

export type Rates = Readonly<Record<"requests" | "tables" | "joins" | "codes" | "passwords" | "names", Rate>>;

export function createRates({ limits, clock }: Context): Rates {
  const rate = (most: number, what: string): Rate => {
    const limiter = new RateLimiter<string>(most, MINUTE, clock);
    return {
      take({ address }) {
        if (limiter.take(address)) return;
        const seconds = Math.ceil(MINUTE / most / SECOND);
        throw new ApiError("too-fast", `An address may ${what} a minute: wait ${seconds} s.`, seconds);
      },
      refund: ({ address }) => limiter.refund(address),
    };
  };
  const { requestsPerMinute, tablesPerMinute, joinsPerMinute, guessesPerMinute } = limits;
  return {
    requests: rate(requestsPerMinute, `make ${requestsPerMinute} requests`),
    tables: rate(tablesPerMinute, `make ${tablesPerMinute} tables`),
    joins: rate(joinsPerMinute, `ask for ${joinsPerMinute} seats and codes`),
    codes: rate(guessesPerMinute, `try ${guessesPerMinute} wrong codes`),
    passwords: rate(guessesPerMinute, `try ${guessesPerMinute} wrong passwords`),
    names: rate(guessesPerMinute, `ask for the seats of ${guessesPerMinute} wrong names`),
  };
}

/** A request, as its route's schemas have read it. */
export interface Call<Body = unknown, Query = unknown> {
  readonly body: Body;
  readonly query: Query;
  readonly table: TableId;
  readonly visit: Visit;
  readonly header: (name: string) => string | undefined;
}

/** A route with a body is a POST, and any other a GET. All but `rates` and `handle` is for the OpenAPI description too. */
export interface Route<Body = unknown, Query = unknown> {
  readonly url: string;
  readonly summary: string;
  readonly body?: z.ZodType<Body>;
  readonly query?: z.ZodType<Query>;
  readonly status?: 201;
  readonly answer: z.ZodType;
  readonly token?: "needed" | "optional";
  readonly rates?: readonly Rate[];
  /** Gives a value, or its JSON as text or a stream. */
  handle(call: Call<Body, Query>): unknown;
}

/** It only lets the schemas give `handle` its types. */
export function route<Body, Query>(definition: Route<Body, Query>): Route {
  return definition;
}

async function bytesOf(call: HonoContext<{ Bindings: Visit }, string>, maxSize: number): Promise<Uint8Array> {
  const onError = (): never => {
    throw new ApiError("too-large", `A request's body has at most ${maxSize} bytes.`);
  };
  try {
    await bodyLimit({ maxSize, onError })(call, () => Promise.resolve());
    return new Uint8Array(await call.req.arrayBuffer());
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError("bad-request", "The body was cut short.");
  }
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** `curl -d` calls any body a form, so the content type is ignored. */
function readBody(bytes: Uint8Array): unknown {
  const text = decodeText(bytes);
  const excess = tooManyParts(text);
  if (excess !== null) throw new ApiError("bad-request", excess);
  if (text.includes(UNREADABLE) && !isUtf8(bytes)) throw new ApiError("bad-request", "The body is not in UTF-8.");
  try {
    return text.trim() === "" ? {} : (JSON.parse(text) ?? {});
  } catch {
    throw new ApiError("bad-request", 'The body is not JSON; it should look like {"name": "Mina"}.');
  }
}

export function handlerOf(route: Route, limits: Limits): Handler<{ Bindings: Visit }, string> {
  const { body, query, status = 200, rates = [] } = route;
  return async (call) => {
    const { env: visit, req: request } = call;
    for (const rate of rates) rate.take(visit);
    const answer = await route.handle({
      body: body && check(body, readBody(await bytesOf(call, limits.messageBytes))),
      query: query && check(query, request.query()),
      table: request.param("table") ?? "",
      visit,
      header: (name) => request.header(name),
    });
    const isJson = typeof answer === "string" || answer instanceof ReadableStream;
    return call.body(isJson ? answer : JSON.stringify(answer), status, JSON_TYPE);
  };
}

import rateLimit from "@fastify/rate-limit";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import { errorAnswer } from "../../protocol/answers.ts";
import { tableParamsSchema } from "../../protocol/schemas.ts";
import type { Proxies } from "../addresses.ts";
import { ApiError } from "../errors.ts";
import { MINUTE, type Limits } from "../limits/limits.ts";

/** A limit on how often one address does something. */
export interface Rate {
  /** Throws once the address is over the limit. */
  take(request: FastifyRequest, reply: FastifyReply): Promise<void>;
  refund(request: FastifyRequest): Promise<void>;
}

export type Rates = Readonly<Record<"requests" | "tables" | "joins" | "codes" | "passwords", Rate>>;

export async function createRates(app: FastifyInstance, limits: Limits, { addressOf }: Proxies): Promise<Rates> {
  await app.register(rateLimit, { global: false, keyGenerator: ({ raw }) => addressOf(raw) });
  const rate = (max: number, what: string): Rate => {
    const count = app.createRateLimit({ max, timeWindow: MINUTE, allowList: () => max === 0 });
    return {
      async take(request, reply) {
        const counted = await count(request);
        if (counted.isAllowed || !counted.isExceeded) return;
        reply.header("retry-after", counted.ttlInSeconds);
        throw new ApiError("too-fast", `An address may ${what} a minute: wait ${counted.ttlInSeconds} s.`);
      },
      async refund(request) {
        await count(request, { refund: true });
      },
    };
  };
  const { requestsPerMinute, tablesPerMinute, joinsPerMinute, guessesPerMinute } = limits;
  return {
    requests: rate(requestsPerMinute, `make ${requestsPerMinute} requests`),
    tables: rate(tablesPerMinute, `make ${tablesPerMinute} tables`),
    joins: rate(joinsPerMinute, `ask for ${joinsPerMinute} seats and codes`),
    codes: rate(guessesPerMinute, `try ${guessesPerMinute} wrong codes`),
    passwords: rate(guessesPerMinute, `try ${guessesPerMinute} wrong passwords`),
  };
}

/** A route with a body is a POST, and any other a GET. */
export interface Route<Body, Query> {
  readonly url: string;
  readonly summary: string;
  readonly body?: z.ZodType<Body>;
  readonly query?: z.ZodType<Query>;
  readonly status?: number;
  readonly answer: z.ZodType;
  readonly token?: "needed" | "optional";
  readonly rates?: readonly Rate[];
}

export type RouteRequest<Body = unknown, Query = unknown> = FastifyRequest & {
  readonly body: Body;
  readonly query: Query;
  readonly params: { readonly table: string };
};

/** Adds a route, and its part of the OpenAPI description. `handle` gives a value, or its JSON as bytes or a stream. */
export function addRoute<Body, Query>(
  app: FastifyInstance,
  { url, summary, body, query, status = 200, answer, token, rates = [] }: Route<Body, Query>,
  handle: (request: RouteRequest<Body, Query>, reply: FastifyReply) => unknown,
): void {
  app.route({
    method: body ? "POST" : "GET",
    url,
    schema: {
      summary,
      ...(url.includes(":table") && { params: tableParamsSchema }),
      ...(body && { body }),
      ...(query && { querystring: query }),
      ...(token && { security: token === "needed" ? [{ token: [] }] : [{ token: [] }, {}] }),
      response: { [status]: answer, default: errorAnswer },
    },
    onRequest: async (request, reply) => {
      for (const rate of rates) await rate.take(request, reply);
    },
    handler: async (request, reply) => {
      const value: unknown = await handle(request as RouteRequest<Body, Query>, reply);
      return reply.code(status).type("application/json; charset=utf-8").send(value);
    },
  });
}

import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import { errorAnswer } from "../../protocol/answers.ts";
import { tableParamsSchema } from "../../protocol/schemas.ts";
import type { Rate } from "./rates.ts";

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

export type Asked<Body = unknown, Query = unknown> = FastifyRequest & {
  readonly body: Body;
  readonly query: Query;
  readonly params: { readonly table: string };
};

/** Adds a route, and its part of the OpenAPI description. */
export function addRoute<Body, Query>(
  app: FastifyInstance,
  { url, summary, body, query, status = 200, answer, token, rates = [] }: Route<Body, Query>,
  handle: (request: Asked<Body, Query>, reply: FastifyReply) => unknown,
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
      const value: unknown = await handle(request as Asked<Body, Query>, reply);
      return reply.code(status).send(value);
    },
  });
}

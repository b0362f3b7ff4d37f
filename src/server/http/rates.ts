import rateLimit from "@fastify/rate-limit";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { ApiError } from "../errors.ts";
import { MINUTE, type Limits } from "../limits/limits.ts";

/** A limit on how often one address does something. */
export interface Rate {
  /** Throws once the address is over the limit. */
  take(request: FastifyRequest, reply: FastifyReply): Promise<void>;
  giveBack(request: FastifyRequest): Promise<void>;
}

export type Rates = Readonly<Record<"requests" | "tables" | "joins" | "codes" | "passwords", Rate>>;

export async function createRates(app: FastifyInstance, limits: Limits): Promise<Rates> {
  await app.register(rateLimit, { global: false });
  const rate = (max: number, what: string): Rate => {
    const count = app.createRateLimit({ max, timeWindow: MINUTE, allowList: () => max === 0 });
    return {
      async take(request, reply) {
        const counted = await count(request);
        if (counted.isAllowed || !counted.isExceeded) return;
        reply.header("retry-after", counted.ttlInSeconds);
        throw new ApiError("too-fast", `An address may ${what} a minute: wait ${counted.ttlInSeconds} s.`);
      },
      async giveBack(request) {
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

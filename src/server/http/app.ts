// What all HTTP routes share: headers, the reading of bodies, errors, logs and the OpenAPI description.
import { isUtf8 } from "node:buffer";
import type { ServerOptions } from "node:http";
import helmet from "@fastify/helmet";
import swagger from "@fastify/swagger";
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from "fastify";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import type { z } from "zod";
import { version } from "../../../package.json" with { type: "json" };
import { decodeText } from "../../engine/decode.ts";
import { check } from "../../protocol/check.ts";
import type { Context } from "../context.ts";
import { ApiError, toApiError } from "../errors.ts";
import { RefusalDelay } from "../limits/limiters.ts";
import { SECOND, tooManyParts } from "../limits/limits.ts";
import { isWebSocket, refuseMalformed } from "./connections.ts";

export interface AppOptions {
  readonly https: boolean;
  readonly trustsProxy: (address: string, hop: number) => boolean;
}

/** `curl -d` calls any body a form, so the content type is ignored. Fastify has checked the size. */
function readBody(body: Buffer): unknown {
  const excess = tooManyParts(body);
  if (excess !== null) throw new ApiError("bad-request", excess);
  const json = decodeText(body, { bytes: Infinity, refusal: "" }).trim();
  if (json.includes("\uFFFD") && !isUtf8(body)) throw new ApiError("bad-request", "The body is not in UTF-8.");
  try {
    return json === "" ? {} : JSON.parse(json);
  } catch {
    throw new ApiError("bad-request", 'The body is not JSON; it should look like {"name": "Mina"}.');
  }
}

function explain(error: FastifyError, { limits, report }: Context): ApiError {
  if (error.code === "FST_ERR_CTP_BODY_TOO_LARGE") {
    return new ApiError("too-large", `A request's body has at most ${limits.messageBytes} bytes.`);
  }
  const isClientError = !(error instanceof ApiError) && error.statusCode !== undefined && error.statusCode < 500;
  return isClientError ? new ApiError("bad-request", error.message.replace(/\.?$/, ".")) : toApiError(error, report);
}

async function secure(app: FastifyInstance, https: boolean): Promise<void> {
  await app.register(helmet, {
    // Helmet's defaults would upgrade every request to https, which blanks the page on a home network.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", "data:", "blob:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: "deny" },
    strictTransportSecurity: https && { includeSubDomains: false },
    // Browsers ignore these two on plain http, and complain.
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
  });
}

export async function createApp(context: Context, { https, trustsProxy }: AppOptions): Promise<FastifyInstance> {
  const { limits, log, metrics, closing } = context;
  const refusalDelay = new RefusalDelay();
  const sendError = (reply: FastifyReply, error: ApiError): void => {
    metrics.refusals.inc({ code: error.code });
    if (error.status === 401) reply.header("www-authenticate", "Bearer");
    if ((error.status === 429 || error.status === 503) && !reply.hasHeader("retry-after"))
      reply.header("retry-after", 1);
    const send = (): void => void reply.code(error.status).send(error.body);
    if (error.status === 429) void refusalDelay.pass().then(send);
    else send();
  };

  const app = Fastify({
    bodyLimit: limits.messageBytes,
    trustProxy: trustsProxy,
    requestTimeout: 30 * SECOND,
    // Ends an answer that nobody reads. It outlasts a long poll.
    connectionTimeout: 60 * SECOND,
    http: { shouldUpgradeCallback: isWebSocket, requireHostHeader: false } as ServerOptions,
    return503OnClosing: false,
    clientErrorHandler: refuseMalformed,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: (error, _request, reply) => sendError(reply, explain(error, context)),
  });

  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request: unknown, body: Buffer) =>
    Promise.resolve(body).then(readBody),
  );
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (value) => {
    try {
      return { value: check(schema, value ?? {}) };
    } catch (error) {
      return { error: toApiError(error, context.report) };
    }
  });
  // The schemas of answers only describe them.
  app.setSerializerCompiler(() => (value) => JSON.stringify(value));
  app.setErrorHandler<FastifyError>((error, _request, reply) => sendError(reply, explain(error, context)));
  app.setNotFoundHandler(({ method, url }, reply) => {
    // Some chat apps escape a link's "#". The address is relative, since a proxy may have taken a path off its front.
    const fragment = method === "GET" ? /^\/(?:index\.html)?%23([\w/-]{0,100})/.exec(url)?.[1] : undefined;
    if (fragment === undefined) sendError(reply, new ApiError("not-found"));
    else void reply.redirect(`./${"../".repeat((url.split("?")[0] ?? "").split("/").length - 2)}#${fragment}`);
  });

  app.addHook("onSend", (_request, reply, payload, done) => {
    if (!reply.hasHeader("cache-control")) reply.header("cache-control", "no-store");
    if (closing.aborted) reply.header("connection", "close");
    done(null, payload);
  });
  if (log.isLevelEnabled("debug")) {
    // The route's pattern, since its address would give a table's link away.
    app.addHook("onResponse", ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
      log.debug({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) }, "request");
      done();
    });
  }

  await secure(app, https);
  await app.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: "3.1.0",
      info: { title: "One Card", version, description: "Enough to host and play a table with curl." },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    },
  });
  return app;
}

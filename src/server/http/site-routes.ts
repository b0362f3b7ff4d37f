// The routes that aren't about one table's game: health, the server's description, and creating and joining tables.
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import { version } from "../../../package.json" with { type: "json" };
import { admissionAnswer, healthAnswer, listAnswer, redeemedAnswer, serverAnswer } from "../../protocol/answers.ts";
import { formatLink } from "../../protocol/links.ts";
import { PROTOCOL, type ServerInfo } from "../../protocol/messages.ts";
import { anyTableSchema, codeSchema, newTableSchema, seatSchema } from "../../protocol/schemas.ts";
import type { SettingsChange } from "../../table/settings.ts";
import type { Context } from "../context.ts";
import type { TableService } from "../tables/table-service.ts";
import { ApiError } from "../errors.ts";
import { DAY, MINUTE, tableLimits } from "../limits/limits.ts";
import { StorageError } from "../storage/database.ts";
import { isPassword } from "../tables/secrets.ts";
import { addRoute, type Rates } from "./route.ts";

export interface Site {
  readonly build: string;
  readonly password?: string;
  readonly publicUrl: () => string | null;
  /** The base of links, for whoever sent this request. */
  readonly baseFor: (request: FastifyRequest) => string;
  readonly isDraining: () => boolean;
}

export function addHealthRoutes(app: FastifyInstance, { store, report }: Context, site: Site): void {
  addRoute(app, { url: "/healthz", summary: "Liveness: the process can serve", answer: healthAnswer }, () => ({
    ok: true,
  }));
  addRoute(app, { url: "/readyz", summary: "Readiness: send players here", answer: healthAnswer }, async () => {
    if (site.isDraining()) throw new ApiError("unavailable", "The server is shutting down.");
    await store.ping().catch((error: unknown) => {
      if (error instanceof StorageError) throw new ApiError("unavailable", error.message);
      report(error);
      throw new ApiError("unavailable", "The database doesn't answer.");
    });
    return { ok: true };
  });
}

function settingsIn({ settings, rules }: Pick<z.infer<typeof newTableSchema>, "settings" | "rules">): SettingsChange {
  return { ...settings, ...(rules != null && { rules }) };
}

export function addSiteRoutes(
  app: FastifyInstance,
  { limits, openTables }: Context,
  site: Site,
  service: TableService,
  rates: Rates,
): void {
  const withLink = (request: FastifyRequest, answer: { table: string }): object => ({
    ...answer,
    link: formatLink({ base: site.baseFor(request), table: answer.table }),
  });

  const checkMayCreate = async (request: FastifyRequest, reply: FastifyReply, password = ""): Promise<void> => {
    if (site.password !== undefined) {
      await rates.passwords.take(request, reply);
      if (!isPassword(password, site.password)) throw new ApiError("wrong-password");
      await rates.passwords.refund(request);
    }
    await rates.tables.take(request, reply);
  };

  app.get("/api/openapi.json", { schema: { hide: true } }, () => app.swagger());

  addRoute(
    app,
    { url: "/api/server", summary: "What this server is, and its limits", answer: serverAnswer },
    (): ServerInfo => ({
      name: "onecard",
      version,
      protocol: PROTOCOL,
      build: site.build,
      publicUrl: site.publicUrl(),
      password: site.password !== undefined,
      openTables,
      limits: { ...tableLimits(limits), codeMs: limits.codeMinutes * MINUTE, keepMs: limits.keepDays * DAY },
    }),
  );

  addRoute(
    app,
    {
      url: "/api/tables",
      summary: "Make a table, and be its host",
      body: newTableSchema,
      status: 201,
      answer: admissionAnswer,
      rates: [rates.requests],
    },
    async (request, reply) => {
      const { body } = request;
      await checkMayCreate(request, reply, body.password);
      return withLink(request, await service.create(body.name, settingsIn(body), body));
    },
  );

  addRoute(
    app,
    {
      url: "/api/open-tables",
      summary: "The listed tables that have a free seat",
      answer: listAnswer,
      rates: [rates.requests],
    },
    () => (openTables === "off" ? [] : service.list.get()),
  );

  addRoute(
    app,
    {
      url: "/api/open-tables/seats",
      summary: "Sit down at an open table; if there is none, make and list one",
      body: anyTableSchema,
      status: 201,
      answer: admissionAnswer,
      rates: [rates.requests, rates.joins],
    },
    async (request, reply) => {
      const { body } = request;
      if (openTables === "off") throw new ApiError("no-open-tables");
      const options = { ...body, checkMayCreate: () => checkMayCreate(request, reply, body.password) };
      return withLink(request, await service.joinAny(body.name, settingsIn(body), options));
    },
  );

  addRoute(
    app,
    {
      url: "/api/tables/:table/seats",
      summary: "Sit down, or watch if the table is full or playing",
      body: seatSchema,
      status: 201,
      answer: admissionAnswer,
      rates: [rates.requests, rates.joins],
    },
    async (request) => withLink(request, await service.join(request.params.table, request.body.name, request.body)),
  );

  addRoute(
    app,
    {
      url: "/api/codes",
      summary: "Find a table by its short code, or take over a seat by a seat's code",
      body: codeSchema,
      answer: redeemedAnswer,
      rates: [rates.requests, rates.codes],
    },
    async (request) => {
      const found = await service.redeem(request.body.code, request.body);
      await rates.codes.refund(request);
      return withLink(request, found);
    },
  );
}

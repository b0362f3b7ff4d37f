// The routes that aren't about one table's game: health, the server's description, and making and joining tables.
import type { z } from "zod";
import manifest from "../../../package.json" with { type: "json" };
import { admissionAnswer, healthAnswer, listAnswer, redeemedAnswer, serverAnswer } from "../../protocol/answers.ts";
import { formatLink } from "../../protocol/links.ts";
import { PROTOCOL, type ServerInfo } from "../../protocol/messages.ts";
import { anyTableSchema, codeSchema, newTableSchema, seatSchema } from "../../protocol/schemas.ts";
import type { SettingsChange } from "../../table/settings.ts";
import type { Admissions } from "../admissions.ts";
import { ApiError } from "../errors.ts";
import { DAY, MINUTE, tableLimits } from "../limits.ts";
import type { Context, Visit } from "../ports.ts";
import { isPassword } from "../secrets.ts";
import { route, type Rates, type Route } from "./route.ts";

export interface Site {
  readonly build: string;
  readonly password?: string;
  readonly publicUrl: () => string | null;
  /** Rejects with the reason if players shouldn't be sent here. */
  readonly checkReady: () => Promise<void>;
}

function settingsIn({ settings, rules }: Pick<z.infer<typeof newTableSchema>, "settings" | "rules">): SettingsChange {
  return { ...settings, ...(rules != null && { rules }) };
}

function withLink(visit: Visit, answer: { table: string }): object {
  return { ...answer, link: formatLink({ base: visit.base(), table: answer.table }) };
}

export function siteRoutes({ limits, openTables }: Context, site: Site, admissions: Admissions, rates: Rates): Route[] {
  const checkMayCreate = (visit: Visit, password = ""): void => {
    if (site.password !== undefined) {
      rates.passwords.take(visit);
      if (!isPassword(password, site.password)) throw new ApiError("wrong-password");
      rates.passwords.refund(visit);
    }
    rates.tables.take(visit);
  };
  const admitting = { status: 201, answer: admissionAnswer } as const;

  return [
    route({
      url: "/healthz",
      summary: "Liveness: the process can serve",
      answer: healthAnswer,
      handle: () => ({ ok: true }),
    }),
    route({
      url: "/readyz",
      summary: "Readiness: 503 while the server drains, or its database doesn't answer or is full",
      answer: healthAnswer,
      handle: () => site.checkReady().then(() => ({ ok: true })),
    }),
    route({
      url: "/api/server",
      summary: "What this server is, and its limits",
      answer: serverAnswer,
      handle: (): ServerInfo => ({
        name: "onecard",
        version: manifest.version,
        protocol: PROTOCOL,
        build: site.build,
        publicUrl: site.publicUrl(),
        password: site.password !== undefined,
        openTables,
        limits: { ...tableLimits(limits), codeMs: limits.codeMinutes * MINUTE, keepMs: limits.keepDays * DAY },
      }),
    }),
    route({
      ...admitting,
      url: "/api/tables",
      summary: "Make a table, and be its host",
      body: newTableSchema,
      rates: [rates.requests],
      async handle({ body, visit }) {
        checkMayCreate(visit, body.password);
        return withLink(visit, await admissions.create(body, settingsIn(body), body.listed));
      },
    }),
    route({
      url: "/api/open-tables",
      summary: "The listed tables that have a free seat",
      answer: listAnswer,
      rates: [rates.requests],
      handle: () => admissions.listed(),
    }),
    route({
      ...admitting,
      url: "/api/open-tables/seats",
      summary: "Sit down at an open table; if none has cards for you, make and list one with bots",
      body: anyTableSchema,
      rates: [rates.requests, rates.joins],
      async handle({ body, visit }) {
        if (openTables === "off") throw new ApiError("no-open-tables");
        const mayCreate = (): void => checkMayCreate(visit, body.password);
        return withLink(visit, await admissions.joinAny(body, settingsIn(body), body.avoid ?? [], mayCreate));
      },
    }),
    route({
      ...admitting,
      url: "/api/tables/:table/seats",
      summary: "Sit down, or watch if the table is full or playing",
      body: seatSchema,
      rates: [rates.requests, rates.joins],
      async handle({ table, body, visit }) {
        // A locked table hides its names, and each claim tells whether one is there.
        const guesses = body.as === "claimant" ? rates.names : null;
        guesses?.take(visit);
        const admission = await admissions.join(table, body);
        guesses?.refund(visit);
        return withLink(visit, admission);
      },
    }),
    route({
      url: "/api/codes",
      summary: "Find a table by its short code, or take over a seat by a seat's code",
      body: codeSchema,
      answer: redeemedAnswer,
      rates: [rates.requests, rates.codes],
      async handle({ body, visit }) {
        const found = await admissions.redeem(body.code, body, body.look);
        rates.codes.refund(visit);
        return withLink(visit, found);
      },
    }),
  ];
}

// What the Worker and its objects share: their bindings, their settings, and how refusals cross between them.
import type { Namespace } from "cloudflare:workers";
import { ApiError, toApiError } from "../host/errors.ts";
import type { RemoteTable } from "../host/hosted-table.ts";
import { LIMITS, variableOf, withDefaults } from "../host/limits.ts";
import type { Codes, Context, Directory, TableId } from "../host/ports.ts";
import type { ErrorBody } from "../protocol/messages.ts";
import type { Entry } from "../table/entries.ts";
import type { Clock } from "../table/runner.ts";

/** An error loses all but its message on the way out of an object, so a refusal travels as a value. */
export type Reply<Value> = { readonly value: Value } | ErrorBody;

/** Methods as another object calls them. */
export type Remote<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Promise<Reply<Awaited<Result>>>
    : never;
};

export type TableCalls = Remote<RemoteTable & { create(id: TableId, entries: readonly Entry[]): void }>;

export type SiteCalls = Remote<
  Codes &
    Pick<Directory, "list"> & {
      /** Null once the table is deleted. */ noteSize(table: TableId, bytes: number | null): void;
    }
>;

/** wrangler.jsonc names the bindings. The rest are the `ONECARD_` variables. */
export interface Env {
  readonly TABLES: Namespace<TableCalls>;
  readonly SITE: Namespace<SiteCalls>;
  readonly [variable: `ONECARD_${string}`]: string | number | undefined;
}

export function siteOf({ SITE }: Env): ReturnType<Env["SITE"]["getByName"]> {
  return SITE.getByName("site");
}

/** As in "Exceeded allowed rows written in Durable Objects free tier." */
const OVER_QUOTA = /Exceeded allowed .* free tier/i;

/** Runs storage's or another object's work, and names the failure that players are told of. */
export async function metered<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw OVER_QUOTA.test(String(error)) ? new ApiError("over-quota") : error;
  }
}

export function logFailure(error: unknown): void {
  console.error(error instanceof Error ? error.stack : String(error));
}

export function reply<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
  return metered(work).then(
    (value) => ({ value }),
    (error: unknown) => toApiError(error, logFailure).body,
  );
}

export async function ask<Value>(call: () => Promise<Reply<Value>>): Promise<Value> {
  const answer = await metered(call);
  if ("error" in answer) throw new ApiError(answer.error, answer.message);
  return answer.value;
}

export function contextOf(env: Env, clock: Clock, report = logFailure): Context {
  const given = Object.entries(LIMITS).flatMap(([name, { min }]) => {
    const text = String(env[variableOf(name)] ?? "");
    if (text !== "" && !(Number(text) > 0 || Number(text) === min))
      throw new Error(`${variableOf(name)} takes a number above 0.`);
    return text === "" ? [] : [[name, Number(text)] as const];
  });
  return {
    clock,
    limits: withDefaults(Object.fromEntries(given)),
    openTables: (["household", "public"] as const).find((who) => who === env.ONECARD_OPEN_TABLES) ?? "off",
    // An object is given no notice of its end.
    closing: new AbortController().signal,
    report,
    refused: () => undefined,
    flooded: () => undefined,
  };
}

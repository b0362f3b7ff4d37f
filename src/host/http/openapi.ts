// The OpenAPI description, made from the schemas that check the requests.
import { z } from "zod";
import manifest from "../../../package.json" with { type: "json" };
import { errorAnswer } from "../../protocol/answers.ts";
import { tableParamsSchema } from "../../protocol/schemas.ts";
import { describeErrors } from "../errors.ts";
import type { Route } from "./route.ts";

function jsonSchemaOf(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  return { ...z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), $schema: undefined };
}

function contentOf(schema: z.ZodType): object {
  return { content: { "application/json": { schema: jsonSchemaOf(schema) } } };
}

function parametersOf(schema: z.ZodType, place: "path" | "query"): object[] {
  const fields = Object.entries(jsonSchemaOf(schema).properties ?? {});
  return fields.map(([name, field]) => ({ name, in: place, required: place === "path", schema: field }));
}

function operationOf({ url, summary, body, query, status, answer, token }: Route): object {
  return {
    summary,
    parameters: [
      ...(url.includes(":table") ? parametersOf(tableParamsSchema, "path") : []),
      ...(query ? parametersOf(query, "query") : []),
    ],
    requestBody: body && contentOf(body),
    security: token && [{ token: [] }, ...(token === "optional" ? [{}] : [])],
    responses: {
      [status ?? 200]: { description: "Done.", ...contentOf(answer) },
      default: { $ref: "#/components/responses/refusal" },
    },
  };
}

export function describeRoutes(routes: readonly Route[]): object {
  const paths = routes.map((route) => [
    route.url.replace(":table", "{table}"),
    { [route.body ? "post" : "get"]: operationOf(route) },
  ]);
  return {
    openapi: "3.1.0",
    info: { title: "One Card", version: manifest.version, description: "Enough to host and play a table with curl." },
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: { refusal: { description: describeErrors(), ...contentOf(errorAnswer) } },
    },
    paths: Object.fromEntries(paths) as object,
  };
}

import fastifyStatic from "@fastify/static";
import Fastify, { type FastifyInstance } from "fastify";
import { packagePath } from "./package-path.ts";

export function createApp(): FastifyInstance {
  const app = Fastify();
  void app.register(fastifyStatic, { root: packagePath("dist/web") });
  app.get("/healthz", () => ({ ok: true }));
  return app;
}

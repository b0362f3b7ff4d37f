// Serves the dry run's deployment on loopback, under Cloudflare's own runtime, with wrangler.jsonc's settings.
// Arguments: a port, a data folder, and "probed" to wrap it in workerd-probe.js. ONECARD_ variables are passed on.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import stripJsonComments from "strip-json-comments";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const { Miniflare } = createRequire(path("../../deploy/"))("miniflare");
const [port, data, probed] = process.argv.slice(2);
const bundle = path("../../.cache/cloudflare/worker");
const config = JSON.parse(
  stripJsonComments(readFileSync(path("../../wrangler.jsonc"), "utf8"), { trailingCommas: true }),
);
const sqliteClasses = config.migrations.flatMap((step) => step.new_sqlite_classes ?? []);

const site = new Miniflare({
  name: config.name,
  host: "127.0.0.1",
  port: Number(port),
  // It would fetch the description of a visitor from Cloudflare.
  cf: false,
  compatibilityDate: config.compatibility_date,
  modulesRoot: bundle,
  modules: [
    ...(probed
      ? [{ type: "ESModule", path: join(bundle, "probe.js"), contents: readFileSync(path("workerd-probe.js"), "utf8") }]
      : []),
    { type: "ESModule", path: join(bundle, "worker.js") },
    ...readdirSync(bundle).flatMap((name) =>
      name.endsWith(".html") ? [{ type: "Text", path: join(bundle, name) }] : [],
    ),
  ],
  assets: { directory: join(bundle, "assets"), routerConfig: { has_user_worker: true } },
  durableObjects: Object.fromEntries(
    config.durable_objects.bindings.map(({ name, class_name: className }) => [
      name,
      { className, useSQLite: sqliteClasses.includes(className) },
    ]),
  ),
  durableObjectsPersist: data,
  bindings: {
    ...config.vars,
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith("ONECARD_"))),
  },
});
console.log(`One Card is at ${(await site.ready).origin}/`);
// Its parent may be killed.
process.stdin.on("end", () => process.kill(0, "SIGKILL")).resume();

// Serves the built web game.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import type { App } from "../../host/http/app.ts";
import { buildOf, HASHED, pageAt } from "../../host/page.ts";
import type { Visit } from "../../host/ports.ts";

const COMPRESSIBLE = /\.(?:js|css|svg|json|webmanifest|txt|map)$/;
const ENCODERS = {
  br: (data: Buffer) => promisify(brotliCompress)(data, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (data: Buffer) => promisify(gzip)(data, { level: 9 }),
  identity: (data: Buffer) => data,
} as const;

export interface WebGame {
  readonly root: string;
  /** Null if the game hasn't been built. */
  readonly html: string | null;
  readonly build: string;
}

export function readWebGame(root: string): WebGame {
  const file = join(root, "index.html");
  const html = existsSync(file) ? readFileSync(file, "utf8") : null;
  return { root, html, build: buildOf(html ?? "") };
}

function encodingFor(header = ""): keyof typeof ENCODERS {
  const accepted = header.split(",").filter((item) => !/;\s*q=0(?:\.0*)?\s*$/.test(item));
  return (
    (["br", "gzip"] as const).find((name) => accepted.some((item) => item.split(";")[0]?.trim() === name)) ?? "identity"
  );
}

export function addWebGame<Known extends Visit>(app: App<Known>, { root, html }: WebGame): void {
  app.on("GET", ["/", "/index.html"], (call) =>
    html === null
      ? call.text("The web game hasn't been built: run npm run build.\n", 503)
      : call.html(pageAt(call.env.base(), html), 200, { "cache-control": "no-cache" }),
  );
  if (html === null) return;

  const names = readdirSync(root, { recursive: true, encoding: "utf8" });
  const paths = new Set(names.map((name) => `/${name.replaceAll(sep, "/")}`));
  /** Each file is read and compressed once, when it is first wanted, by however many at once. */
  const bodies = new Map<string, Promise<Buffer>>();
  const bodyOf = (path: string, encoding: keyof typeof ENCODERS): Promise<Buffer | null> => {
    const key = `${encoding} ${path}`;
    const body = bodies.get(key) ?? readFile(join(root, path)).then(ENCODERS[encoding]);
    bodies.set(key, body);
    return body.catch(() => (bodies.delete(key), null));
  };

  app.get("*", etag(), async (call) => {
    const { path } = call.req;
    const isCompressible = COMPRESSIBLE.test(path);
    const encoding = isCompressible ? encodingFor(call.req.header("accept-encoding")) : "identity";
    const body = paths.has(path) ? await bodyOf(path, encoding) : null;
    if (body === null) return call.notFound();
    const isHashed = path.startsWith(HASHED.folder);
    return call.body(body as Uint8Array<ArrayBuffer>, 200, {
      "content-type": getMimeType(path) ?? "application/octet-stream",
      "cache-control": isHashed ? HASHED.cacheControl : "no-cache",
      ...(isCompressible && { vary: "accept-encoding" }),
      ...(encoding !== "identity" && { "content-encoding": encoding }),
    });
  });
}

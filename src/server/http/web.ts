// Serves the built web game.
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { BUILD_META } from "../../protocol/messages.ts";
import { hashOf } from "../tables/secrets.ts";

const COMPRESSIBLE = /\.(?:js|css|svg|json|webmanifest|txt|map)$/;
const COMPRESSORS = {
  br: (data: Buffer) => promisify(brotliCompress)(data, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (data: Buffer) => promisify(gzip)(data, { level: 9 }),
} as const;

export interface WebGame {
  readonly root: string;
  /** Null if the game hasn't been built. */
  readonly html: string | null;
  /** The page names its scripts by their contents, so its own hash stands for them all. */
  readonly build: string;
}

export function readWebGame(root: string): WebGame {
  const file = join(root, "index.html");
  const html = existsSync(file) ? readFileSync(file, "utf8") : null;
  return { root, html, build: hashOf(html ?? "").slice(0, 12) };
}

/** Chat apps show a link's preview image only if its address is absolute. */
function page(html: string, build: string, base: string): string {
  const safeBase = base.replace(/[&"<>]/g, (char) => `&#${char.charCodeAt(0)};`);
  return html
    .replace(/(<meta\s+property="og:image"\s+content=")\.?\//, (_, start: string) => `${start}${safeBase}/`)
    .replace("</head>", `<meta name="${BUILD_META}" content="${build}" /></head>`);
}

function encodingFor({ headers }: FastifyRequest): keyof typeof COMPRESSORS | undefined {
  const accepted = (headers["accept-encoding"] ?? "").split(",").filter((item) => !/;\s*q=0(?:\.0*)?\s*$/.test(item));
  return (["br", "gzip"] as const).find((name) => accepted.some((item) => item.split(";")[0]?.trim() === name));
}

export async function addWebGame(
  app: FastifyInstance,
  { root, html, build }: WebGame,
  baseFor: (request: FastifyRequest) => string,
): Promise<void> {
  for (const url of ["/", "/index.html"]) {
    app.get(url, { schema: { hide: true } }, (request, reply) => {
      if (html === null) return reply.code(503).send("The web game hasn't been built: run npm run build.\n");
      return reply
        .type("text/html; charset=utf-8")
        .header("cache-control", "no-cache")
        .send(page(html, build, baseFor(request)));
    });
  }
  if (html === null) return;

  const files = new WeakMap<object, string>();
  /** Each file is compressed once, when it is first wanted, by however many at once. */
  const compressed = new Map<string, Promise<Buffer>>();
  await app.register(async (scope) => {
    scope.addHook("onSend", async (request, reply, payload) => {
      const file = files.get(reply.raw);
      if (file === undefined) return payload;
      const isHashed = file.startsWith(join(root, "assets") + sep);
      reply.header("cache-control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
      if (!COMPRESSIBLE.test(file)) return payload;
      reply.header("vary", "accept-encoding");
      const encoding = encodingFor(request);
      if (encoding === undefined || reply.statusCode !== 200 || request.method !== "GET") return payload;

      if (payload instanceof Readable) payload.destroy();
      const key = `${encoding} ${String(reply.getHeader("etag"))} ${file}`;
      const compressing = compressed.get(key) ?? readFile(file).then(COMPRESSORS[encoding]);
      compressed.set(key, compressing);
      const body = await compressing.catch((error: unknown) => {
        compressed.delete(key);
        throw error;
      });
      reply.header("content-encoding", encoding).header("content-length", body.length);
      return body;
    });
    await scope.register(fastifyStatic, {
      root,
      index: false,
      cacheControl: false,
      setHeaders: (response, file) => void files.set(response, file),
    });
  });
}

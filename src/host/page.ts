// The web game's page, and the headers of everything that is served.
import { BUILD_META } from "../protocol/messages.ts";
import { hashOf } from "./secrets.ts";

/** The page names its scripts by their contents, so its own hash stands for them all. */
export function buildOf(html: string): string {
  return hashOf(html).slice(0, 12);
}

/** The built page as it is served. Chat apps show a link's preview image only if its address is absolute. */
export function pageAt(base: string, html: string): string {
  const safeBase = base.replace(/[&"<>]/g, (char) => `&#${char.charCodeAt(0)};`);
  return html
    .replace(/(<meta\s+property="og:image"\s+content=")\.?\//, (_, start: string) => `${start}${safeBase}/`)
    .replace("</head>", `<meta name="${BUILD_META}" content="${buildOf(html)}" /></head>`);
}

/** For the files in this folder, which are named by their contents. */
export const HASHED = { folder: "/assets/", cacheControl: "public, max-age=31536000, immutable" };

const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

export function securityHeaders(https: boolean): [name: string, value: string][] {
  return Object.entries({
    "content-security-policy": POLICY.join(";"),
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    // Browsers ignore these on plain http, and complain.
    ...(https && {
      "strict-transport-security": "max-age=31536000",
      "cross-origin-opener-policy": "same-origin",
      "origin-agent-cluster": "?1",
    }),
  });
}

// Which site a request is meant for. Without this check, any web page could reach a server on its visitor's home network.
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { ApiError } from "../../host/errors.ts";
import { baseOf, isLoopback, isPrivate } from "../../protocol/links.ts";
import type { Proxies } from "../addresses.ts";

/** Further endings that routers give their devices, and under which nobody can register a name. */
const UNSOLD = /\.(?:test|home|corp|localdomain|fritz\.box)$/;

function hostOf(address: string): string | null {
  const base = baseOf(address);
  return base === null ? null : new URL(base).host;
}

/** No other site can have such a name: an IP address, or one that only a home or office network resolves. */
function isOwnName(base: string): boolean {
  const { hostname } = new URL(base);
  return isIP(hostname.replace(/^\[|\]$/g, "")) !== 0 || isLoopback(base) || isPrivate(base) || UNSOLD.test(hostname);
}

/** Reads the site's address out of requests. */
export class OwnSite {
  readonly publicUrl: () => string | null;
  readonly #proxies: Proxies;

  constructor(proxies: Proxies, publicUrl: () => string | null) {
    this.#proxies = proxies;
    this.publicUrl = publicUrl;
  }

  /** The base of links, for whoever sent this request. */
  baseFor(request: IncomingMessage): string {
    return this.publicUrl() ?? this.#namedBase(request) ?? "";
  }

  /** Throws if a request to a private address names another site as its `Host` or `Origin`. */
  check(request: IncomingMessage): void {
    const { socket, headers } = request;
    if (ipaddr.process(socket.localAddress ?? "::1").range() === "unicast") return;
    const [named, publicUrl] = [this.#namedBase(request), this.publicUrl()];
    const isPublic = (address: string): boolean => publicUrl !== null && hostOf(address) === hostOf(publicUrl);
    // A proxy is the only one to know the site's name, unless the server has been told it.
    const isVouched = this.#forwarded(request, "for") !== undefined && (publicUrl === null || isPrivate(publicUrl));
    const isOwnHost = named === null ? headers.host === undefined : isVouched || isOwnName(named) || isPublic(named);
    const { origin } = headers;
    const isOwnOrigin =
      origin === undefined || isPublic(origin) || (named !== null && hostOf(origin) === hostOf(named));
    if (!isOwnHost || !isOwnOrigin) throw new ApiError("wrong-site");
  }

  #namedBase(request: IncomingMessage): string | null {
    const protocol = this.#forwarded(request, "proto") ?? "http";
    const host = this.#forwarded(request, "host") ?? request.headers.host;
    return host === undefined ? null : baseOf(`${protocol}://${host}/${this.#forwarded(request, "prefix") ?? ""}`);
  }

  /** What the nearest proxy says, if it is trusted. */
  #forwarded({ socket, headers }: IncomingMessage, name: "for" | "proto" | "host" | "prefix"): string | undefined {
    const value = headers[`x-forwarded-${name}`]?.toString().split(",").at(-1)?.trim();
    return value !== undefined && this.#proxies.trusts(socket.remoteAddress ?? "", 0) ? value : undefined;
  }
}

import type { IncomingMessage } from "node:http";
import { isIP, isIPv6 } from "node:net";
import { networkInterfaces, type NetworkInterfaceInfo } from "node:os";
import proxyAddr from "@fastify/proxy-addr";
import { countedAddress } from "../host/limiters.ts";

/** No real chain of proxies is longer, and each address takes time to read. */
const MOST_HOPS = 8;

export interface Proxies {
  readonly trusts: (address: string, hop: number) => boolean;
  /** The client's address as limits count it. */
  readonly addressOf: (request: IncomingMessage) => string;
}

/** Some proxies write `192.0.2.1:5678` or `[2001:db8::1]:5678`. What is no address at all gives "". */
function readAddress(written: string): string {
  const text = written.trim();
  const address =
    text.length > 64 ? "" : (/^(?:\[(.+)\](?::\d+)?|([\d.]+):\d+)$/.exec(text)?.slice(1).join("") ?? text);
  return isIP(address) === 0 ? "" : address;
}

/** Throws a `TypeError` if one of these is no address, range or name of a range. */
export function trustProxies(ranges: readonly string[]): Proxies {
  const trusts = proxyAddr.compile([...ranges]);
  return {
    trusts,
    addressOf({ socket, headers }) {
      const forwarded = ranges.length === 0 ? [] : (headers["x-forwarded-for"]?.toString().split(",") ?? []);
      let address = socket.remoteAddress ?? "";
      for (const [hop, written] of forwarded.slice(-MOST_HOPS).reverse().entries()) {
        if (address === "" || !trusts(address, hop)) break;
        address = readAddress(written);
      }
      return countedAddress(address);
    },
  };
}

/** Containers, virtual machines and VPNs have networks that no phone is on. */
const VIRTUAL = /^(?:docker|br-|veth|virbr|vmnet|vbox|tun|utun|wg|tailscale|zt)|vEthernet|VirtualBox|VMware/i;

/** This machine's addresses on the home network, the likeliest first. */
export function homeAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
        .map(({ address }) => ({
          address,
          rank: (VIRTUAL.test(name) ? 2 : 0) + (address.startsWith("192.168.") ? 0 : 1),
        })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

/** Where a node listens, and how others get there. */
export interface Reach {
  readonly host: string;
  readonly publicUrl: string | null;
  readonly lan: boolean;
}

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

function listensEverywhere(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

/** The node's address for this computer. */
export function ownUrl({ host }: Reach, port: number): string {
  return urlOf(listensEverywhere(host) ? "127.0.0.1" : host, port);
}

/** Its address for others, if it has one. Ask each time, since a laptop moves between networks. */
export function sharedUrl({ host, publicUrl, lan }: Reach, port: number): string | null {
  if (publicUrl !== null || !lan) return publicUrl;
  const address = listensEverywhere(host) ? homeAddresses()[0] : host;
  return address === undefined ? null : urlOf(address, port);
}

/** Unix keeps the low ports for root. Windows has no such rule, but Hyper-V reserves ranges of any ports. */
export function explainForbiddenPort(port: number, flag: string, platform = process.platform): string {
  return platform !== "win32" && port < 1024
    ? `You may not listen on port ${port}: choose one above 1023 with ${flag}.`
    : `The system has reserved port ${port}: choose another with ${flag}, or 0 for any free one.`;
}

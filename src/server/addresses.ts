import type { IncomingMessage } from "node:http";
import { networkInterfaces, type NetworkInterfaceInfo } from "node:os";
import proxyAddr from "@fastify/proxy-addr";
import { normalizeIP } from "@fastify/rate-limit";

export interface Proxies {
  readonly trusts: (address: string, hop: number) => boolean;
  /** The client's address as limits count it: all of one IPv6 network are one. */
  readonly addressOf: (request: IncomingMessage) => string;
}

/** Throws a `TypeError` if one of these is no address, range or name of a range. */
export function trustProxies(ranges: readonly string[]): Proxies {
  const trusts = proxyAddr.compile([...ranges]);
  return {
    trusts,
    addressOf: (request) => normalizeIP(request.socket.remoteAddress === undefined ? "" : proxyAddr(request, trusts)),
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

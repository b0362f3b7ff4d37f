import type { Patch } from "../../protocol/patch.ts";

/** An event in Socket.IO's wire format, so that it is encoded once for any number of sockets. */
export type Packet = string;

export function patchPacket(patch: Patch): Packet {
  return `2["patch",${JSON.stringify(patch)}]`;
}

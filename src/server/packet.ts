// Socket.IO encodes and frames an event again for each socket it goes to. This does it once for all of them.
import type { Socket } from "socket.io";
import type { Patch } from "../protocol/patch.ts";

const FINAL_TEXT_FRAME = 0x81;
const LONGEST_SHORT_FRAME = 125;
const LENGTH_IN_16_BITS = 126;

export interface Packet {
  readonly data: string;
  /** Engine.IO sends this frame as it is, in place of the data. */
  readonly options: { readonly compress: false; readonly wsPreEncodedFrame?: Buffer[] };
}

/** A WebSocket frame in one buffer, so that it takes one plain write. */
function frameOf(text: string): Buffer[] | undefined {
  const length = Buffer.byteLength(text);
  if (length > 0xffff) return undefined;
  const header = length > LONGEST_SHORT_FRAME ? 4 : 2;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = header === 2 ? length : LENGTH_IN_16_BITS;
  if (header === 4) frame.writeUInt16BE(length, 2);
  frame.write(text, header);
  return [frame];
}

/** The same bytes as `socket.emit("patch", patch)`: 4 is Engine.IO's message, and 2 is Socket.IO's event. */
export function patchPacket(patch: Patch): Packet {
  const data = `2["patch",${JSON.stringify(patch)}]`;
  return { data, options: { compress: false, wsPreEncodedFrame: frameOf(`4${data}`) } };
}

export function sendPacket({ conn }: Pick<Socket, "conn">, { data, options }: Packet): void {
  conn.write(data, options);
}

// Sends patches. Through `socket.emit`, encoding, framing and queueing them would be a fifth of a move's cost.
import type { Socket } from "socket.io";
import type { Patch } from "../../protocol/patch.ts";

const FINAL_TEXT_FRAME = 0x81;
const LONGEST_SHORT_FRAME = 125;
const LENGTH_IN_16_BITS = 126;

/** An event that is ready for any number of sockets. */
export interface Packet {
  readonly data: string;
  /** The same as a WebSocket frame; null if it is very long. */
  readonly frame: Buffer | null;
}

type Connection = Socket["conn"];

function frameOf(text: string): Buffer | null {
  const length = Buffer.byteLength(text);
  if (length > 0xffff) return null;
  const header = length > LONGEST_SHORT_FRAME ? 4 : 2;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = header === 2 ? length : LENGTH_IN_16_BITS;
  if (header === 4) frame.writeUInt16BE(length, 2);
  frame.write(text, header);
  return frame;
}

/** The same bytes as `socket.emit("patch", patch)`: 4 is Engine.IO's message, and 2 is Socket.IO's event. */
export function patchPacket(patch: Patch): Packet {
  const data = `2["patch",${JSON.stringify(patch)}]`;
  return { data, frame: frameOf(`4${data}`) };
}

/** How many messages Engine.IO has yet to hand to the system. */
export function backlogOf(conn: Connection): number {
  return (conn as unknown as { writeBuffer: unknown[] }).writeBuffer.length;
}

/** Straight to the system if nothing is waiting to go before it, and else into Engine.IO's queue. */
export function sendPacket(conn: Connection, { data, frame }: Packet): void {
  const stream = conn.request.socket;
  const isClear = conn.readyState === "open" && backlogOf(conn) === 0 && stream.writable && stream.writableLength === 0;
  if (frame !== null && isClear) stream.write(frame);
  else conn.write(data);
}

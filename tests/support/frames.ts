// The socket's messages, for programs that must see each one as it is sent, or can't afford the full client.
import { PROTOCOL } from "../../src/protocol/messages.ts";

export { socketUrl } from "../../src/protocol/messages.ts";

export const helloFrame = (fields) => JSON.stringify({ type: "hello", protocol: PROTOCOL, ...fields });

/** The request is given as JSON. */
export const requestFrame = (id, json) => `{"type":"request","id":${id},"request":${json}}`;

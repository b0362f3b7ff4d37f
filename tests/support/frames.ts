// Socket.IO's wire format, for programs that must see each message as it is sent, or can't afford the full client.

export const PONG = "3";
const KINDS = {
  "0": "open",
  "2": "ping",
  "40": "connected",
  "41": "disconnected",
  "42": "event",
  "43": "answer",
  "44": "refused",
};

export function socketUrl(base) {
  return `${base.replace(/^http/, "ws")}/socket.io/?EIO=4&transport=websocket`;
}

/** An event's `data` is its name and arguments; an answer's is its arguments, and `id` is its request's. */
export function parseFrame(text) {
  const [head, type, id] = /^(4\d|\d)(\d*)/.exec(text);
  return {
    kind: KINDS[type],
    id: Number(id),
    data: text.length > head.length ? JSON.parse(text.slice(head.length)) : null,
  };
}

export function connectFrame(auth) {
  return `40${JSON.stringify(auth)}`;
}

export function requestFrame(id, request) {
  return `42${id}${JSON.stringify(["request", request])}`;
}

/** The patch to a view that a frame brings, if any. */
export function patchIn({ kind, data }) {
  return (kind === "answer" || (kind === "event" && data[0] === "patch") ? data[1] : null) ?? null;
}

/** The whole view that a frame brings, if any. */
export function viewIn({ kind, data }) {
  return kind === "event" && data[0] === "state" ? data[1].view : null;
}

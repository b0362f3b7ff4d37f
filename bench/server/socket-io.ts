// The framing of protocol 1, for a baseline that speaks it.

export const SOCKET_IO = {
  url: (base) => `${base.replace(/^http/, "ws")}/socket.io/?EIO=4&transport=websocket`,
  greet: (socket, table, token) =>
    socket.once("message", () => socket.send(`40${JSON.stringify({ protocol: 1, table, token })}`)),
  request: (id, json) => `42${id}["request",${json}]`,
  /** The frame as a message of today's protocol. */
  read(text, socket) {
    if (text === "2") socket.send("3");
    const [head, kind, id] = /^4([23])(\d*)/.exec(text) ?? [];
    if (head === undefined) return {};
    const [first, second] = JSON.parse(text.slice(head.length));
    if (kind === "3") return { id: Number(id), outcome: first, patch: second };
    return first === "patch" ? { patch: second } : { type: first, ...second };
  },
};

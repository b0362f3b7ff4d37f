import { WebSocket } from "ws";
import { PROTOCOL } from "../../src/protocol/messages.ts";
import { applyPatch, fromWire } from "../../src/protocol/patch.ts";
import {
  connectFrame,
  parseFrame,
  patchIn,
  PONG,
  requestFrame,
  socketUrl,
  viewIn,
} from "../../tests/support/frames.ts";

/** One socket at a table. It sends what the web game sends, but is light enough to run thousands beside the server. */
export class Seat {
  view = null;
  socket;
  /** Called with the size in bytes of each message that changes the view. */
  onPush = () => {};
  /** Resolves once it has a view. */
  ready;
  #answers = new Map();
  #nextId = 0;

  constructor(base, table, token = undefined) {
    this.socket = new WebSocket(socketUrl(base));
    this.ready = new Promise((resolve, reject) => {
      this.socket.on("error", reject);
      this.socket.on("close", () => {
        const error = new Error("The server closed a socket.");
        reject(error);
        for (const answer of this.#answers.values()) answer({ ok: false, code: "closed" });
      });
      this.socket.on("message", (bytes) => {
        const frame = parseFrame(String(bytes));
        if (frame.kind === "open") this.socket.send(connectFrame({ protocol: PROTOCOL, table, token }));
        else if (frame.kind === "ping") this.socket.send(PONG);
        else if (frame.kind === "refused") reject(new Error(`A socket was refused: ${JSON.stringify(frame.data)}`));
        else this.#receive(frame, bytes.length);
        if (this.view !== null) resolve(this);
      });
    });
  }

  get open() {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Throws if it is refused, since a benchmark of refusals would mean nothing. */
  async request(request) {
    if (!this.open) throw new Error("The server closed a socket.");
    const id = this.#nextId++;
    this.socket.send(requestFrame(id, request));
    const outcome = await new Promise((resolve) => this.#answers.set(id, resolve));
    if (!outcome.ok) throw new Error(`A ${request.type} request was refused: ${outcome.code}`);
  }

  #receive(frame, size) {
    const [whole, patch] = [viewIn(frame), patchIn(frame)];
    if (whole) this.view = fromWire(whole);
    if (patch) {
      this.view = applyPatch(this.view, patch);
      this.onPush(size);
    }
    if (frame.kind !== "answer") return;
    this.#answers.get(frame.id)?.(frame.data[0]);
    this.#answers.delete(frame.id);
  }
}

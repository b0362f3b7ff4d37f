import { WebSocket } from "ws";
import { chooseInstantMove } from "../../src/bots/instant.ts";
import { formatMove } from "../../src/engine/notation.ts";
import { commitmentOf } from "../../src/engine/records/record.ts";
import { applyPatch, fromWire } from "../../src/protocol/patch.ts";
import { randomHex } from "../../src/table/random.ts";
import { helloFrame, requestFrame, socketUrl } from "../../tests/support/frames.ts";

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
  #nextNonce = randomHex(16);

  constructor(base, table, token = undefined) {
    this.socket = new WebSocket(socketUrl(base, table));
    this.socket.on("open", () => this.socket.send(helloFrame({ token })));
    this.ready = new Promise((resolve, reject) => {
      this.socket.on("error", reject);
      this.socket.on("close", () => {
        const error = new Error("The server closed a socket.");
        reject(error);
        for (const answer of this.#answers.values()) answer({ ok: false, code: "closed" });
      });
      this.socket.on("message", (bytes) => {
        const message = JSON.parse(bytes);
        if (message.type === "bye") reject(new Error(`A socket was refused: ${message.message}`));
        else this.#receive(message, bytes.length);
        if (this.view !== null) resolve(this);
      });
    });
  }

  get open() {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** Resolves to the outcome of a request that is given as JSON. */
  ask(json) {
    if (!this.open) return Promise.resolve({ ok: false, code: "closed" });
    const id = this.#nextId++;
    this.socket.send(requestFrame(id, json));
    return new Promise((resolve) => this.#answers.set(id, resolve));
  }

  /** Throws if it is refused, since a benchmark of refusals would mean nothing. */
  async request(request) {
    const outcome = await this.ask(JSON.stringify(request));
    if (!outcome.ok) throw new Error(`A ${request.type} request was refused: ${outcome.code}`);
  }

  /** Gives the nonce that it has pledged, and pledges the next. */
  giveNonce() {
    const nonce = this.#nextNonce;
    this.#nextNonce = randomHex(16);
    return this.request({
      type: "nonce",
      commitment: this.view.nextCommitment,
      nonce,
      next: commitmentOf(this.#nextNonce),
    });
  }

  /** Makes a greedy move, or the given one. */
  move(move = formatMove(chooseInstantMove(this.view.round, { level: "greedy", seed: `${this.view.seq}` }))) {
    return this.request({ type: "move", move, seq: this.view.seq, id: randomHex(8) });
  }

  #receive({ id, view, patch, outcome }, size) {
    if (view) this.view = fromWire(view);
    if (patch) {
      this.view = applyPatch(this.view, patch);
      this.onPush(size);
    }
    this.#answers.get(id)?.(outcome);
    this.#answers.delete(id);
  }
}

// Two kinds of table with the same `move` and `close`: a real game, and a room on the relay.
import { once } from "node:events";
import { WebSocket } from "ws";
import { createTable, joinTable } from "../../src/client/api.ts";
import { valueOf } from "../../tests/support/site.ts";
import { Seat } from "./seat.ts";

export const SEATS = 4;
const OPENED_AT_ONCE = 25;

/** Four players of real rounds. They give nonces, and deal again when a round ends. */
export class GameTable {
  id;
  seats = [];
  /** Called with the size of each push to any seat. */
  onPush = () => {};
  #check = () => {};

  /** The seats take turns at the nodes, so with two nodes every move crosses between them. */
  static async open(nodes, number, settings = {}) {
    const table = new GameTable();
    const base = (seat) => nodes[(number + seat) % nodes.length].url;
    const host = valueOf(await createTable(base(0), { name: "Player 1", settings }));
    table.id = host.table;
    for (let seat = 0; seat < SEATS; seat++) {
      const { token } = seat === 0 ? host : valueOf(await joinTable(base(seat), table.id, `Player ${seat + 1}`));
      await table.seat(base(seat), token);
    }
    await table.#deal();
    return table;
  }

  async seat(base, token) {
    const seat = await new Seat(base, this.id, token).ready;
    seat.onPush = (size) => {
      this.onPush(size);
      this.#check();
    };
    this.seats.push(seat);
  }

  /** Makes one move, and calls `seen` once all four seats have it. */
  async move(seen = () => {}) {
    const mover = this.seats.find(({ view }) => view.round.legal.length > 0);
    await mover.move();
    await this.seenByAll(mover);
    seen();
    if (mover.view.status === "over") await this.#deal();
  }

  close() {
    for (const { socket } of this.seats) socket.terminate();
  }

  async #deal() {
    await Promise.all(this.seats.map((seat) => seat.giveNonce()));
    await this.seats[0].request({ type: "start" });
    await this.seenByAll(this.seats[0]);
  }

  async seenByAll(sender) {
    await new Promise((resolve) => {
      this.#check = () => this.seats.every(({ view }) => view.seq >= sender.view.seq) && resolve();
      this.#check();
    });
  }
}

export class RelayTable {
  onPush = () => {};
  #sockets;
  #message;
  #turn = 0;
  #missing = 0;
  #done = () => {};

  static async open(url, number, messageSize) {
    const table = new RelayTable();
    table.#message = "x".repeat(messageSize);
    table.#sockets = Array.from({ length: SEATS }, () =>
      new WebSocket(`${url}/${number}`).on("message", (bytes) => {
        table.onPush(bytes.length);
        if (--table.#missing === 0) table.#done();
      }),
    );
    await Promise.all(table.#sockets.map((socket) => once(socket, "open")));
    return table;
  }

  async move(seen = () => {}) {
    this.#missing = SEATS;
    this.#sockets[this.#turn++ % SEATS].send(this.#message);
    await new Promise((resolve) => (this.#done = resolve));
    seen();
  }

  close() {
    for (const socket of this.#sockets) socket.terminate();
  }
}

export async function openMany(count, open) {
  const tables = [];
  let next = 0;
  async function work() {
    while (next < count) tables.push(await open(next++));
  }
  await Promise.all(Array.from({ length: OPENED_AT_ONCE }, work));
  return tables;
}

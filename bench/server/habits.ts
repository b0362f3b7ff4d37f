// The worst that the people at one table can do within the rules. Each habit starts, and returns how to sum it up.
import { once } from "node:events";
import { Agent, get } from "node:http";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { createTable, joinTable } from "../../src/client/api.ts";
import { RANKS } from "../../src/engine/cards.ts";
import { formatMove } from "../../src/engine/notation.ts";
import { EVERY_ANSWER } from "../../tests/fuzz/requests.ts";
import { helloFrame, requestFrame, socketUrl } from "../../tests/support/frames.ts";
import { valueOf } from "../../tests/support/site.ts";
import { whole } from "./markdown.ts";
import { Seat } from "./seat.ts";

const AT_ONCE = 2000;
const LONG_ROUND_MOVES = 2300;

const everyRank = (value) => Object.fromEntries(RANKS.map((rank) => [rank, value]));
/** Every card fits and names a suit, and a hand of 15 from two packs has thousands of sets. */
const MANY_MOVES = {
  preset: null,
  attacks: {},
  effects: everyRank("suit"),
  suitCardWild: true,
  jokers: false,
  packs: 2,
  handSize: 15,
  sets: true,
  specialFinish: 10,
  callPenalty: 0,
};
/** The same, with a few cards that make bots choose, and that send every seat a new hand. */
const DEAREST = {
  ...MANY_MOVES,
  effects: { ...MANY_MOVES.effects, 2: "pass-card", 3: "rotate", 4: "show-all", 5: "others-draw", 6: "shed" },
  drawUntilFit: true,
  afterDraw: "may-play",
  scoring: "holder-pays",
};

async function openTable(url, rules, settings = {}) {
  const { table, token } = valueOf(await createTable(url, { name: "Host", settings: { rules, ...settings } }));
  return { table, token, host: await new Seat(url, table, token).ready };
}

/** Runs `count` loops of the work for ever. A failure only ends that turn. */
function repeat(count, work) {
  for (let n = 0; n < count; n++) {
    void (async () => {
      for (;;) await work(n).catch(() => sleep(10));
    })();
  }
}

/** A socket that reads without parsing, and counts the bytes. */
async function watcher(url, { table, token }, received = {}) {
  const socket = new WebSocket(socketUrl(url, table)).on("error", () => {});
  socket.on("message", (bytes) => (received.bytes += bytes.length));
  await once(socket, "open");
  socket.send(helloFrame({ token }));
  await new Promise((resolve) => socket.on("message", resolve).on("close", resolve));
  return socket;
}

const agent = new Agent({ keepAlive: true });

async function download(url, token, received) {
  const [response] = await once(
    get(url, { agent, headers: token && { authorization: `Bearer ${token}` } }),
    "response",
  );
  await once(
    response.on("data", (bytes) => (received.bytes += bytes.length)),
    "end",
  );
}

const megabytes = ({ bytes }, seconds) => `${(bytes / seconds / 1e6).toFixed(1)} MB/s`;

export const HABITS = {
  async "2,000 requests at once each second, on a socket and on an HTTP connection"(url) {
    const { table, token } = await openTable(url, "classic");
    let cut = 0;
    repeat(1, async () => {
      const socket = (await watcher(url, { table, token })).on("close", () => cut++);
      for (let id = 0; id < AT_ONCE; id++) socket.send(requestFrame(id, '{"type":"ready"}'));
      const connection = connect(new URL(url).port, "127.0.0.1")
        .on("error", () => {})
        .on("close", () => cut++);
      connection.resume().write(`GET /api/tables/${table} HTTP/1.1\r\nHost: a\r\n\r\n`.repeat(AT_ONCE));
      await sleep(1000);
    });
    return () => `cut off ${cut} times`;
  },

  async "190 sockets that each send all that one may"(url) {
    const { table, token } = await openTable(url, "classic");
    let sent = 0;
    repeat(190, async (n) => {
      await sleep(5 * n);
      const socket = await watcher(url, { table, token });
      for (; socket.readyState === WebSocket.OPEN; await sleep(100)) {
        for (let id = 0; id < 19; id++, sent++) socket.send(requestFrame(id, '{"type":"start"}'));
      }
    });
    await sleep(1000);
    sent = 0;
    return (seconds) => `${whole(sent / seconds)} messages/s in`;
  },

  async "three experts with no pause under the dearest rules, and 100 watchers"(url) {
    const { table, host } = await openTable(url, DEAREST, { paceMs: 0 });
    await host.request({ type: "stand" });
    for (let bots = 0; bots < 3; bots++) await host.request({ type: "add-bot", level: "expert" });
    for (let n = 0; n < 99; n++) await watcher(url, { table });
    const { seq } = host.view;
    repeat(1, () => (host.view.status === "playing" ? sleep(20) : host.request({ type: "start" })));
    return (seconds) => `${whole((host.view.seq - seq) / seconds)} moves/s`;
  },

  async "a round of 2,300 moves under the largest rules: 500 polls, 180 sockets (20 not reading), reconnects, changes"(
    url,
  ) {
    const { table, token, host } = await openTable(url, {
      ...MANY_MOVES,
      effects: { ...MANY_MOVES.effects, 4: "show-all" },
      answers: EVERY_ANSWER,
    });
    const guest = await new Seat(url, table, valueOf(await joinTable(url, table, "Guest")).token).ready;
    await host.request({ type: "start" });
    // They play one card at a time, and draw before they could go out.
    async function move() {
      const mover = [host, guest].find(
        ({ view }) => view.round.legal.length > 0 && view.seq === Math.max(host.view.seq, guest.view.seq),
      );
      if (mover === undefined) return sleep(1);
      const { hand, legal } = mover.view.round;
      const wanted =
        hand.length > 15 ? legal.find(({ cards }) => cards?.length === 1) : legal.find(({ cards }) => !cards);
      return mover.move(formatMove(wanted ?? legal[0]));
    }
    while (host.view.round.moves < LONG_ROUND_MOVES) await move();

    const received = { bytes: 0 };
    const path = `${url}/api/tables/${table}`;
    const tokenOf = (n) => (n % 2 === 0 ? token : undefined);
    const sockets = await Promise.all(
      Array.from({ length: 180 }, (_, n) => watcher(url, { table, token: n < 90 ? undefined : token }, received)),
    );
    for (const socket of sockets.slice(0, 20)) socket.pause();
    repeat(1, () => move().then(() => sleep(40)));
    repeat(1, () =>
      host.request({ type: "configure", settings: { paceMs: host.view.seq % 10_000 } }).then(() => sleep(200)),
    );
    repeat(500, (n) => download(`${path}?after=${host.view.seq}`, tokenOf(n), received));
    repeat(5, async () => (await watcher(url, { table, token }, received)).terminate());
    received.bytes = 0;
    return (seconds) => megabytes(received, seconds);
  },
};

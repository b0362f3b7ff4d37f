import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { createClock } from "@sinonjs/fake-timers";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { Connection } from "../../src/client/connection.ts";
import { RANKS } from "../../src/engine/cards.ts";
import { formatMove } from "../../src/engine/notation.ts";
import { createLog } from "../../src/server/monitoring.ts";
import { startServer } from "../../src/server/server.ts";
import { openStore } from "../../src/server/storage/store.ts";
import { sendMove } from "../../src/table/session.ts";
import { scratchFolder } from "../support/cli.ts";
import { helloFrame, socketUrl } from "../support/frames.ts";

export const everyRank = (value) => Object.fromEntries(RANKS.map((rank) => [rank, value]));

/** Every card fits and names a suit, so a test knows how a round will go whatever the deal. */
export const ALL_WILD = {
  preset: null,
  attacks: {},
  effects: everyRank("suit"),
  suitCardWild: true,
  jokers: false,
  handSize: 3,
  callPenalty: 2,
  afterDraw: "turn-ends",
};

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

/** A clock that moves only when told to, and lets the stores that it `watches` finish between its steps. */
export function testClock() {
  const fake = createClock(1_700_000_000_000);
  let busy = 0;

  function watches(target) {
    return new Proxy(target, {
      get(_, name) {
        const value = target[name];
        if (["leases", "codes", "listings", "uptime"].includes(name)) return watches(value);
        if (typeof value !== "function") return value;
        return (...args) => {
          const result = target[name](...args);
          if (!(result instanceof Promise)) return name === "journal" ? watches(result) : result;
          busy++;
          return result.finally(() => busy--);
        };
      },
    });
  }

  async function settle() {
    do await (busy > 0 ? sleep(1) : setImmediate());
    while (busy > 0);
  }

  return {
    now: () => fake.now,
    at(time, callback) {
      const timer = fake.setTimeout(callback, Math.max(0, time - fake.now));
      return () => fake.clearTimeout(timer);
    },
    watches,
    async advance(ms) {
      for (let left = ms; left > 0; left -= 500) {
        await settle();
        fake.tick(Math.min(left, 500));
      }
      await settle();
    },
    /** Sets the time, as an administrator would. Timers still fire after the delay that they were given. */
    step: (ms) => fake.setSystemTime(fake.now + ms),
    /** As after a long sleep: each timer that is due fires once. */
    async jump(ms) {
      await settle();
      fake.jump(ms);
      await settle();
    },
  };
}

/** Calls to a server at this address; sockets are closed when the test ends. */
export function clientOf(url) {
  const site = {
    url,
    /** A call with a body is a POST. */
    async http(path, { body, token, headers } = {}) {
      const response = await fetch(`${url}${path}`, {
        method: body === undefined ? "GET" : "POST",
        headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }), ...headers },
        body: typeof body === "string" ? body : JSON.stringify(body),
      });
      const text = await response.text();
      const isJson = response.headers.get("content-type")?.includes("json");
      return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : text };
    },

    /** Someone who plays over HTTP; without a token, a passer-by. */
    as({ table, token, player }) {
      const path = `/api/tables/${table}`;
      let moves = 0;
      const person = {
        table,
        token,
        player,
        get: (rest = "") => site.http(`${path}${rest}`, { token }),
        view: async () => (await person.get()).body,
        post: (route, body = {}) => site.http(`${path}/${route}`, { body, token }),
        ask: (type, fields) => person.post("requests", { type, ...fields }),
        move: async (move, fields) =>
          person.post("moves", { move, seq: (await person.view()).seq, id: `${url} ${moves++}`, ...fields }),
      };
      return person;
    },

    async host(settings = {}, name = "Mina") {
      const { status, body } = await site.http("/api/tables", { body: { name, settings } });
      expect(status, body.message).toBe(201);
      return site.as(body);
    },

    async join({ table }, name) {
      const { status, body } = await site.http(`/api/tables/${table}/seats`, { body: { name } });
      expect(status, body.message).toBe(201);
      return site.as(body);
    },

    /** A host and guests, in seat order. */
    async people(count, settings) {
      const people = [await site.host(settings)];
      while (people.length < count) people.push(await site.join(people[0], `Guest ${people.length}`));
      return people;
    },

    async connect({ table, token }, options) {
      const connection = new Connection({ base: url, table, token, ...options });
      onTestFinished(() => connection.close());
      if ((await connection.ready()) && token) await eventually(() => expect(connection.view().nonce).not.toBe(""));
      return connection;
    },

    /**
     * A bare socket, once the server has answered its hello with `first`, or refused it. `frames` is everything that it
     * has received, and each message is an event too, such as "got patch".
     */
    async socket({ table, token, build, protocol }, options) {
      const socket = new WebSocket(socketUrl(url, table), options).on("error", () => {});
      onTestFinished(() => socket.terminate());
      const [frames, answers] = [[], new Map()];
      socket.on("open", () => socket.send(helloFrame({ token, build, ...(protocol !== undefined && { protocol }) })));
      socket.on("message", (bytes) => {
        frames.push(String(bytes));
        const message = JSON.parse(bytes);
        if (message.type === "answer") answers.get(message.id)?.(message.outcome);
        socket.emit(`got ${message.type}`, message);
      });
      const closed = new Promise((resolve) => socket.on("close", () => resolve(null)));
      const bye = new Promise((resolve) => socket.on("got bye", resolve));
      const first = await Promise.race([new Promise((resolve) => socket.on("got state", resolve)), bye, closed]);
      const say = (message) => socket.send(JSON.stringify(message));
      const ask = (request) =>
        new Promise((resolve) => say({ type: "request", id: answers.set(answers.size, resolve).size - 1, request }));
      return Object.assign(socket, { frames, first, connected: first?.type === "state", bye, closed, say, ask });
    },
  };
  return site;
}

/** A real server on a real database, in this process and on a test clock. It is closed when the test ends. */
export async function startSite({ clock = testClock(), data = scratchFolder(), database, wrap, ...options } = {}) {
  const store = await openStore({ data, database });
  const logged = [];
  const server = await startServer({
    host: "127.0.0.1",
    port: 0,
    metrics: { host: "127.0.0.1", port: 0 },
    store: clock.watches(wrap ? wrap(store) : store),
    log: createLog("debug", { write: (line) => logged.push(line) }),
    clock,
    ...options,
  });
  let closed;
  const close = () => (closed ??= server.close().then(() => store.close()));
  onTestFinished(close);
  return Object.assign(clientOf(`http://127.0.0.1:${server.port}`), {
    server,
    store,
    clock,
    data,
    logged,
    close,
    async metric(name) {
      const text = await (await fetch(`http://127.0.0.1:${server.metricsPort}/metrics`)).text();
      return Number(
        text
          .split("\n")
          .find((line) => line.startsWith(`onecard_${name} `))
          ?.split(" ")[1] ?? 0,
      );
    },
    /** Lets time pass until the check holds; bots think in real time meanwhile. */
    passUntil: (check) => eventually(() => clock.advance(500).then(check)),
  });
}

/** A dealt table whose people all have sockets, and are present through those alone. */
export async function dealtTable(site, count, settings) {
  const people = await site.people(count, settings);
  const seats = await Promise.all(people.map((person) => site.connect(person)));
  await site.clock.jump(62_000);
  expect(await seats[0].send({ type: "start" })).toEqual({ ok: true });
  await inStep(seats);
  return { people, seats };
}

/** Waits until all these connections have seen the latest change that any of them has. */
export async function inStep(connections) {
  const seq = () => Math.max(...connections.map((connection) => connection.confirmed().seq));
  for (const connection of connections) await until(connection, () => connection.confirmed().seq >= seq());
}

export function until(connection, condition) {
  return new Promise((resolve) => {
    const look = () => condition(connection.view()) && (unsubscribe(), resolve(connection.view()));
    const unsubscribe = connection.subscribe(look);
    look();
  });
}

/** The first play that fits, or else a draw or a pass. */
export function firstMove({ legal }) {
  const moves = legal.map((move) => (typeof move === "string" ? move : formatMove(move)));
  return moves.find((move) => move !== "draw" && move !== "pass") ?? moves[0];
}

export async function playTurn(seats, move) {
  const mover = seats.find((seat) => seat.view().round.legal.length > 0);
  expect(await sendMove(mover, move ?? firstMove(mover.view().round))).toEqual({ ok: true });
  await inStep(seats);
}

/** Plays, and deals again if need be, until the view of the seat on turn meets the condition. Returns that seat. */
export async function playUntil(seats, condition) {
  for (;;) {
    const { round } = seats[0].view();
    if (condition(seats[round.turn].view())) return seats[round.turn];
    if (round.places === null) await playTurn(seats);
    else await seats[0].send({ type: "start" }).then(() => inStep(seats));
  }
}

export const isOver = ({ status }) => status === "over";
export const playerIn = (view, id) => view.players.find((player) => player.id === id);

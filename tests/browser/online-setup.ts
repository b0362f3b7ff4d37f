// Several people at once, and online tables set up to order.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTable, joinTable } from "../../src/client/api.ts";
import { Connection } from "../../src/client/connection.ts";
import { RANKS } from "../../src/engine/cards.ts";
import { sendMove } from "../../src/table/session.ts";
import { scratchFolder, serve } from "../support/cli.ts";
import { valueOf } from "../support/site.ts";
import { expect, test as base, PHONE } from "./fixtures.ts";
import { store } from "./local-page.ts";
import { OnlinePage } from "./online-page.ts";

/** Every card fits and names a suit, and nobody attacks: any deal plays out the same way. */
export const ALL_WILD = {
  preset: null,
  attacks: {},
  effects: Object.fromEntries(RANKS.map((rank) => [rank, "suit"])),
  suitCardWild: true,
  jokers: false,
};

/** For `ownServer`: someone is away after a second, and may be marked idle after two. */
export const IMPATIENT = { args: ["--away-seconds", "1", "--presence-seconds", "1", "--sweep-ms", "100"] };

/** The server by a name, on plain http, as on a home network. */
export const siteOf = (server) => `http://onecard.test:${server.port}`;

async function connect(server, admission) {
  const line = new Connection({ base: server.url, ...admission });
  await line.ready();
  await expect.poll(() => line.view().nonce, { intervals: [5] }).not.toBe("");
  return Object.assign(line, { admission, link: `${siteOf(server)}/#/t/${admission.table}` });
}

/** The environment for a process whose deals come from a seed, and a way to give it another. */
export function seeded(seed) {
  const file = join(scratchFolder(), "seed");
  const reseed = (text) => writeFileSync(file, `${process.env.DEAL_SEED ?? ""}${text}`);
  reseed(seed);
  const preload = new URL("seeded-deals.js", import.meta.url).href;
  return { env: { DEAL_SEED_FILE: file, NODE_OPTIONS: `--import ${preload}` }, reseed };
}

/** A deal takes each player's nonce too. Those are the only 16 random bytes that a client asks for. */
export function fixNonces(byte) {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => (bytes.length === 16 ? bytes.fill(byte) : random(bytes));
}

fixNonces(0);

/** A test's deals follow from its title, and from the variable DEAL_SEED if that is set. */
export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, provide) => {
      const { env, reseed } = seeded("");
      const server = await serve({ env });
      await provide({ ...server, reseed });
      await server.stop("SIGKILL");
    },
    { scope: "worker" },
  ],
  seed: [
    ({ server }, provide, { title }) => {
      server.reseed(title);
      return provide(title);
    },
    { auto: true },
  ],
  page: async ({ page }, provide) => {
    await page.addInitScript(fixNonces, 0);
    await provide(page);
  },

  /** Opens a browser of its own for someone. With a scripted player, it holds that player's token and opens the table. */
  person: async ({ browser }, provide) => {
    const contexts = [];
    const errors = [];
    await provide(async ({ as = undefined, prepare = undefined, ...options } = {}) => {
      const context = await browser.newContext({ viewport: PHONE, reducedMotion: "reduce", ...options });
      contexts.push(context);
      // A scripted player and their page race to give the nonce, so those two give the same.
      await context.addInitScript(fixNonces, as === undefined ? contexts.length : 0);
      context.on("weberror", (failure) => errors.push(failure.error().message));
      context.on("console", (line) => line.text().includes("Content Security Policy") && errors.push(line.text()));
      const person = new OnlinePage(await context.newPage());
      await prepare?.(person.page);
      if (as === undefined) return person;
      await store(person.page, { tables: [{ base: new URL(as.link).origin, ...as.admission }] });
      await person.page.goto(as.link);
      await expect(person.page.locator(".menu-button")).toBeVisible();
      return person;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  /** Makes a table of scripted players, the host first. `deal` starts it; as a function, it says which deal will do. */
  tableOf: async ({ server: usual }, provide) => {
    const lines = [];
    const tableOf = async (names, { settings = {}, deal = false, server = usual } = {}) => {
      const [name, ...guests] = names;
      const admissions = [valueOf(await createTable(server.url, { name, settings: { paceMs: 0, ...settings } }))];
      for (const guest of guests) admissions.push(valueOf(await joinTable(server.url, admissions[0].table, guest)));
      const players = await Promise.all(admissions.map((admission) => connect(server, admission)));
      lines.push(...players);
      if (!deal) return players;
      await players[0].send({ type: "start" });
      // The host hears of the deal a moment before the guests.
      await expect.poll(() => players.every((player) => player.view().round !== null), { intervals: [5] }).toBe(true);
      return deal === true || deal(players[0].view().round) ? players : tableOf(names, { settings, deal, server });
    };
    await provide(tableOf);
    for (const line of lines) line.close();
  },

  /** Starts a server for this test alone. */
  ownServer: async ({ seed }, provide) => {
    const servers = [];
    await provide(async (options) => {
      servers.push(await serve({ ...options, env: seeded(`${seed}:${servers.length}`).env }));
      return servers.at(-1);
    });
    await Promise.all(servers.map((server) => server.stop("SIGKILL")));
  },
});

/** Scripted players finish a round in which every card fits. */
export async function playOut(players) {
  while (players.some((player) => player.view().status === "playing")) {
    const mover = players.find((player) => player.view().round.legal.length > 0);
    if (mover)
      await sendMove(
        mover,
        mover.view().round.legal.find(({ type }) => type === "play"),
      );
    else await new Promise(setImmediate);
  }
}

/** Stands between a page and the server, to hold back, change or cut what goes over its socket. */
export function wire() {
  let held = null;
  let sockets = [];
  const control = {
    rewrite: (message) => message,
    down: false,
    deaf: false,
    prepare: (page) =>
      page.routeWebSocket(/\/socket$/, (own) => {
        if (control.down) return void own.close();
        const server = own.connectToServer();
        const send = (message) => server.send(control.rewrite(message));
        own.onMessage((message) => (held ? held.push(() => send(message)) : send(message)));
        server.onMessage((message) => control.deaf || own.send(message));
        sockets.push(own, server);
      }),
    hold: () => (held = []),
    release() {
      for (const send of held) send();
      held = null;
    },
    async cut() {
      control.down = true;
      await Promise.all(sockets.map((socket) => socket.close()));
      sockets = [];
    },
  };
  return control;
}

export { expect };

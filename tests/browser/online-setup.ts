// Several people at once, and online tables set up to order.
import { createTable, joinTable } from "../../src/client/api.ts";
import { Connection } from "../../src/client/connection.ts";
import { RANKS } from "../../src/engine/cards.ts";
import { serve } from "../support/cli.ts";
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

/** The server by a name, on plain http, as on a home network. */
export const siteOf = (server) => `http://onecard.test:${server.port}`;

function valueOf(answer) {
  if (!answer.ok) throw new Error(answer.message);
  return answer.value;
}

async function connect(server, admission) {
  const line = new Connection({ base: server.url, ...admission });
  await line.ready();
  return Object.assign(line, { admission, link: `${siteOf(server)}/#/t/${admission.table}` });
}

export const test = base.extend({
  /** Opens a browser of its own for someone. With a scripted player, it holds that player's token and opens the table. */
  person: async ({ browser }, provide) => {
    const contexts = [];
    const errors = [];
    await provide(async ({ as = undefined, prepare = undefined, ...options } = {}) => {
      const context = await browser.newContext({ viewport: PHONE, reducedMotion: "reduce", ...options });
      contexts.push(context);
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
      return deal === true || deal(players[0].view().round) ? players : tableOf(names, { settings, deal, server });
    };
    await provide(tableOf);
    for (const line of lines) line.close();
  },

  /** Starts a server for this test alone. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  ownServer: async ({}, provide) => {
    const servers = [];
    await provide(async (options) => servers[servers.push(await serve(options)) - 1]);
    await Promise.all(servers.map((server) => server.stop("SIGKILL")));
  },
});

/** Stands between a page and the server, to hold back, change or cut what goes over its socket. */
export function wire() {
  let held = null;
  let sockets = [];
  const control = {
    rewrite: (message) => message,
    down: false,
    deaf: false,
    prepare: (page) =>
      page.routeWebSocket(/socket\.io/, (own) => {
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

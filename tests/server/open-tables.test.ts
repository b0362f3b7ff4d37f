import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serve } from "../support/cli.ts";
import { hasPostgres, startPostgres } from "../support/postgres.ts";
import { clientOf, startSite, testClock } from "./harness.ts";

const listOn = async (site) => (await site.http("/api/open-tables")).body;
const idsOn = async (site) => (await listOn(site)).map(({ table }) => table);

async function joinAny(site, body = {}) {
  const answer = await site.http("/api/open-tables/seats", { body: { name: "Aino", ...body } });
  expect(answer.status, answer.body.message).toBe(201);
  return site.as(answer.body);
}

async function listed(site, settings) {
  const host = await site.host(settings);
  expect((await host.ask("list", { listed: true })).status).toBe(200);
  return host;
}

test("a server lists nothing unless its owner says so", async () => {
  const site = await startSite();
  const refusals = [
    await (await site.host()).ask("list", { listed: true }),
    await site.http("/api/tables", { body: { name: "Mina", listed: true } }),
    await site.http("/api/open-tables/seats", { body: { name: "Mina" } }),
  ];
  for (const { status, body } of refusals) expect([status, body.error]).toEqual([403, "no-open-tables"]);
  expect(await listOn(site)).toEqual([]);
});

test.each([
  [[], "off"],
  [["--lan"], "household"],
  [["--lan", "--trust-proxy"], "public"],
  [["--lan", "--public-url", "https://cards.example.org"], "public"],
  [["--lan", "--open-tables", "off"], "off"],
  [["--open-tables", "public"], "public"],
])("onecard serve %j has open tables: %s", async (args, openTables) => {
  const server = await serve({ args: [...args, "--host", "127.0.0.1"] });
  const { body } = await clientOf(server.url).http("/api/server");
  await server.stop();
  expect(body.openTables).toBe(openTables);
});

describe("in a household", () => {
  const household = (options) => startSite({ openTables: "household", ...options });

  test("a listed table shows with its game and free seats, and keeps its names and chat", async () => {
    const site = await household();
    await site.host();
    const host = await listed(site, { rules: { preset: "prsi", handSize: 6, packs: 1 }, rulesName: "Babička" });
    await host.post("bots");
    const guest = await site.join(host, "Joost");
    await site.clock.advance(1000);
    expect(await listOn(site)).toEqual([
      {
        table: host.table,
        host: "Mina",
        preset: "prsi",
        houseRules: true,
        rulesName: "Babička",
        playing: false,
        players: [
          { name: "Mina", bot: null },
          { name: "Mandu", bot: "normal" },
          { name: "Joost", bot: null },
        ],
        // 32 cards deal six each to five, and a bot gives way.
        freeSeats: 3,
      },
    ]);
    expect((await guest.ask("say", { text: "Hoi" })).status).toBe(200);
    expect((await guest.ask("list", { listed: false })).body.error).toBe("not-host");
  });

  test.each([
    ["unlisted", (host) => host.ask("list", { listed: false })],
    ["locked", (host) => host.ask("lock", { locked: true })],
    ["left", (host) => host.ask("leave")],
    ["full", (host, site) => Promise.all(Array.from({ length: 9 }, () => site.join(host, "Joost")))],
    ["deserted", (_, site) => site.clock.advance(63_000)],
  ])("a table that is %s leaves the list, and nobody is sent there", async (_, change) => {
    const site = await household();
    const host = await listed(site);
    expect(await idsOn(site)).toEqual([host.table]);
    await change(host, site);
    await site.clock.advance(1000);
    expect(await idsOn(site)).toEqual([]);
    expect((await joinAny(site)).table).not.toBe(host.table);
  });

  test("a table stays listed for as long as someone waits there, also through a restart", async () => {
    const site = await household();
    const host = await listed(site);
    await site.connect(host);
    await site.clock.advance(90_000);
    expect(await idsOn(site)).toEqual([host.table]);
    await site.close();
    const restarted = await household({ data: site.data, clock: site.clock });
    expect(await idsOn(restarted)).toEqual([host.table]);

    // Its names were typed, so strangers must not see it.
    await restarted.close();
    expect(await idsOn(await startSite({ openTables: "public", data: site.data, clock: site.clock }))).toEqual([]);
  });

  test("people who join any table at the same moment find each other", async () => {
    const site = await household();
    const people = await Promise.all([1, 2, 3].map(() => joinAny(site, { rules: "pesten" })));
    expect(new Set(people.map(({ table }) => table)).size).toBe(1);
    const view = await people[0].view();
    expect([view.listed, view.seating.length, view.settings.ruleSet]).toEqual([true, 4, { preset: "pesten" }]);
    for (const person of people) expect((await person.view()).hand).not.toBe("");
  });

  test("a waiting table is taken before one in play, and one with no hand to take over is passed by", async () => {
    const site = await household();
    const playing = await listed(site);
    await site.join(playing, "Joost");
    await playing.post("start");
    const waiting = await listed(site);
    expect((await joinAny(site)).table).toBe(waiting.table);

    const late = await joinAny(site, { avoid: [waiting.table] });
    expect(late.table).not.toBe(playing.table);
    expect((await late.view()).hand).not.toBe("");
  });

  test("a password is needed to open a table, but not to join one", async () => {
    const site = await household({ password: "sesame" });
    expect((await site.http("/api/open-tables/seats", { body: { name: "Aino" } })).body.error).toBe("wrong-password");
    const { table } = await joinAny(site, { password: "sesame" });
    expect((await joinAny(site)).table).toBe(table);
  });
});

describe("on a public server", () => {
  test("listing takes away all that people typed, and it never comes back", async () => {
    const site = await startSite({ openTables: "public" });
    const host = await site.host({ rules: "pesten", rulesName: "typed rules" }, "typed host");
    const [guest, removed] = [await site.join(host, "typed guest"), await site.join(host, "typed other")];
    await host.ask("remove", { player: removed.player });
    await guest.ask("say", { text: "typed line" });
    await host.ask("list", { listed: true });
    const stranger = await joinAny(site, { name: "typed stranger" });
    const list = await listOn(site);

    await host.ask("list", { listed: false });
    await host.ask("configure", { settings: { rules: "korean", rulesName: "typed again" } });
    const refusals = [
      await stranger.ask("say", { text: "typed" }),
      await guest.ask("rename", { name: "typed" }),
      await host.ask("configure", { settings: { turnSeconds: 0 } }),
      await host.ask("configure", { settings: { turnSeconds: 600 } }),
    ];
    for (const { status, body } of refusals) expect([status, body.error]).toEqual([403, "public-table"]);
    expect((await stranger.ask("react", { reaction: "clap" })).status).toBe(200);

    const view = (await host.post("start")).body;
    expect(JSON.stringify([view, list])).not.toContain("typed");
    expect(new Set(view.players.map(({ name }) => name)).size).toBe(3);
    expect([view.isPublic, view.deadline]).toEqual([true, site.clock.now() + 30_000]);
    expect((await host.ask("list", { listed: true })).body.listed).toBe(true);
  });

  test("a table whose records hold typed names can't be listed, and an unlisted one keeps its chat", async () => {
    const site = await startSite({ openTables: "public" });
    const [host] = await site.people(2);
    await host.post("start");
    expect((await host.ask("list", { listed: true })).body.error).toBe("already-dealt");
    expect((await host.ask("say", { text: "Hello" })).status).toBe(200);
    expect(await listOn(site)).toEqual([]);
  });
});

describe.skipIf(!hasPostgres())("two nodes on PostgreSQL", () => {
  let postgres;
  beforeAll(async () => (postgres = await startPostgres()));
  afterAll(() => postgres?.stop());

  test("share one list", async () => {
    const shared = { database: await postgres.createDatabase(), clock: testClock(), openTables: "public" };
    const [a, b] = await Promise.all([startSite(shared), startSite(shared)]);
    const host = await joinAny(a);
    expect((await joinAny(b)).table).toBe(host.table);
    await shared.clock.advance(20_000);
    expect(await listOn(b)).toMatchObject([{ table: host.table, freeSeats: 8 }]);
    await host.ask("list", { listed: false });
    await shared.clock.advance(1000);
    expect(await listOn(b)).toEqual([]);
  });
});

import { describe, expect, onTestFinished, test } from "vitest";
import { onecard, scratchFolder, serve } from "../support/cli.ts";
import { isRunning } from "../support/processes.ts";
import { sharingEnvironment, TUNNEL_URL } from "../support/share.ts";

const PATIENT = { timeout: 30_000 };

async function shared({ fault = "", args = [] } = {}) {
  const standIns = sharingEnvironment(fault);
  const server = await serve({ args: ["--share", ...args], env: standIns.env });
  onTestFinished(() => server.stop());
  await expect.poll(fault ? standIns.tunnel : standIns.opened, PATIENT).toBeTruthy();
  return { ...standIns, server, says: (text) => expect.poll(server.output, PATIENT).toContain(text) };
}

describe.skipIf(process.platform === "win32")("serve --share", () => {
  test("links use the tunnel's address, and only the host makes tables", async () => {
    const { server, tunnel, opened, says } = await shared({ args: ["--guesses-per-minute", "2"] });
    await says(`For friends it is at ${TUNNEL_URL}\n`);
    expect(tunnel()).toMatchObject({ positionals: ["tunnel"], url: server.url });
    const [page, password] = opened().split("?make=");
    expect(page).toBe(`${server.url}/#/friends`);

    const make = (from, body) =>
      fetch(`${server.url}/api/tables`, {
        method: "POST",
        headers: { "content-type": "application/json", "x-forwarded-for": from },
        body: JSON.stringify({ name: "Mina", ...body }),
      });
    const statuses = [];
    for (let guess = 0; guess < 3; guess++) statuses.push((await make("203.0.113.9", {})).status);
    expect(statuses).toEqual([403, 403, 429]);
    // The stranger's guesses don't count against others who come through the tunnel.
    const { link, table } = await (await make("203.0.113.10", { password })).json();
    expect(link).toBe(`${TUNNEL_URL}/#/t/${table}`);
  });

  test("the host is told when the tunnel drops, returns and ends, and the server stays", async () => {
    const { server, tunnel, says } = await shared();
    process.kill(tunnel().pid, "SIGUSR2");
    await says("The tunnel has dropped, so friends can't reach the table.");
    process.kill(tunnel().pid, "SIGUSR2");
    await says("The tunnel is back");
    process.kill(tunnel().pid, "SIGKILL");
    await says(`${TUNNEL_URL} no longer works`);
    await expect.poll(async () => (await (await fetch(`${server.url}/api/server`)).json()).publicUrl).toBe(null);
  });

  test("a tunnel that Cloudflare has deleted is given up", async () => {
    const { tunnel, says } = await shared();
    process.kill(tunnel().pid, "SIGHUP");
    await says(`${TUNNEL_URL} no longer works. Cloudflare has deleted it`);
    expect(isRunning(tunnel().pid)).toBe(false);
  });

  test.each([
    ["SIGINT", ""],
    ["SIGHUP", ""],
    ["SIGTERM", "silent"],
  ])("%s ends the tunnel too, without a word (%s)", async (signal, fault) => {
    const { server, tunnel } = await shared({ fault });
    expect(await server.stop(signal)).toBe(0);
    expect(isRunning(tunnel().pid)).toBe(false);
    expect(server.output()).not.toMatch(/dropped|No tunnel/);
  });

  test.each([
    ["is missing", () => ({ PATH: scratchFolder() }), /Install it .*github.com\/cloudflare\/cloudflared/],
    ["is offline", () => sharingEnvironment("offline").env, /No tunnel could be made.*code 1.*no such host/],
    ["gets an address but no connection", () => sharingEnvironment("blocked").env, /No tunnel could be made/],
  ])("a cloudflared that %s is a clear error", async (_, env, cause) => {
    const run = await onecard(["serve", "--share", "--port", "0", "--data", scratchFolder()], { env: env() });
    expect(run).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
    expect(run.stdout).not.toContain("trycloudflare");
  });
});

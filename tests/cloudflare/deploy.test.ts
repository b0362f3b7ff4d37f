// `npm run deploy` with the real wrangler, against a stand-in for Cloudflare's API on loopback.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { hasWorkerd } from "../support/workerd.ts";

const ADDRESS = "https://onecard.family.workers.dev";

async function startApi() {
  const account = { uploads: [], secrets: {} };
  const script = () => ({ id: "onecard", tag: "tag", migration_tag: "v1", last_deployed_from: "wrangler" });
  function resultOf(route, body) {
    if (route === "PUT scripts/onecard" || route === "POST scripts/onecard/versions") {
      account.uploads.push(JSON.parse(/name="metadata"\r\n\r\n(.*)/.exec(body)[1]));
      return { ...script(), startup_time_ms: 1, resources: { script: {} } };
    }
    if (route === "PUT scripts/onecard/secrets") account.secrets[JSON.parse(body).name] = JSON.parse(body).text;
    const exists = account.uploads.length > 0;
    return {
      "GET scripts": exists ? [script()] : [],
      "GET services/onecard": exists ? { default_environment: { script: script() } } : undefined,
      "GET scripts/onecard/deployments": { deployments: [] },
      "GET scripts/onecard/settings": { bindings: [] },
      "GET scripts/onecard/secrets": Object.keys(account.secrets).map((name) => ({ name, type: "secret_text" })),
      "PUT scripts/onecard/secrets": {},
      "POST scripts/onecard/assets-upload-session": { jwt: "done", buckets: [] },
      "POST scripts/onecard/deployments": {},
      "PATCH scripts/onecard/script-settings": {},
      "GET subdomain": { subdomain: "family" },
      "GET scripts/onecard/subdomain": { enabled: exists, previews_enabled: false },
      "POST scripts/onecard/subdomain": { enabled: true, previews_enabled: false },
    }[route];
  }
  const server = createServer(async (request, response) => {
    const route = `${request.method} ${request.url.replace(/^.*?\/workers\/|\?.*/g, "")}`;
    const result = resultOf(route, await text(request));
    const errors = result === undefined ? [{ code: 10090, message: `Not found: ${route}` }] : [];
    response.writeHead(result ? 200 : 404, { "content-type": "application/json" });
    response.end(JSON.stringify({ success: errors.length === 0, errors, messages: [], result }));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return { account, url: `http://127.0.0.1:${server.address().port}/client/v4` };
}

test.skipIf(!hasWorkerd())("the first deployment makes a password, and the next keeps it and the tables", async () => {
  const { account, url } = await startApi();
  const home = scratchFolder();
  // Nothing of the user's own account or proxy is passed on.
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    WRANGLER_CACHE_DIR: home,
    CLOUDFLARE_API_BASE_URL: url,
    CLOUDFLARE_API_TOKEN: "stand-in",
    CLOUDFLARE_ACCOUNT_ID: "stand-in",
  };
  const forgetAddress = () => rmSync(".cache/cloudflare/address", { force: true });
  forgetAddress();
  onTestFinished(forgetAddress);
  const deploy = async () =>
    (await promisify(execFile)(process.execPath, ["--import", "tsx", "deploy/main.ts"], { env })).stdout;

  const first = await deploy();
  const { ONECARD_PASSWORD: password } = account.secrets;
  expect(password).toMatch(/^[0-9a-f]{12}$/);
  expect(first).toMatch(new RegExp(`One Card is at ${ADDRESS}\n[^]*█[^]*${ADDRESS}/#/friends\\?make=${password}`));
  expect(account.uploads[0].migrations.steps).toEqual([{ new_sqlite_classes: ["Table", "Site"] }]);
  expect(readFileSync(".cache/cloudflare/assets/index.html", "utf8")).toContain(`content="${ADDRESS}/`);

  expect(await deploy()).toContain("its password are kept");
  expect(account.secrets).toEqual({ ONECARD_PASSWORD: password });
  const { migrations } = account.uploads.at(-1);
  expect(migrations).toBeUndefined();
});

// The site for Cloudflare, under its own runtime on loopback.
import { hasWorkerd, serveOnWorkerd } from "../support/workerd.ts";
import { store } from "./local-page.ts";
import { playTogether } from "./online-page.ts";
import { ALL_WILD, expect, test } from "./online-setup.ts";

const RULES = { ruleSet: { ...ALL_WILD, handSize: 3 }, rulesName: "Short" };

test("a family plays a match, through a kill and a used-up quota", async ({ person }) => {
  test.skip(!hasWorkerd());
  const options = { probed: true, env: { ONECARD_PASSWORD: "sesame" } };
  let site = await serveOnWorkerd(options);
  try {
    const mina = await person({ prepare: (page) => store(page, { setup: { rules: RULES, firstTo: 1 } }) });
    const joost = await person();
    await mina.page.goto(`${site.url}/#/friends?make=sesame`);
    await expect(mina.lobby).toBeVisible();
    await joost.join(`${site.url}/#/c/${await mina.code()}`, "Joost");
    await mina.start();
    await mina.playTurn();
    const both = [mina, joost];

    await site.stop();
    for (const player of both) await expect(player.banners).toContainText("Connection lost");
    site = await serveOnWorkerd({ ...options, port: site.port, data: site.data });
    for (const player of both) await expect(player.button("Menu (connected)")).toBeVisible();

    await site.probe({ exhaust: "rows written" });
    await joost.main.click();
    await expect(mina.banners).toContainText("used up its free plan");

    await site.probe({ exhaust: "volume of requests" });
    await joost.page.reload();
    await expect(joost.page.getByRole("alert")).toContainText("Nothing is lost");

    await site.probe({ exhaust: "" });
    for (const { page } of both) await page.reload();

    await playTogether(both);
    await expect(mina.next).toHaveText("Rematch");
  } finally {
    await site.stop();
  }
});

import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { chooseInstantMove } from "../../src/bots/instant.ts";
import { systemClock } from "../../src/table/runner.ts";
import { sendMove } from "../../src/table/session.ts";
import { startSite } from "../server/harness.ts";
import { needs } from "../support/needs.ts";
import { FIREFOX } from "./firefox.ts";
import { Player } from "./player.ts";
import { fixDeals, watchedSite } from "./watched-site.ts";
import { WEBKIT } from "./webkit.ts";

/** WebKit's window is no narrower. */
const PHONE = { width: 450, height: 760 };

/** Attacks, suits and the call all come up, and bankruptcy keeps a round short. */
const SHORT_RULES = { preset: "korean", handSize: 4, bankruptAt: 12 };

fixDeals();

for (const engine of [FIREFOX, WEBKIT]) {
  describe.runIf(needs(engine.name, engine.isInstalled))(
    `${engine.name}, with the features of ${engine.oldest.join(" ")}`,
    { timeout: 120_000 },
    () => {
      let browser, player, webRoot;
      beforeAll(async () => {
        webRoot = watchedSite(engine.oldest);
        browser = await engine.launch(PHONE);
        player = new Player(browser);
      });
      afterAll(() => browser?.close());

      /** Each server has a port of its own, so the page starts with empty storage. */
      async function visit(stored = {}) {
        const site = await startSite({ webRoot, clock: { ...systemClock, watches: (store) => store } });
        await browser.open(`${site.url}/healthz`);
        await browser.run(
          (values) => {
            for (const [key, data] of values)
              localStorage.setItem(`onecard:${key}`, JSON.stringify({ format: 1, data }));
          },
          Object.entries({ preferences: { language: "en", paceMs: 0 }, ...stored }),
        );
        return site;
      }

      test("plays a round against the expert, and opens its replay and the other screens", async () => {
        const site = await visit({
          setup: { bots: 1, level: "expert", rules: { ruleSet: SHORT_RULES, rulesName: "" } },
        });
        await browser.open(site.url);
        await player.tap(".home-play .button-primary");
        await player.playRound();
        await player.tap('.result a[href^="#/history/"]');
        await player.see(".replay-controls input");
        for (const [route, selector] of [
          ["/practice/skill", ".skill-level"],
          ["/backup", ".backup-contents"],
          ["/rules?preset=korean", ".rules-bar"],
          ["/learn", ".tutorial .hand-card"],
        ]) {
          await browser.run((hash) => (location.hash = hash), route);
          await player.see(selector);
        }
      });

      test("joins an online table, plays a round and chats", async () => {
        const site = await visit();
        const admission = await site.host({ rules: SHORT_RULES, paceMs: 0 });
        const host = await site.connect(admission);
        await browser.open(`${site.url}/#/t/${admission.table}`);
        await player.tap(".join-form .text-field");
        await browser.type("Aino");
        await player.tap(".join-form .button-primary");
        await player.see(".lobby .chat-button");
        await vi.waitUntil(() => host.view().players.every(({ away }) => !away));

        let answered = -1;
        host.subscribe(() => {
          const { round } = host.view();
          if (round === null || round.turn !== round.seat || round.places || round.history.length <= answered) return;
          answered = round.history.length;
          void sendMove(host, chooseInstantMove(round, { level: "greedy", seed: "" }));
        });
        await host.send({ type: "start" });
        await player.playRound();
        expect(host.view().round.places).toHaveLength(2);

        await player.tap(".chat-button");
        await player.tap(".chat-write .text-field");
        await browser.type("Kiitos");
        await player.tap(".chat-write .button-primary");
        await expect.poll(() => host.view().chat.at(-1)).toMatchObject({ name: "Aino", text: "Kiitos" });
        await player.see(".chat-log");
      });

      test("would fail on a newer feature, a rejected promise or a blocked script", async () => {
        await browser.open((await visit()).url);
        await player.see(".home-play");
        await browser.run(() => {
          setTimeout(() => Promise.try(String));
          setTimeout(() => Promise.reject(new Error("Nobody catches this.")));
          document.body.append(Object.assign(document.createElement("script"), { text: "0" }));
        });
        await expect.poll(() => player.errors(), { timeout: 15_000 }).toHaveLength(3);
        await expect(player.see(".home-play")).rejects.toThrow();
      });
    },
  );
}

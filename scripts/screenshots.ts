// Takes the pictures in docs/images: `npm run build`, then `npm run screenshots`.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import type { View } from "../src/engine/view.ts";
import { gameWhere, store } from "../tests/browser/local-page.ts";
import { serve } from "../tests/support/cli.ts";
import { launchOptions } from "./browser.js";

const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 1.5 };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** A big attack has come round to us, we hold a joker and other answers, and someone is nearly out. */
function lively({ seat, attack, hand, legal, sizes }: View): boolean {
  const answers = legal.filter((move) => move.type === "play").map(({ cards }) => cards[0]);
  const courts = hand.filter((card) => /^[JQK]/.test(card));
  return (
    seat === 0 &&
    (attack?.damage ?? 0) >= 5 &&
    answers.includes("XR") &&
    new Set(answers).size >= 3 &&
    courts.length >= 1 &&
    hand.length >= 5 &&
    hand.length <= 7 &&
    Math.min(...sizes) <= 2
  );
}

function game(bots: number): object {
  const seats = [{ name: "Player" }, ...Array.from({ length: bots }, () => ({ bot: "normal" }))];
  return { game: gameWhere(lively, { seats }) };
}

const PICTURES = [
  { name: "desktop", device: DESKTOP, route: "/play", stored: game(4), shows: ".hand-card" },
  { name: "phone", device: PHONE, route: "/play", stored: game(3), shows: ".hand-card" },
  { name: "home", device: PHONE, route: "/", stored: {}, shows: ".home" },
];

const server = await serve();
const browser = await chromium.launch(launchOptions());
try {
  for (const { name, device, route, stored, shows } of PICTURES) {
    const page = await browser.newPage({
      ...device,
      locale: "en-GB",
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    await store(page, stored);
    await page.goto(`${server.url}/#${route}`);
    await page.locator(shows).first().waitFor();
    await page.waitForLoadState("networkidle");
    // JPEG, because a PNG of the felt's weave is large.
    const path = fileURLToPath(new URL(`../docs/images/${name}.jpg`, import.meta.url));
    await page.screenshot({ path, quality: 88, animations: "disabled" });
    await page.close();
  }
} finally {
  await browser.close();
  await server.stop();
}

// Draws the app's icons and its link preview into src/web/public: `npx tsx scripts/icons.ts`, after a build.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { RANK_PATHS, SUIT_PATHS } from "../src/web/cards/shapes.ts";
import { serve } from "../tests/support/cli.ts";
import { launchOptions } from "./browser.js";

const inPublic = (name: string): string => fileURLToPath(new URL(`../src/web/public/${name}`, import.meta.url));

/** The ace of spades over a card's back. A launcher that cuts its own shape wants square felt and smaller cards. */
function icon({ corner, scale }: { corner: number; scale: number }): string {
  const card = `x="-25" y="-35" width="50" height="70" rx="6"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">
  <rect x="-50" y="-50" width="100" height="100" rx="${corner}" fill="#1b6750"/>
  <g transform="scale(${scale})">
    <rect ${card} transform="translate(-9 1) rotate(-14) scale(.94)" fill="#a72f35" stroke="#f6c453" stroke-width="3"/>
    <g transform="translate(8 0) rotate(8)">
      <rect ${card} transform="translate(-1.5 1.5)" opacity=".25"/>
      <rect ${card} fill="#fffdf7"/>
      <path d="${RANK_PATHS.A}" transform="translate(-19 -28) scale(.5)" fill="none" stroke="#1c1f30" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="${SUIT_PATHS.S}" transform="translate(1 8) scale(1.8)" fill="#1c1f30"/>
    </g>
  </g>
</svg>
`;
}

const ROUNDED = icon({ corner: 22, scale: 1 });
const PICTURES = [
  ["icon-192.png", 192, ROUNDED],
  ["icon-512.png", 512, ROUNDED],
  ["icon-180.png", 180, icon({ corner: 0, scale: 0.95 })],
  ["icon-maskable.png", 512, icon({ corner: 0, scale: 0.78 })],
] as const;

/** The first screen's hand and title, alone on flat felt, which keeps the file small. */
const PREVIEW_STYLE = `
  body::before { background: var(--felt) !important; }
  .home > :not(.hero), .hero p { display: none !important; }
  .hero { position: fixed; inset: 0; }
  .hero > * { --card: 240px !important; }`;

const server = await serve();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ locale: "en-GB", reducedMotion: "reduce" });
  writeFileSync(inPublic("icon.svg"), ROUNDED);
  for (const [name, size, svg] of PICTURES) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
    await page.screenshot({ path: inPublic(name), omitBackground: true });
  }
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.goto(server.url);
  await page.addStyleTag({ content: PREVIEW_STYLE });
  await page.getByRole("heading").waitFor();
  await page.screenshot({ path: inPublic("preview.png"), animations: "disabled" });
} finally {
  await browser.close();
  await server.stop();
}

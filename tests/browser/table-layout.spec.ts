import { expectAccessible, expectNoSidewaysScroll } from "./axe.ts";
import { DESKTOP, expect, PHONE, test } from "./fixtures.ts";
import { crowdedGame, openGame } from "./table-setup.ts";

const SIDEWAYS_PHONE = { width: 640, height: 360 };
const ZOOMED_DESKTOP = { width: 640, height: 400 };
const SCREENS = [PHONE, SIDEWAYS_PHONE, ZOOMED_DESKTOP, DESKTOP, { width: 1920, height: 1080 }];

test.use({ reducedMotion: "reduce" });

/** Runs in the page. */
function layoutFaults() {
  const all = (selector) => Array.from(document.querySelectorAll(selector));
  const nameOf = (element) => element.getAttribute("aria-label") ?? element.className;
  const faults = [];

  const parts = all(".table-bar, .seat, .piles, .recent, .prompt, .hand, .actions");
  parts.forEach((part, index) => {
    const a = part.getBoundingClientRect();
    if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1)
      faults.push(`${nameOf(part)} is cut off`);
    for (const other of parts.slice(0, index)) {
      const b = other.getBoundingClientRect();
      const shared = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      if (shared > 1) faults.push(`${nameOf(part)} hits ${nameOf(other)}`);
    }
  });

  for (const button of all(".table button")) {
    const { left, top, width, height } = button.getBoundingClientRect();
    if (Math.min(width, height) < 44) faults.push(`${nameOf(button)} is too small`);
    // In straight rows, a fingertip's square at a card's corner is its own, and holds its index.
    if (!button.matches(".hand-card") || !button.style.transform.includes("rotate(0deg)")) continue;
    const corners = [
      [4, 4],
      [42, 4],
      [4, 42],
      [42, 42],
    ];
    if (corners.some(([x, y]) => document.elementFromPoint(left + x, top + y) !== button))
      faults.push(`${nameOf(button)} is covered`);
  }
  return faults;
}

for (const cards of [19, 40]) {
  test(`ten players and ${cards} cards fit every screen`, async ({ page }) => {
    const table = await openGame(page, crowdedGame(cards));
    await expect(table.cards).toHaveCount(cards);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await expect.poll(() => page.evaluate(layoutFaults), JSON.stringify(screen)).toEqual([]);
      await expectNoSidewaysScroll(page);
    }
  });
}

test("a crowded table and its dialogs pass the accessibility checks", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openGame(page, crowdedGame(19), { fourColours: true });
  await expectAccessible(page);
  const colours = await page
    .locator(".hand .card-face")
    .evaluateAll((faces) =>
      faces.filter((face) => face.dataset.suit.length === 1).map((face) => getComputedStyle(face).color),
    );
  expect(new Set(colours).size).toBe(4);

  await page.getByRole("button", { name: "Rules of this table" }).click();
  await expect(page.getByRole("dialog")).toContainText("Keyboard");
  await expectAccessible(page);
});

test("the next seat sits on the side that the rules say", async ({ page }) => {
  const table = await openGame(page, crowdedGame(7));
  const [next, last] = [await table.seat(1).boundingBox(), await table.seat(9).boundingBox()];
  expect(next.x).toBeLessThan(last.x);
  await expect(page.getByRole("img", { name: "Play goes clockwise" })).toBeVisible();
});

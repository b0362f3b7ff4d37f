import { expect } from "@playwright/test";

/** Runs in the page. It then takes taps at a program's pace. Tests of a person's timing use a `Finger`, which undoes this. */
export function markAsDriven() {
  addEventListener("DOMContentLoaded", () => document.documentElement.toggleAttribute("data-driven", true));
}

/** Runs in the page. Everything that a tap in the course of a move can change. */
function progress() {
  const marks = ".table, .tray, .tray button, .call-button, .hand-card";
  return Array.from(
    document.querySelectorAll(marks),
    ({ dataset: { turn, events, step, state, chosen }, ariaPressed }) =>
      [turn, events, step, state, chosen, ariaPressed].join(),
  ).join();
}

/** The game table on any page, worked by clicking. It uses no wording, so it serves every language. */
export class TablePage {
  constructor(page) {
    this.page = page;
    this.root = page.locator(".table");
    this.cards = page.locator(".hand-card");
    this.playable = page.locator('.hand-card[data-state="playable"]');
    this.top = page.locator(".discard");
    this.main = page.locator(".main-button");
    this.call = page.locator(".call-button");
    this.catch = page.locator(".catch-button");
    this.hint = page.locator(".hint-button");
    this.prompt = page.locator(".prompt");
    this.tray = page.locator(".tray");
    this.notice = page.locator(".table-message");
    this.result = page.locator(".result");
    /** Next round, Rematch or Ready. */
    this.next = page.locator(".next-button");
    this.options = page.locator(".picker button");
    this.demand = page.locator(".demand");
    this.slider = page.locator(".slider-track");
    this.lastMoves = page.locator(".recent li");
  }

  /** Slides the curtain of a shared device away. */
  async lift() {
    await this.slider.waitFor();
    // The curtain must be at rest before it is measured.
    await this.slider.evaluate((track) =>
      track
        .closest("dialog")
        .getAnimations()
        .forEach((rise) => rise.finish()),
    );
    const { x, y, width } = await this.slider.boundingBox();
    await this.page.mouse.move(x + 40, y + 30);
    await this.page.mouse.down();
    await this.page.mouse.move(x + width - 30, y + 30);
    await this.page.mouse.up();
    await expect(this.slider).toBeHidden();
  }

  card(card) {
    return this.page.locator(`.hand-card[data-card="${card}"]`).first();
  }

  suit(suit) {
    return this.tray.locator(`button[data-suit="${suit}"]`);
  }

  /** An option of the picker, in notation: "7", "9H", "@2", "#1". */
  option(chosen) {
    return this.tray.locator(`button[data-chosen="${chosen}"]`);
  }

  /** Another player's seat; `data-size` is its number of cards. */
  seat(seat) {
    return this.page.locator(`.seat[data-seat="${seat}"]`);
  }

  hand() {
    return this.cards.evaluateAll((cards) => cards.map((card) => card.dataset.card));
  }

  /** `turn` is "mine", "other" or "over"; `events` grows with every move of the round. */
  state() {
    return this.root.evaluate((table) => ({
      turn: table.dataset.turn,
      seq: Number(table.dataset.seq),
      events: Number(table.dataset.events),
      step: table.querySelector(".tray")?.dataset.step,
      picking: table.querySelector(".picker") !== null,
      playable: table.querySelector('.hand-card[data-state="playable"]')?.dataset.card,
      mayCall:
        table.querySelectorAll(".hand-card").length <= 2 &&
        table.querySelector('.call-button:is([aria-pressed="false"], [data-urgent])') !== null,
    }));
  }

  /** Waits until it is this player's turn, and gives true; or until the round is over, and gives false. */
  async waitForTurn() {
    await expect(this.root).toHaveAttribute("data-turn", /mine|over/, { timeout: 60_000 });
    return (await this.state()).turn === "mine";
  }

  /** Waits until the table has drawn this entry, or a later one. */
  async waitForSeq(seq) {
    await expect.poll(async () => (await this.state()).seq, { intervals: [10] }).toBeGreaterThanOrEqual(seq);
  }

  /** If it is this player's turn, makes one move: the first card that fits, with the call, or else the main button. */
  async playTurn() {
    const { events } = await this.state();
    for (let now; (now = await this.state()).turn === "mine" && now.events === events;) {
      let target = now.playable && !now.step ? this.card(now.playable) : this.main;
      if (now.picking) target = this.options.first();
      else if (now.mayCall && now.playable) target = this.call;
      await this.tap(target);
    }
  }

  /** Plays this player's turns until the round is over. */
  async playRound() {
    while (await this.waitForTurn()) await this.playTurn();
    await expect(this.result).toBeVisible();
  }

  /** Plays until the match is decided. */
  async playMatch() {
    for (;;) {
      await this.playRound();
      if ((await this.result.getAttribute("data-match")) !== null) return;
      await this.tap(this.next);
    }
  }

  /** Taps once, and waits for what that does. A tap that does nothing fails the test. */
  async tap(target) {
    const before = await this.page.evaluate(progress);
    // Cards slide to their places, which is not worth waiting for.
    await this.root.evaluate((table) => {
      for (const slide of table.getAnimations({ subtree: true })) if (slide instanceof CSSTransition) slide.finish();
    });
    // Of a card in a hand, only the left edge may show.
    await target.click({ position: { x: 12, y: 24 } });
    await expect
      .poll(() => this.page.evaluate(progress), { message: `a tap on ${target}`, intervals: [5] })
      .not.toBe(before);
  }
}

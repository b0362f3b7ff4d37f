import { expect } from "@playwright/test";
import { playRound, playTurn } from "../support/table-taps.ts";

/** Runs in the page. Everything that a tap in the course of a move can change; null while that is as `before`. */
function progress(before) {
  const marks = ".table, .tray, .tray button, .call-button, .hand-card";
  const now = Array.from(
    document.querySelectorAll(marks),
    ({ dataset: { turn, events, step, state, chosen }, ariaPressed }) =>
      [turn, events, step, state, chosen, ariaPressed].join(),
  ).join();
  return now === before ? null : now;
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
      playable: table.querySelector('.hand-card[data-state="playable"]')?.dataset.card,
    }));
  }

  /** Waits until a script in the page gives something, and gives that. Unlike `expect`, it looks at every frame. */
  async until(script, argument) {
    return (await this.page.waitForFunction(script, argument)).jsonValue();
  }

  /** Waits until it is this player's turn, and gives true; or until the round is over, and gives false. */
  async waitForTurn() {
    const turnOrEnd = () => document.querySelector('.table:is([data-turn="mine"], [data-turn="over"])')?.dataset.turn;
    return (await this.until(turnOrEnd)) === "mine";
  }

  /** Waits until the table has drawn this entry, or a later one. */
  async waitForSeq(seq) {
    await this.until((seq) => Number(document.querySelector(".table")?.dataset.seq) >= seq, seq);
  }

  #driver = {
    until: (script, argument) => this.until(script, argument),
    tap: ({ x, y }) => this.page.mouse.click(x, y),
  };

  playTurn() {
    return playTurn(this.#driver);
  }

  playRound() {
    return playRound(this.#driver);
  }

  /** Plays until the match is decided. */
  async playMatch() {
    for (;;) {
      await this.playRound();
      if ((await this.result.getAttribute("data-match")) !== null) return;
      await this.tap(this.next);
    }
  }

  /** Does something, and waits for the table's answer. What gets none fails the test. */
  async answered(act) {
    const before = await this.page.evaluate(progress);
    await act();
    await this.until(progress, before);
  }

  tap(target) {
    // Of a card in a hand, only the left edge may show.
    return this.answered(() => target.click({ position: { x: 12, y: 24 } }));
  }
}

import { expect } from "@playwright/test";

/**
 * Runs in the page. The page ignores taps that come faster than a person's, so each click is dated a second later than
 * the last, which spares the tests the wait. A test of timing sets `window.hurried`, and gets the real dates.
 */
export function dateClicksApart() {
  let waited = 0;
  const postdate = (event) => {
    if (window.hurried) return;
    Object.defineProperty(event, "timeStamp", { value: performance.now() + (waited += 1000) });
    if (event.sourceCapabilities?.firesTouchEvents) Object.defineProperty(event, "detail", { value: 1 });
  };
  for (const type of ["mousedown", "click"]) addEventListener(type, postdate, true);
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
  }

  card(card) {
    return this.page.locator(`.hand-card[data-card="${card}"]`).first();
  }

  suit(suit) {
    return this.tray.locator(`button[data-suit="${suit}"]`);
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
      events: Number(table.dataset.events),
      step: table.querySelector(".tray")?.dataset.step,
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

  /** If it is this player's turn, makes one move: the first card that fits, with the call, or else the main button. */
  async playTurn() {
    const { events } = await this.state();
    for (let clicks = 0; clicks < 100; clicks++) {
      const now = await this.state();
      if (now.turn !== "mine" || now.events !== events) return;
      let target = now.playable && !now.step ? this.card(now.playable) : this.main;
      if (now.step === "suit") target = this.suit("H");
      else if (now.mayCall && now.playable) target = this.call;
      await this.#tapIfThere(target);
    }
    throw new Error("The table took no move.");
  }

  /** Plays this player's turns until the round is over. */
  async playRound() {
    while (await this.waitForTurn()) await this.playTurn();
    await expect(this.result).toBeVisible();
  }

  /** Doesn't wait, as a move may take the target away. */
  async #tapIfThere(target) {
    // Cards slide to their places; the tap goes where this one will come to rest.
    const [box] = await target.evaluateAll((found) =>
      found.map((element) => {
        for (const slide of element.closest(".table").getAnimations({ subtree: true })) {
          if (slide instanceof CSSTransition) slide.finish();
        }
        element.scrollIntoView({ block: "nearest" });
        return element.getBoundingClientRect().toJSON();
      }),
    );
    if (box) await this.page.mouse.click(box.x + 12, box.y + 24);
  }
}

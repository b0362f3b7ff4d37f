// Taps with a finger's timing, and a walk that gives every control on a screen a double tap.
import { expect } from "@playwright/test";

/** Longer than the page needs before it trusts a tap. */
const LOOK_MS = 380;
const GAPS_MS = [120, 250];
/** How many taps away from the screen a control may be. */
const DEPTH = 2;

/** Runs in the page. Counts the clicks that reach it, and lists the controls within reach, one of each family. */
function watch() {
  addEventListener("DOMContentLoaded", () => document.documentElement.removeAttribute("data-driven"));
  window.actions = 0;
  window.print = () => {};
  document.addEventListener(
    "click",
    (event) =>
      (window.actions += Number(
        (event.isTrusted || event.detail > 0) && (event.target.localName === "input" || !event.target.closest("label")),
      )),
    true,
  );
  window.controls = () => {
    const dialog = Array.from(document.querySelectorAll("dialog[open]")).at(-1);
    const all = (dialog ?? document).querySelectorAll("button, a[href^='#'], summary, [type=checkbox], [type=radio]");
    const usable = Array.from(all).filter(
      (one) => one.checkVisibility() && !one.closest("[inert], :disabled, [aria-disabled=true], [data-repeats]"),
    );
    const kindOf = (one) =>
      [one.localName, one.className || one.parentElement.className, one.type, one.dataset.state].join();
    const nameOf = (one) => (one.ariaLabel ?? (one.labels?.[0] ?? one).textContent).replace(/\d+/g, "#");
    const isOneOfMany = (one) =>
      !one.matches(".button") || usable.filter((other) => kindOf(other) === kindOf(one)).length > 8;
    const place = dialog
      ? `${dialog.className} ${dialog.querySelector(".dialog-body > *")?.className}`
      : location.hash.split(/[/?]/)[1];
    return new Map(
      usable.reverse().map((one) => [`${place} ${kindOf(one)} ${isOneOfMany(one) ? "" : nameOf(one)}`, one]),
    );
  };
}

/** Runs in the page. Waits until nothing has come or gone for so long. */
async function untilStill(ms) {
  let changed = true;
  const isElement = (node) => node instanceof Element && !node.matches(".ghost");
  const observer = new MutationObserver((changes) => {
    changed ||= changes.some(({ addedNodes, removedNodes }) => [...addedNodes, ...removedNodes].some(isElement));
  });
  observer.observe(document.body, { subtree: true, childList: true });
  while (changed) {
    changed = false;
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    await new Promise((looked) => setTimeout(looked, ms));
  }
  observer.disconnect();
}

/** Runs in the page. It takes the next tap at once, and guards against the ones after that. */
function trustNextTap() {
  const root = document.documentElement;
  root.toggleAttribute("data-driven", true);
  document.addEventListener("click", () => root.removeAttribute("data-driven"), { capture: true, once: true });
}

export class Finger {
  #devtools;

  constructor(page) {
    this.page = page;
  }

  /** Call it before the page loads. */
  static async on(page) {
    const finger = new Finger(page);
    await page.addInitScript(watch);
    page.on("filechooser", () => {});
    finger.#devtools = await page.context().newCDPSession(page);
    return finger;
  }

  /** Taps a point, and again so many ms after that. Each tap bears the time at which it was due, as a touch screen's does. */
  async tapAt(point, gaps = []) {
    const touches = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    const first = Date.now();
    for (const gap of [0, ...gaps]) {
      await new Promise((resolve) => setTimeout(resolve, first + gap - Date.now()));
      const timestamp = (first + gap) / 1000;
      if (touches) await this.stroke([point], timestamp);
      else await this.#click(point, timestamp);
    }
  }

  /** Touches the first point, passes the others, and lifts. */
  async stroke(points, timestamp) {
    for (const [index, point] of [...points, null].entries()) {
      const type = index === 0 ? "touchStart" : point ? "touchMove" : "touchEnd";
      await this.#devtools.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [point] : [], timestamp });
    }
  }

  async #click(point, timestamp) {
    for (const type of ["mousePressed", "mouseReleased"])
      await this.#devtools.send("Input.dispatchMouseEvent", {
        type,
        ...point,
        button: "left",
        clickCount: 1,
        timestamp,
      });
  }

  /** A point at which the control is on top; null if there is none. */
  pointOn(control) {
    return control.evaluate((element) => {
      element.scrollIntoView({ block: "nearest", inline: "nearest" });
      const { left, top, width, height } = element.getBoundingClientRect();
      const points = [0.5, 0.2].map((share) => ({ x: left + width * share, y: top + height * share }));
      return points.find(({ x, y }) => element.contains(document.elementFromPoint(x, y))) ?? null;
    });
  }

  /** Looks at the screen until it has been still for a moment, as a person would. */
  look() {
    return this.page.evaluate(untilStill, LOOK_MS);
  }

  /** From now on it doesn't look before a tap, and the page trusts the first of each run of taps. */
  hurry() {
    this.look = () => this.page.evaluate(trustNextTap);
  }

  /** Looks, and taps once. Gives how many actions came of it, or null if the control is covered. */
  async tap(control, gaps = []) {
    await this.look();
    const point = await this.pointOn(control);
    if (point === null) return null;
    await this.page.evaluate(() => (window.actions = 0));
    await this.tapAt(point, gaps);
    return this.page.evaluate(() => window.actions);
  }

  doubleTap(control) {
    return this.tap(control, GAPS_MS);
  }
}

/**
 * Gives each control of a screen, and of what opens from it, a tap and two more, 120 and 250 ms later. `open` shows the
 * screen afresh. `done` holds the controls that have had their turn, here or on another screen. Gives how many had it here.
 */
export async function doubleTapEverything(finger, open, done) {
  const { page } = finger;
  const keys = () => page.evaluate(() => [...window.controls().keys()]);
  const find = async (key) => (await page.evaluateHandle((key) => window.controls().get(key), key)).asElement();
  const where = () => page.evaluate(() => location.hash.split(/[/?]/)[1] + document.documentElement.lang);
  const settled = () => expect(page.locator(".page-coming, .dialog-body > .loading")).toHaveCount(0);
  const todo = [];
  async function discover(path) {
    const found = (await keys()).filter((key) => !done.has(key));
    for (const key of found) done.add(key);
    todo.push(...found.map((key) => [...path, key]));
  }
  async function reach(path) {
    const [key, before] = [path.at(-1), path.slice(0, -1)];
    const control = await find(key);
    const opener = control || before.length === 0 ? null : await reach(before);
    if (opener === null) return control;
    await finger.tap(opener);
    await page.evaluate(untilStill, 0);
    await settled();
    return find(key);
  }

  finger.hurry();
  await open();
  const screen = await where();
  await discover([]);
  let tapped = 0;
  for (let path; (path = todo.pop());) {
    let control = (await where()) === screen && (await reach(path));
    if (!control || !(await finger.pointOn(control))) {
      await open();
      control = await reach(path);
    }
    const actions = control && (await finger.doubleTap(control));
    if (actions === null) continue;
    expect(actions, path.join(" → ")).toBe(1);
    tapped++;
    await settled();
    if (path.length <= DEPTH && (await where()) === screen) await discover(path);
  }
  return tapped;
}

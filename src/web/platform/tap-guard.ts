// The page's one rule against stray taps. A control ignores the second half of a double tap, and any tap or Enter that
// comes before a person could have seen it there. Three attributes, on a control or around it, make exceptions:
//   data-repeats  it is meant to be tapped again at once, as a stepper is
//   data-quick    it is raced for or found blind, so it takes a tap as soon as it appears, if the finger has moved
//   data-covers   it lies over other controls without being modal, so they are uncovered when it goes
// A program that works the page, and so needs no time to look, says so with data-driven on the root element.
import { afterPaint } from "./rendering.ts";

const REACTION_MS = 350;
const SAME_SPOT_PIXELS = 30;

const CONTROLS = "button, a[href], input, select, textarea, label, summary, dialog, [data-covers]";
const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=submit])";
const REPEATING = `[data-repeats], ${TEXT_FIELDS}`;
const OUT_OF_REACH = "[inert], :disabled, details:not([open]) > :not(summary)";

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Sighting extends Point {
  readonly appearedAt: number;
  readonly shift?: Point & { readonly at: number };
}

interface Tap extends Point {
  readonly at: number;
  /** The control that was tapped or, outside any control, the element that was. */
  readonly control: Element;
  readonly byKey: boolean;
  readonly repeats: boolean;
}

/** The controls within reach, the open dialogs with the top one last, and the boxes of what covers or lately did. */
let sightings = new Map<Element, Sighting>();
let dialogs: Element[] = [];
let covers = new Map<Element, { readonly box: DOMRect; readonly goneAt: number }>();
let pending: { readonly cancel: () => void; readonly byScrolling: boolean } | null = null;

let lastTap: Tap | null = null;
/** When a key other than Enter or Space was last pressed: whoever does that knows where the focus is. */
let steeredAt = -Infinity;

/** Where the layout puts it, whatever is scrolled or animated. */
function placeOf(element: Element | null): Point {
  if (!(element instanceof HTMLElement)) return { x: 0, y: 0 };
  const { x, y } = placeOf(element.offsetParent);
  return { x: x + element.offsetLeft, y: y + element.offsetTop };
}

function sight(control: HTMLElement, now: number, byScrolling: boolean): Sighting {
  const { x, y } = placeOf(control);
  // Nothing was there before the page's first controls.
  const before = sightings.get(control) ?? { x, y, appearedAt: sightings.size === 0 ? -Infinity : now };
  const shifted = !byScrolling && (x !== before.x || y !== before.y);
  return { ...before, x, y, ...(shifted && { shift: { x: x - before.x, y: y - before.y, at: now } }) };
}

function survey(): void {
  if (pending === null) return;
  const { cancel, byScrolling } = pending;
  cancel();
  pending = null;
  const now = performance.now();

  const open = Array.from(document.querySelectorAll("dialog[open]"));
  dialogs = [...new Set([...dialogs.filter((dialog) => open.includes(dialog)), ...open])];
  const top = dialogs.at(-1);
  const inReach = Array.from(document.querySelectorAll<HTMLElement>(CONTROLS)).filter(
    (control) => (top?.contains(control) ?? true) && !control.closest(OUT_OF_REACH) && control.offsetWidth > 0,
  );
  if (inReach.length > 0) sightings = new Map(inReach.map((control) => [control, sight(control, now, byScrolling)]));

  const lately = [...covers].filter(([, { goneAt }]) => now - goneAt < REACTION_MS);
  covers = new Map(lately.map(([cover, { box, goneAt }]) => [cover, { box, goneAt: Math.min(goneAt, now) }]));
  for (const cover of document.querySelectorAll("[data-covers]")) {
    covers.set(cover, { box: cover.getBoundingClientRect(), goneAt: Infinity });
  }
}

/** Just after a frame, the survey delays nothing and finds the layout done. What scrolling or resizing moves, the person moved. */
function planSurvey(byScrolling: boolean): void {
  pending = {
    cancel: pending?.cancel ?? afterPaint(survey),
    byScrolling: byScrolling || (pending?.byScrolling ?? false),
  };
}

function holds({ left, right, top, bottom }: DOMRect, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** Since when the control has been where the tap found it. */
function thereSince({ control, byKey, x, y }: Tap): number {
  const { appearedAt = -Infinity, shift } = sightings.get(control) ?? {};
  if (byKey) return steeredAt > appearedAt ? -Infinity : appearedAt;
  const slidUnder = shift && !holds(control.getBoundingClientRect(), { x: x + shift.x, y: y + shift.y });
  const lifted = [...covers.values()].filter(({ box, goneAt }) => goneAt < Infinity && holds(box, { x, y }));
  return Math.max(appearedAt, slidUnder ? shift.at : -Infinity, ...lifted.map(({ goneAt }) => goneAt));
}

/** `counted` is whether the system calls it a double click, which a person's own settings may allow to be slow. */
function isSecondHalf(tap: Tap, counted: boolean): boolean {
  if (lastTap === null || (tap.at - lastTap.at >= REACTION_MS && !counted)) return false;
  if (tap.control === lastTap.control && (tap.repeats || lastTap.repeats)) return false;
  if (tap.byKey) return steeredAt < lastTap.at;
  return tap.control === lastTap.control || Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < SAME_SPOT_PIXELS;
}

function isStray(tap: Tap, { detail }: MouseEvent): boolean {
  if (document.documentElement.hasAttribute("data-driven")) return false;
  survey();
  const unseen = !tap.control.closest("[data-quick]") && tap.at - thereSince(tap) < REACTION_MS;
  return unseen || isSecondHalf(tap, detail === 2);
}

/** The click that `tapNow` made, and when its finger lifted. */
let early: { readonly click: MouseEvent; readonly at: number } | null = null;

/** Clicks for a finger that is lifting. The browser's own click would come only after it has played at being a mouse. */
export function tapNow(control: Element, { clientX, clientY, timeStamp }: PointerEvent): void {
  const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
  early = { click, at: timeStamp };
  control.dispatchEvent(click);
}

/** Null for a click that the page makes for no finger. */
function tapOf(event: MouseEvent): Tap | null {
  const { isTrusted, target, clientX: x, clientY: y, detail } = event;
  const at = event === early?.click ? early.at : isTrusted ? event.timeStamp : null;
  if (at === null || !(target instanceof Element)) return null;
  const control = target.closest(CONTROLS) ?? target;
  return { control, at, x, y, byKey: detail === 0, repeats: control.closest(REPEATING) !== null };
}

/** A label hands its click on to its field, which is no second tap. */
let handedOnTo: HTMLElement | null = null;

function onClick(event: MouseEvent): void {
  const tap = event.target === handedOnTo ? null : tapOf(event);
  handedOnTo = null;
  if (tap === null) return;
  if (isStray(tap, event)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  // A tap that came too early did nothing, so the next is no second half.
  lastTap = { ...tap, repeats: tap.repeats || tap.control.matches("[aria-disabled=true]") };
  if (tap.control instanceof HTMLLabelElement) handedOnTo = tap.control.control;
}

/** A field takes the focus, and a list opens, before there is a click. */
function onMouseDown(event: MouseEvent): void {
  const tap = tapOf(event);
  if (tap?.control.matches("input, select, textarea") && isStray(tap, event)) event.preventDefault();
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, repeat, target, timeStamp } = event;
  if (key !== "Enter" && key !== " ") steeredAt = timeStamp;
  else if (key === "Enter" && repeat && !(target instanceof Element && target.closest("textarea, [data-repeats]")))
    event.preventDefault();
}

export function guardTaps(): void {
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver((records) => {
    // A press moves nothing, and the survey would stand in the way of its tap.
    if (records.some(({ attributeName }) => attributeName !== "data-pressed")) planSurvey(false);
  }).observe(document.body, changes);
  for (const type of ["scroll", "resize"]) addEventListener(type, () => planSurvey(true), true);
  addEventListener("click", onClick, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("keydown", onKeyDown, true);
}

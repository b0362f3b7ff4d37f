// Card animations. The page is already in its new state: only pictures move, so nothing waits for them.
import { useLayoutEffect, useRef, type RefObject } from "react";
import { cardMovements, type CardMovement, type Place, type RoundEvent } from "../../engine/events.ts";
import type { View } from "../../engine/view.ts";
import { attackIn, dealKey, freshEvents } from "../../presenter/events.ts";
import type { HandCard } from "../../presenter/hand.ts";
import type { SeatInfo } from "../../presenter/occupants.ts";
import { afterPaint } from "../platform/rendering.ts";
import { laterIfLoaded } from "./useLater.ts";

const EASING = "cubic-bezier(.25,.8,.3,1)";
const FLIGHT_MS = 380;
const MOST_GHOSTS = 12;
const DEAL_MS = 600;
/** Cards that are drawn come one by one, but all within this time. */
const DRAW_MS = 1100;

interface Stage {
  readonly root: HTMLElement;
  /** The seat whose hand is at the bottom. */
  readonly bottom: number;
  /** Where the player's own cards were when they were played. */
  readonly origins: readonly DOMRect[];
  /** The pictures of the cards that have just come into the hand. */
  readonly arrivals: readonly Element[];
}

/** A flight that has been measured. All are measured before any starts, so the page is laid out only once. */
type Flight = () => void;

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

type Spot = Place | "air" | "hand";

function spot({ root }: Stage, name: Spot): DOMRect | undefined {
  return root.querySelector(`[data-spot="${name}"]`)?.getBoundingClientRect();
}

/** What makes something at `here` appear at `there`. */
function displacement(here: DOMRect, there: DOMRect): Keyframe {
  const x = there.x + there.width / 2 - here.x - here.width / 2;
  const y = there.y + there.height / 2 - here.y - here.height / 2;
  return { translate: `${x}px ${y}px`, scale: Math.min(1.3, there.height / here.height) };
}

/** A card that has to wait its turn is unseen until it sets off. */
function arrive(element: Element, from: DOMRect | undefined, delay: number, slow = false): Flight[] {
  if (from === undefined) return [];
  const start = { ...displacement(element.getBoundingClientRect(), from), opacity: delay > 0 ? 0 : 1, offset: 0 };
  const frames = [start, { opacity: 1, offset: 0.05 }];
  const duration = FLIGHT_MS * (slow ? 2 : 1);
  return [() => element.animate(frames, { duration, delay, easing: EASING, fill: "backwards" })];
}

/** Ghosts are pictures that fly between two places and then vanish. */
interface Ghosts {
  readonly count: number;
  readonly delay: number;
  readonly gap: number;
  /** With a text, a ghost shows an attack's damage and not a card. */
  readonly text?: string;
  readonly slow?: boolean;
}

function ghosts(stage: Stage, from: Spot, to: Spot, { count, delay, gap, text, slow }: Ghosts): Flight[] {
  const [air, stock, start, end] = (["air", "stock", from, to] as const).map((name) => spot(stage, name));
  if (!air || !stock || !start || !end) return [];
  const home = new DOMRect(air.x, air.y, stock.width, stock.height);
  // A card shrinks to the size of the seat, while an attack swells.
  const frames = [
    { ...displacement(home, start), opacity: 1 },
    { opacity: 1, offset: 0.92 },
    { ...displacement(home, end), opacity: 0, ...(text !== undefined && { scale: 1.1 }) },
  ];
  function launch(index: number, width: number): void {
    const ghost = document.createElement("span");
    ghost.className = text === undefined ? "ghost card-back" : "ghost ghost-attack";
    ghost.dataset.text = text ?? "";
    ghost.style.width = `${width}px`;
    stage.root.querySelector('[data-spot="air"]')?.append(ghost);
    const duration = FLIGHT_MS * (text === undefined && !slow ? 1.2 : 2);
    const flight = ghost.animate(frames, { duration, delay: delay + index * gap, easing: EASING });
    flight.onfinish = flight.oncancel = () => ghost.remove();
  }
  // Each is a layer to paint, and the position's own frame needn't wait for that.
  return Array.from(
    { length: Math.min(count, MOST_GHOSTS) },
    (_, index) => () => afterPaint(() => launch(index, stock.width)),
  );
}

function flightsOf(stage: Stage, event: RoundEvent, delay: number): Flight[] {
  const attack = attackIn(event);
  if (attack)
    return ghosts(stage, attack.seat, attack.target, { count: 1, delay: 120, gap: 0, text: `+${attack.damage}` });
  if (event.type === "play") {
    const laid = Array.from(stage.root.querySelectorAll(".discard-card")).slice(-event.cards.length);
    const origins = event.seat === stage.bottom ? stage.origins : [];
    return laid.flatMap((card, index) => arrive(card, origins[index] ?? spot(stage, event.seat), index * 70));
  }
  return cardMovements(event).flatMap(({ from, to, count }) => {
    // Cards that come into the hand on show fly in themselves.
    if (from === to || (to === stage.bottom && stage.arrivals.length > 0)) return [];
    if (event.type === "deal") {
      const shown = Math.min(count, Math.ceil(18 / event.hands.length));
      return typeof to === "number"
        ? ghosts(stage, from, to, { count: shown, delay: to * 25, gap: DEAL_MS / shown })
        : [];
    }
    if (typeof from === "number" && typeof to === "number") {
      const source = from === stage.bottom && spot(stage, "hand") ? "hand" : from;
      return ghosts(stage, source, to, { count, delay: 0, gap: 45, slow: true });
    }
    const timing =
      to === "stock" ? { delay: 0, gap: 35 } : to === "discard" ? { delay: FLIGHT_MS, gap: 40 } : { delay, gap: 70 };
    return ghosts(stage, from, to, { count, ...timing });
  });
}

/** The last cards that the bottom seat got. */
function lastGot(events: readonly RoundEvent[], bottom: number): CardMovement | undefined {
  return events.flatMap(cardMovements).findLast(({ from, to }) => to === bottom && from !== to);
}

function animateEvents(stage: Stage, events: readonly RoundEvent[]): void {
  if (events.length === 0 || document.hidden || prefersReducedMotion()) return;
  const delay = events.flatMap(cardMovements).some(({ to }) => to === "stock") ? 300 : 0;
  const got = lastGot(events, stage.bottom);
  const source = spot(stage, got?.from ?? "stock");
  const drawn = got?.from === "stock" && events[0]?.type !== "deal";
  const gap = Math.min(drawn ? 160 : 80, (drawn ? DRAW_MS : DEAL_MS) / stage.arrivals.length);
  // In the order drawn, so that the card which ends a long draw comes last.
  const order = (picture: Element): number =>
    got?.cards?.findLastIndex((card) => card === picture.parentElement?.dataset.card) ?? 0;
  const arrivals = drawn ? [...stage.arrivals].sort((a, b) => order(a) - order(b)) : stage.arrivals;
  const flights = [
    ...events.flatMap((event) => flightsOf(stage, event, delay)),
    ...arrivals.flatMap((card, index) => arrive(card, source, delay + index * gap, typeof got?.from === "number")),
  ];
  for (const start of flights) start();
}

/** Cards that a refusal or a take-back has returned to the hand come from the pile. */
function animateReturns(stage: Stage, pictures: readonly Element[]): void {
  if (pictures.length === 0 || document.hidden || prefersReducedMotion()) return;
  const pile = spot(stage, "discard");
  for (const start of pictures.flatMap((picture) => arrive(picture, pile, 0))) start();
}

/** Whether the picture is of a card that lay on the pile a moment ago. */
function hasReturned(picture: Element, before: View | null, view: View): boolean {
  const sameHand = before?.seat === view.seat && dealKey(before) === dealKey(view);
  return sameHand && before.discard.some((card) => card === picture.parentElement?.dataset.card);
}

interface EffectOptions {
  readonly bottom: number;
  readonly seats: readonly SeatInfo[];
  readonly quiet: boolean;
  /** Nothing can fly before the table has been measured and laid out. */
  readonly ready: boolean;
}

/** Turns each change of view into motion and sound. Returns a function to call with cards that are about to be played. */
export function useEventEffects(
  table: RefObject<HTMLElement | null>,
  view: View,
  { bottom, seats, quiet, ready }: EffectOptions,
): (cards: readonly HandCard[]) => void {
  const last = useRef<View | null>(null);
  const held = useRef<readonly Element[]>([]);
  const origins = useRef<readonly DOMRect[]>([]);

  useLayoutEffect(() => {
    const root = table.current;
    const before = last.current;
    if (root === null || !ready || before === view) return;
    const events = freshEvents(before, view);
    const cards = Array.from(root.querySelectorAll(".hand-picture"));
    const dealt = events[0]?.type === "deal";
    const got = lastGot(events, bottom) !== undefined;
    const added = cards.filter((card) => !held.current.includes(card));
    const stage = { root, bottom, origins: origins.current, arrivals: dealt ? cards : got ? added : [] };

    animateEvents(stage, events);
    if (!got)
      animateReturns(
        stage,
        added.filter((card) => hasReturned(card, before, view)),
      );
    if (!quiet) afterPaint(() => laterIfLoaded()?.playEventFeedback(events, before, view, seats));
    last.current = view;
    held.current = cards;
    if (events.length > 0) origins.current = [];
  }, [table, view, bottom, seats, quiet, ready]);

  return (cards) => {
    const pictures = cards.map(({ key }) => table.current?.querySelector(`[data-key="${key}"] .hand-picture`));
    origins.current = pictures.flatMap((picture) => (picture ? [picture.getBoundingClientRect()] : []));
  };
}

// Whose turn comes next: the seat after, unless it waits, or an attack or wait was sent elsewhere.
import { ask, lapse } from "./actions.ts";
import { maskOf, NONE } from "./bits.ts";
import type { Action, TurnStep } from "./compiled.ts";
import { PASS } from "./packed-move.ts";
import type { Core } from "./state.ts";

function sitOut(core: Core): void {
  const { turn: seat, wait: turns } = core;
  core.log?.add({ type: "pass", seat });
  core.wait = core.waitSpreads ? turns - 1 : 0;
  if (!core.waitSpreads) addWait(core, seat, turns - 1);
  endTurn(core);
}

/** The seat faces a wait, which it may answer. */
export const HELD: TurnStep<Core> = {
  name: "held",
  limit: {
    refusal: "held",
    allows({ compiled, context }, half) {
      const { answersWait, mimic } = compiled.rolesIn(context);
      return maskOf(answersWait, half) | maskOf(mimic, half);
    },
  },
  choice: null,
  decline: { move: PASS, isFree: () => true, make: sitOut },
};

export function addWait(core: Core, seat: number, turns: number): void {
  core.setWait(seat, core.waitOf(seat) + turns);
}

export function isWaiting(core: Core, seat: number): boolean {
  return ((core.waiting >> seat) & 1) === 1;
}

/** Whether an attack or a wait is pending. */
export function isThreatened(core: Core): boolean {
  return (core.damage | core.wait) !== 0;
}

/** Puts the seat on turn, facing any pending wait. An attack outweighs one. */
function confront(core: Core, seat: number): number {
  if (core.damage > 0) core.wait = 0;
  return core.wait > 0 ? ask(core, seat, HELD) : seat;
}

/** The first seat from this one on that doesn't wait. Each that is passed over has missed a turn. */
export function arriveAt(core: Core, first: number): number {
  let seat = first;
  for (; isWaiting(core, seat); seat = core.after(seat)) {
    core.setWait(seat, core.waitOf(seat) - 1);
    core.log?.add({ type: "skip", seat });
    if (core.demandSeat === seat) lapse(core);
  }
  return confront(core, seat);
}

function detour(core: Core, seat: number): number {
  const from = core.resume === NONE || isThreatened(core) ? seat : core.resume;
  core.resume = NONE;
  if (core.demandSeat === seat) lapse(core);
  return arriveAt(core, core.after(from));
}

/** Ends this seat's turn, and gives the seat whose turn follows. */
export function onward(core: Core, seat: number): number {
  // NONE is all ones.
  return (core.waiting | core.wait | ~(core.resume & core.demandSeat)) === 0 ? core.after(seat) : detour(core, seat);
}

export function endTurn(core: Core): void {
  core.turn = onward(core, core.turn);
}

/** The seat on turn goes on in this step; with null, its turn ends. */
export function goOn(core: Core, step: TurnStep<Core> | null): void {
  if (step === null) endTurn(core);
  else core.step = step;
}

/** The seat that follows a play which gives another turn: the same one, unless it went out or waits. */
export function keepTurn(core: Core, seat: number): number {
  if (!core.isIn(seat) || isWaiting(core, seat)) return onward(core, seat);
  core.log?.add({ type: "again", seat });
  return seat;
}

/** The seat that play would reach next. */
function nextAwake(core: Core, seat: number): number {
  let next = core.after(seat);
  if (core.waiting === 0) return next;
  for (let round = 0; core.waitOf(next) > Math.floor(round / core.inCount); round++) next = core.after(next);
  return next;
}

/** The seat that an attack or wait goes to. One that is aimed at its own player, or at a seat that is out, goes on as usual. */
export function targetOf(core: Core, seat: number, aim: Action<Core, number> | null): number {
  const target = aim === null ? seat : aim(core, seat, 1);
  return target === seat || !core.isIn(target) ? nextAwake(core, seat) : target;
}

/** Sends the pending attack or wait on from this seat, and gives the seat that faces it. */
export function sendOn(core: Core, seat: number, aim: Action<Core, number> | null): number {
  const target = targetOf(core, seat, aim);
  if (target === nextAwake(core, seat)) return onward(core, seat);
  core.resume = seat;
  return confront(core, target);
}

/** Starts the clock of a demand that the seat has just made, once it is known whose turn follows. */
export function timeDemand(core: Core, seat: number): void {
  const lasts = core.demand < 4 || core.demandSeat !== NONE ? null : core.compiled.demands[core.demand]!.terms.lasts;
  if (lasts === "next-seat") core.demandSeat = core.turn === seat ? core.after(seat) : core.turn;
  else if (lasts === "circuit") core.demandSeat = core.isIn(seat) ? seat : core.before(seat);
  else if (lasts === "cover" && core.turn === seat) core.demandSeat = seat;
  else if (lasts === "cover") lapse(core);
}

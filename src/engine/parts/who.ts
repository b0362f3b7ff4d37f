// The seats that a part happens to.
import { seatsAfter } from "../core/actions.ts";
import { NONE } from "../core/bits.ts";
import type { Core } from "../core/state.ts";
import { isWaiting } from "../core/turns.ts";
import { MAX_PLAYERS, oneOf } from "../mechanisms/mechanism.ts";
import type { PowerBuild, SettingSpecs } from "./part.ts";

export type One = "next" | "previous" | "player" | "chosen";
export type Who = One | "others";

type SeatOf = (core: Core, player: number) => number;

const SEATS = Array.from({ length: MAX_PLAYERS }, (_, seat) => `@${seat}` as const);

/** A setting that takes these, and the first by default. */
export function firstOf<const Value extends string>(
  ...choices: [Value, ...Value[]]
): SettingSpecs<{ it: Value }>["it"] {
  return { values: oneOf(...choices), default: choices[0] };
}

export const ANYONE = firstOf("next", "previous", "others", "player", "chosen");

/** All the parts of a card that have a chosen seat share it. */
export function seatOf(who: One, { power, opening, choose }: PowerBuild): SeatOf {
  if (who === "player") return (_, player) => player;
  if (who === "previous") return (core, player) => core.before(player);
  if (who === "next" || opening) return (core, player) => core.after(player);
  if (power.seat === NONE) power.seat = SEATS.indexOf(choose("seat", SEATS)!);
  const { seat } = power;
  return () => seat;
}

/** The seats that are in among those meant, in order of play. */
export function seatsOf(who: Who, build: PowerBuild): (core: Core, player: number) => number[] {
  if (who === "others") return (core, player) => seatsAfter(core, player).filter((seat) => seat !== player);
  const one = seatOf(who, build);
  return (core, player) => [one(core, player)].filter((seat) => core.isIn(seat));
}

function previousAwake(core: Core, player: number): number {
  let seat = core.before(player);
  for (let left = core.inCount; isWaiting(core, seat) && seat !== player; seat = core.before(seat)) {
    if (--left === 0) return player;
  }
  return seat;
}

/** Sends the card's attack or wait to this seat. Going backwards it passes over seats that wait, as it does going on. */
export function aimAt(who: One, build: PowerBuild): void {
  if (who !== "next") build.power.aim = who === "previous" ? previousAwake : seatOf(who, build);
}

import type { Knowledge } from "./view.ts";

/** The seats that are in, in the order of play, starting with this one or the first after it. */
export function seatsInFrom({ sizes, direction, out, bankrupt }: Knowledge, from: number): number[] {
  const count = sizes.length;
  const seats = sizes.map((_, step) => (from + 2 * count + step * direction) % count);
  return seats.filter((seat) => !out.includes(seat) && !bankrupt.includes(seat));
}

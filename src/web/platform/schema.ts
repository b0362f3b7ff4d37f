// What the stores' schemas share.
import * as v from "valibot";
import { isWhole } from "../../engine/errors.ts";

export function wholeIn(min: number, max: number): v.GenericSchema<number> {
  return v.custom<number>((value) => isWhole(value, min, max));
}

/** A count, or a time in milliseconds that a date can hold. */
export const whole = wholeIn(0, 8.64e15);

/** A switch, which is `usual` if it is missing. */
export function flag(usual: boolean): v.GenericSchema<unknown, boolean> {
  return v.fallback(v.boolean(), usual);
}

/** A schema from a function that checks a value and throws if it is wrong, as the engine's readers do. */
export function readBy<Value>(read: (data: unknown) => Value): v.GenericSchema<unknown, Value> {
  return v.pipe(v.unknown(), v.transform(read));
}

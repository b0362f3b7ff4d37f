import * as v from "valibot";
import { isCard, type Card } from "../../engine/cards.ts";
import type { Witness } from "../../engine/records/verify.ts";
import { whole } from "../platform/schema.ts";

/** What this device saw of an online deal, as it is stored in a table's notes and then in the history. */
export const witnessSchema: v.GenericSchema<unknown, Witness> = v.fallback(
  v.looseObject({
    commitment: v.optional(v.string()),
    nonce: v.optional(v.string()),
    seat: v.optional(whole),
    hand: v.optional(v.array(v.custom<Card>(isCard))),
  }),
  {},
);

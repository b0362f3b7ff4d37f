import * as v from "valibot";
import type { Witnessed } from "../../client/witness.ts";
import { isCard, type Card } from "../../engine/cards.ts";
import { whole } from "../platform/schema.ts";

/** What this device saw of an online deal, as it is stored in a table's notes and then in the history. */
export const witnessSchema: v.GenericSchema<unknown, Witnessed> = v.fallback(
  v.object({
    commitment: v.optional(v.string()),
    nonce: v.optional(v.string()),
    seat: v.optional(whole),
    hand: v.optional(v.array(v.custom<Card>(isCard))),
    pledges: v.optional(v.array(v.string())),
    bots: v.optional(v.array(whole)),
    nextNonce: v.optional(v.string()),
    pledged: v.optional(v.record(v.string(), v.string())),
  } satisfies Record<keyof Witnessed, unknown>),
  {},
);

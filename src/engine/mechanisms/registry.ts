import type { Effect } from "../parts/effects.ts";
import { answers } from "./answers.ts";
import { attacks } from "./attacks.ts";
import { bankruptcy } from "./bankruptcy.ts";
import { barred } from "./barred.ts";
import { call } from "./call.ts";
import { drawing } from "./drawing.ts";
import { jokers } from "./jokers.ts";
import { match } from "./match.ts";
import type { Mechanism, OptionSpec, Powers } from "./mechanism.ts";
import { openingCard } from "./opening-card.ts";
import { pack } from "./pack.ts";
import { partOptions } from "./part-options.ts";
import { playOn } from "./play-on.ts";
import { powers } from "./powers.ts";
import { runs } from "./runs.ts";
import { scoring } from "./scoring.ts";
import { seating } from "./seating.ts";
import { sets } from "./sets.ts";
import { specialFinish } from "./special-finish.ts";

/** Every mechanism. Penalties are drawn in this order, and the rule sheet and the editor follow it. */
const REGISTRY = [
  pack,
  openingCard,
  seating,
  sets,
  runs,
  jokers,
  barred,
  drawing,
  partOptions,
  answers,
  attacks,
  call,
  specialFinish,
  bankruptcy,
  playOn,
  scoring,
  match,
] as const;

type Declared<Of> = Of extends Mechanism<infer Own, never> ? (own: Own) => void : never;

export { EFFECT_SPECS, EFFECTS, type Effect } from "../parts/effects.ts";

/** Every option of a rule set. docs/rules.md says what each one does. */
export type Options = Powers<Effect> &
  (Declared<(typeof REGISTRY)[number]> extends (own: infer Own) => void ? Own : never);
export type OptionName = keyof Options;

export const MECHANISMS = [powers, ...REGISTRY] as readonly unknown[] as readonly Mechanism<Options>[];

export const OPTION_VALUES = Object.fromEntries(
  MECHANISMS.flatMap(({ options = {} }) => Object.entries<unknown>(options)),
) as Readonly<Record<OptionName, OptionSpec<unknown>>>;
export const OPTION_NAMES = Object.keys(OPTION_VALUES) as readonly OptionName[];
export const DEFAULTS = Object.fromEntries(
  OPTION_NAMES.map((name) => [name, OPTION_VALUES[name].default]),
) as unknown as Options;

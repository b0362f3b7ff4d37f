import { DREW, OPEN, PAID, type Core } from "../core/state.ts";
import type { TurnStep } from "../core/compiled.ts";
import { again } from "./again.ts";
import { answers } from "./answers.ts";
import { attacks } from "./attacks.ts";
import { bankruptcy } from "./bankruptcy.ts";
import { barred } from "./barred.ts";
import { call } from "./call.ts";
import { defence } from "./defence.ts";
import { drawing } from "./drawing.ts";
import { jokers } from "./jokers.ts";
import { match } from "./match.ts";
import type { EffectSpec, Mechanism, OptionSpec, Powers } from "./mechanism.ts";
import { openingCard } from "./opening-card.ts";
import { othersDraw } from "./others-draw.ts";
import { pack } from "./pack.ts";
import { passCard } from "./pass-card.ts";
import { playOn } from "./play-on.ts";
import { powers } from "./powers.ts";
import { reverse } from "./reverse.ts";
import { rotate } from "./rotate.ts";
import { scoring } from "./scoring.ts";
import { seating } from "./seating.ts";
import { sets } from "./sets.ts";
import { shed } from "./shed.ts";
import { show } from "./show.ts";
import { skip } from "./skip.ts";
import { specialFinish } from "./special-finish.ts";
import { suit } from "./suit.ts";
import { victimSuit } from "./victim-suit.ts";

/** Every mechanism. Penalties are drawn in this order, and the rule sheet and the editor follow it. */
const REGISTRY = [
  pack,
  openingCard,
  seating,
  sets,
  jokers,
  barred,
  drawing,
  again,
  reverse,
  skip,
  suit,
  defence,
  victimSuit,
  othersDraw,
  show,
  passCard,
  rotate,
  shed,
  answers,
  attacks,
  call,
  specialFinish,
  bankruptcy,
  playOn,
  scoring,
  match,
] as const;

type Declared<Of> =
  Of extends Mechanism<infer Own, infer Effect, never, infer Step>
    ? { takes: (own: Own) => void; effect: Effect; step: Step }
    : never;
type All = Declared<(typeof REGISTRY)[number]>;

export type Effect = All["effect"];
/** Every option of a rule set. docs/rules.md says what each one does. */
export type Options = Powers<Effect> & (All["takes"] extends (own: infer Own) => void ? Own : never);
/** `open` includes being under attack; `paid` follows a draw for an attack, and `drew` a draw of one card. */
export type Step = "open" | "paid" | "drew" | All["step"];
export type OptionName = keyof Options;

type AnyMechanism = Mechanism<Options, Effect>;

function gather(part: "options" | "effects" | "steps", mechanisms: readonly AnyMechanism[]): object {
  return Object.fromEntries(mechanisms.flatMap((mechanism) => Object.entries<unknown>(mechanism[part] ?? {})));
}

const registered = REGISTRY as readonly unknown[] as readonly AnyMechanism[];

export const EFFECT_SPECS = gather("effects", registered) as Readonly<Record<Effect, EffectSpec<Powers>>>;
export const EFFECTS = Object.keys(EFFECT_SPECS) as readonly Effect[];

export const MECHANISMS = [powers(EFFECT_SPECS) as AnyMechanism, ...registered];

export const OPTION_SPECS = gather("options", MECHANISMS) as Readonly<Record<OptionName, OptionSpec<unknown, Options>>>;
export const OPTION_NAMES = Object.keys(OPTION_SPECS) as readonly OptionName[];
export const DEFAULTS = Object.fromEntries(
  OPTION_NAMES.map((name) => [name, OPTION_SPECS[name].default]),
) as unknown as Options;

export const TURN_STEPS = { open: OPEN, paid: PAID, drew: DREW, ...gather("steps", MECHANISMS) } as Readonly<
  Record<Step, TurnStep<Core>>
>;

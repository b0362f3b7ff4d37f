// A card's power is a list of parts. All that the engine knows of a part is declared in one object, of this type.
import type { Card } from "../cards.ts";
import {
  ATTACKED,
  DEMANDED,
  LAST_CARD,
  OPENING,
  REVERSED,
  TWO_IN,
  WAITING,
  type Action,
  type Power,
  type Role,
} from "../core/compiled.ts";
import type { CompiledRules, Core } from "../core/state.ts";
import { oneOf, type Powers, type SettingValues, type WrittenPart } from "../mechanisms/mechanism.ts";
import type { ChoiceKind, Chosen } from "../moves.ts";

/** The bits of a context that each condition is about. It holds if any is set, but `calm` if none is. */
const CONDITION_BITS = {
  attacked: ATTACKED,
  waiting: WAITING,
  reversed: REVERSED,
  calm: ATTACKED | WAITING | DEMANDED,
  "last-card": LAST_CARD,
  "two-in": TWO_IN,
  opening: OPENING,
} as const;
type Condition = keyof typeof CONDITION_BITS;

/** The settings that every part has. */
export interface Conditions {
  readonly when: Condition | "always";
  readonly unless: Condition | "never";
}

export const CONDITION_SETTINGS: SettingSpecs<Conditions> = {
  when: { values: oneOf("always", ...Object.keys(CONDITION_BITS)), default: "always" },
  unless: { values: oneOf("never", ...Object.keys(CONDITION_BITS)), default: "never" },
};

function isMet(condition: Condition, context: number): boolean {
  return ((context & CONDITION_BITS[condition]) !== 0) !== (condition === "calm");
}

export function holdsIn({ when, unless }: Conditions, context: number): boolean {
  return (when === "always" || isMet(when, context)) && (unless === "never" || !isMet(unless, context));
}

/** The bits of a context that decide whether the part holds. */
export function bitsOf({ when, unless }: Conditions): number {
  return (when === "always" ? 0 : CONDITION_BITS[when]) | (unless === "never" ? 0 : CONDITION_BITS[unless]);
}

/** The options of the table that parts and names read. */
export interface PartRules extends Powers {
  readonly reverseWithTwo: "again" | "passes";
  readonly skipAnswer: boolean;
  readonly suitCardWild: boolean;
}

/** Where a part stands. */
export interface Setting {
  readonly compiled: CompiledRules;
  readonly rules: PartRules;
  /** The card that has it. */
  readonly card: Card;
}

/**
 * A power while its parts are compiled into it. This is done once for each way to make the player's choices, so to a
 * part every choice is already made.
 */
export interface PowerBuild extends Setting {
  readonly power: Power<Core>;
  /** Whether the card is the one turned up, for which nobody chooses. */
  readonly opening: boolean;
  /** The card in force below it, for a card that `repeats`; else NONE. */
  readonly below: number;
  /** The option chosen in this way; null if the choice is optional and none is. */
  readonly choose: <Option extends Chosen>(
    kind: ChoiceKind,
    options: readonly Option[],
    optional?: boolean,
  ) => Option | null;
  /** Compiles these parts too; or those of another card, as if that had been played. */
  readonly add: (parts: readonly WrittenPart[]) => void;
  readonly addPartsOf: (card: Card) => void;
  /** Adds to the power's `act`, and to its `moveHands`. */
  readonly act: (action: Action<Core>) => void;
  /** As `act`, but after every other part has acted. */
  readonly actLast: (action: Action<Core>) => void;
  readonly moveHands: (action: Action<Core>) => void;
}

export type SettingSpecs<Settings> = {
  readonly [Name in keyof Settings]: { readonly values: SettingValues; readonly default: Settings[Name] };
};

/** What at most one of a card's parts can decide at a time. */
export type Claim =
  "attack" | "wait" | "turn" | "direction" | "demand" | "pile" | "picks" | "option" | "shed" | `against-${string}`;

export interface PartSpec<Settings = unknown> {
  /** The first is written as the value of the part's name. */
  readonly settings: SettingSpecs<Settings>;
  /** The name of its icon in the web game, and its sign in the terminal. */
  readonly icon: string;
  readonly sign: string;
  readonly tone?: "attack" | "defence";
  /** It does nothing on the card that is turned up. */
  readonly idleAtOpening?: boolean;
  /** It says how its card fits, which can't depend on a choice. */
  readonly ofFit?: boolean;
  readonly roles?: (part: Settings) => readonly Role[];
  /** Two parts contradict each other if one claims what the other claims or bars. */
  readonly claims?: (part: Settings) => readonly Claim[];
  readonly bars?: (part: Settings) => readonly Claim[];
  /** Whether its card may have no other part that acts. */
  readonly alone?: (part: Settings) => boolean;
  /** Whether it is about the victim of its card's attack. */
  readonly needsAttack?: (part: Settings) => boolean;
  /** The lists of parts that it may add. */
  readonly branches?: (part: Settings) => readonly (readonly WrittenPart[])[];
  /** Why its settings make no sense on this card, to complete "…, but"; null if they do. */
  readonly fault?: (part: Settings & Conditions, setting: Setting) => string | null;
  /** Writes into the compiled rules what concerns more than the card's own play. */
  readonly install?: (part: Settings & Conditions, setting: Setting) => void;
  readonly compile?: (part: Settings, build: PowerBuild) => void;
}

// What the rule sheet, the editor and the docs know of an option, beyond the values that it takes.
import type { Card } from "../cards.ts";
import type { Phrase } from "../mechanisms/mechanism.ts";
import type { OptionName, Options } from "../mechanisms/registry.ts";

/** What follows from all the rules together, for a mechanism that describes its own. */
export interface Facts {
  /** One of each card in play. */
  readonly cards: readonly Card[];
  /** The cards in play that can answer some attack, and those that can lie on top of one. */
  readonly answerCards: readonly Card[];
  readonly attackTops: readonly Card[];
  /** What answers the attacks that the general rules say too little about, as the compiled rules have it. */
  readonly answerLimits: readonly Phrase[];
  /** The `answerLimits` cover every attack that a weaker card could answer. */
  readonly weakerAreListed: boolean;
  /** The cards in play whose effect doesn't work when they are turned up. */
  readonly idleOpeners: readonly Card[];
  /** The top cards in play, grouped by the cards that this gives for them. */
  readonly groupTops: (cardsOn: (top: Card) => Card[]) => Record<"tops" | "cards", Card[]>[];
  /** Describes the deal for so many instead of for any number. */
  readonly players?: number;
}

/** What the other rules must have for an option to make any difference. */
export interface Need {
  /** Completes "there are no …" in English, with hyphens. Its message is `needs.<lacks>`. */
  readonly lacks: string;
  /** A line of a rule file that would meet it. */
  readonly example: string;
  readonly met: (rules: Options, facts: Facts) => boolean;
}

export const ATTACK_CARDS: Need = {
  lacks: "attack-cards",
  example: "attacks: {2: 2}",
  met: (_, { attackTops }) => attackTops.length > 0,
};

export const SECTIONS = ["deal", "turn", "cards", "attacks", "end"] as const;
export type Section = (typeof SECTIONS)[number];

export interface Description {
  /** For the list of options and the JSON Schema. */
  readonly doc: string;
  /** Its place on the rule sheet. An option of `cards` is told with the cards that it concerns. */
  readonly section: Section;
  /** Its place in the editor. A `map` option is also set on each card. */
  readonly group: "common" | Section;
  /** What the editor shows beside a common option: cards, or an icon in one of the badges' colours. */
  readonly picture?: readonly Card[] | { readonly icon: string; readonly tone: string };
  /** Where its number starts when it is switched on. */
  readonly usual?: number;
  /** The sheet leaves it out while it has its default. */
  readonly ifChanged?: boolean;
  /** The sheet runs it on from the line before. Each sentence of a `map` option has a line to itself. */
  readonly sameLine?: boolean;
  readonly needs?: Need;
  /**
   * What its value means; no phrase stands for the message `<option>.usual`, which the sheet leaves out. Without this it
   * is the message `<option>.<value>`, or `<option>.on` for a number.
   */
  readonly describe?: (rules: Options, facts: Facts) => readonly Phrase[];
}

/** Describes the options of one section of the sheet. The editor groups them the same way, unless one says otherwise. */
export function section<Name extends OptionName>(
  name: Section,
  options: Record<Name, Omit<Description, "section" | "group"> & Partial<Description>>,
): Record<Name, Description> {
  const placed = Object.entries<object>(options).map(([option, own]) => [
    option,
    { section: name, group: name, ...own },
  ]);
  return Object.fromEntries(placed) as Record<Name, Description>;
}

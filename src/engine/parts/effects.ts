// The effects: short names for the usual lists of parts.
import { isJoker, type Card } from "../cards.ts";
import type { WrittenPart } from "../mechanisms/mechanism.ts";
import type { PartRules } from "./part.ts";

export interface EffectSpec {
  readonly parts: (rules: PartRules, card?: Card) => readonly WrittenPart[];
  /** The name of its icon in the web game, and its sign in the terminal. */
  readonly icon: string;
  readonly sign: string;
  /** Whether a card that has just this name may do damage too, or must. Without this it can't. */
  readonly damage?: "allowed" | "required";
  /** Whether it answers attacks. */
  readonly defends?: boolean;
  /** The editor keeps it under a fold. */
  readonly rare?: boolean;
  /** The editor has a switch that gives it to the cards with this other effect. */
  readonly replaces?: string;
  /** The flag that lets the next seat answer it, though it is no attack. */
  readonly answeredWith?: string;
}

const EFFECTS_BY_NAME = {
  again: { parts: () => [{ turn: "player" }], icon: "loop", sign: "↻" },
  reverse: { parts: () => [{ reverse: true }], icon: "two-way", sign: "⇄" },
  skip: {
    parts: ({ skipAnswer }) => [skipAnswer ? { wait: 1, passOn: "same", once: true } : { wait: 1, spread: true }],
    icon: "no-entry",
    sign: "⊘",
    answeredWith: "skipAnswer",
  },
  suit: {
    // A joker keeps its own rule of what it goes on.
    parts: ({ suitCardWild }, card) => [
      { name: "suit" },
      ...(suitCardWild && !(card && isJoker(card)) ? ["wild"] : []),
    ],
    icon: "four-pips",
    sign: "✱",
    damage: "allowed",
  },
  shield: { parts: () => [{ shield: "attack" }], icon: "shield", sign: "▣", defends: true },
  mirror: { parts: () => [{ mirror: "attack" }], icon: "bounce", sign: "«", defends: true, replaces: "shield" },
  "victim-suit": {
    parts: () => [{ name: "suit", by: "victim" }],
    icon: "pips-returned",
    sign: "✲",
    rare: true,
    damage: "required",
  },
  "others-draw": {
    parts: () => [{ draw: 1, who: "others", unless: "opening" }],
    icon: "plus-all",
    sign: "⁂",
    rare: true,
  },
  show: { parts: () => [{ show: "next" }], icon: "eye", sign: "◉", rare: true },
  "show-all": { parts: () => [{ show: "others" }], icon: "eyes", sign: "∞", rare: true },
  "pass-card": { parts: () => [{ "pass-card": "next" }], icon: "card-onward", sign: "➜", rare: true },
  rotate: { parts: () => [{ rotate: "next" }], icon: "hands-round", sign: "⟳", rare: true },
  shed: { parts: () => [{ shed: true }], icon: "stack-down", sign: "⇊", rare: true },
} satisfies Record<string, EffectSpec>;

export type Effect = keyof typeof EFFECTS_BY_NAME;
export const EFFECT_SPECS: Readonly<Record<Effect, EffectSpec>> = EFFECTS_BY_NAME;
export const EFFECTS = Object.keys(EFFECT_SPECS) as readonly Effect[];

export function isEffect(name: unknown): name is Effect {
  return EFFECTS.includes(name as Effect);
}

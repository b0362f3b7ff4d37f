import { isJoker, rankOf, type Card, type Rank, type SuitedRank } from "../cards.ts";

export const PRESET_NAMES = ["classic", "korean", "pesten", "yksi-kortti"] as const;
export const EFFECTS = ["again", "reverse", "skip", "suit", "shield", "mirror"] as const;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 10;
/** A round ends after this many turn moves. */
export const MOVE_LIMIT = 3000;

export type PresetName = (typeof PRESET_NAMES)[number];
export type Effect = (typeof EFFECTS)[number];
export type RankOrCard = Rank | Card;

/** Every option of a rule set. docs/rules.md says what each one does. */
export interface Options {
  readonly attacks: Readonly<Partial<Record<RankOrCard, number>>>;
  readonly effects: Readonly<Partial<Record<SuitedRank, Effect | "none">>>;
  readonly answers: Readonly<Partial<Record<RankOrCard, readonly RankOrCard[] | "any">>>;
  readonly handSize: "auto" | number;
  readonly packs: "auto" | 1 | 2;
  readonly jokers: boolean;
  readonly openingCard: "inert" | "plain" | "acts";
  readonly starter: "after-dealer" | "loser" | "winner";
  readonly seating: "counterclockwise" | "clockwise";
  readonly jokerColour: "none" | "coloured" | "both";
  readonly suitCardWild: boolean;
  readonly sets: boolean;
  readonly voluntaryDraw: boolean;
  readonly afterDraw: "turn-ends" | "may-play";
  readonly afterAttack: "plays-on" | "turn-ends";
  readonly weakerCounter: "free" | "costs-card" | "forbidden";
  readonly defence: "any" | "matching";
  readonly attackCap: number;
  readonly fullCircle: boolean;
  readonly callPenalty: number;
  readonly specialFinish: "allowed" | "forbidden" | number;
  readonly specialFinishCards: "special" | readonly RankOrCard[];
  readonly bankruptAt: number;
  readonly bankruptEnds: boolean;
  readonly playOn: boolean;
}

/** A resolved rule set: every option is given, and nothing comes from a preset. */
export interface Rules extends Options {
  readonly preset: null;
}

/** A rule set as people write it: a preset and its changes. */
export interface RuleSet extends Partial<Options> {
  readonly preset?: PresetName | null;
}

export type RulesInput = PresetName | RuleSet;

/** The cards that an attack with this card adds; 0 if it is no attack card. */
export function damageOf(rules: Options, card: Card): number {
  return rules.attacks[card] ?? rules.attacks[rankOf(card)] ?? 0;
}

export function effectOf(rules: Options, card: Card): Effect | null {
  const effect = isJoker(card) ? undefined : rules.effects[rankOf(card) as SuitedRank];
  return effect === undefined || effect === "none" ? null : effect;
}

/** A joker, or a card that does damage or has an effect. */
export function isSpecial(rules: Options, card: Card): boolean {
  return isJoker(card) || damageOf(rules, card) > 0 || effectOf(rules, card) !== null;
}

export function isDefence(rules: Options, card: Card): boolean {
  const effect = effectOf(rules, card);
  return effect === "shield" || effect === "mirror";
}

/** Whether this is a joker that is bound to its colour. */
export function isBound(rules: Options, card: Card): boolean {
  return card === "XR" ? rules.jokerColour !== "none" : card === "XB" && rules.jokerColour === "both";
}

export function isListed(list: readonly RankOrCard[], card: Card): boolean {
  return list.includes(card) || list.includes(rankOf(card));
}

/** The only ranks and cards that may answer an attack with this card on top. */
export function answersTo(rules: Options, top: Card): readonly RankOrCard[] | "any" {
  return rules.answers[top] ?? rules.answers[rankOf(top)] ?? "any";
}

/** Whether `specialFinish` applies when this card empties a hand. */
export function isSpecialFinishCard(rules: Options, card: Card): boolean {
  const cards = rules.specialFinishCards;
  return cards === "special" ? isSpecial(rules, card) : isListed(cards, card);
}

export function packSize(rules: Options): number {
  return rules.jokers ? 54 : 52;
}

export interface DealSize {
  readonly handSize: number;
  readonly packs: 1 | 2;
  /** Cards left after the turn-up. Below 1, these rules can't be dealt to so many players. */
  readonly stockSize: number;
}

export function dealSize(rules: Options, players: number): DealSize {
  const handSize = rules.handSize !== "auto" ? rules.handSize : players === 2 ? 7 : 5;
  const used = players * handSize + 1;
  const packs = rules.packs !== "auto" ? rules.packs : packSize(rules) - used < 10 ? 2 : 1;
  return { handSize, packs, stockSize: packs * packSize(rules) - used };
}

/** The seat that starts the round after one with this starter and these places. */
export function nextStarter(rules: Options, starter: number, places: readonly number[]): number {
  const after = (steps: number): number => (starter + steps) % places.length;
  if (rules.starter === "after-dealer") return after(1);
  const wanted = rules.starter === "winner" ? Math.min(...places) : Math.max(...places);
  let steps = 1;
  while (places[after(steps)] !== wanted) steps++;
  return after(steps);
}

// Which cards are played with, and how many each player is dealt.
import { cardId, isJoker, isListed, JOKERS, PACK, RANKS, type Card, type SuitedRank } from "../cards.ts";
import { cardsWhere } from "../core/bits.ts";
import { forPlayers, numberOr, oneOf, PLAYER_COUNTS, type ByPlayers, type Mechanism } from "./mechanism.ts";

export interface PackOptions {
  readonly deck: keyof typeof MISSING_RANKS;
  readonly ranks: "all" | readonly SuitedRank[];
  readonly packs: PackCount | ByPlayers<PackCount>;
  readonly jokers: boolean | number;
  readonly handSize: HandSize | ByPlayers<HandSize>;
}

type PackCount = "auto" | 1 | 2 | 3;
type HandSize = "auto" | number;

export interface DealSize {
  readonly handSize: number;
  readonly packs: 1 | 2 | 3;
  /** Cards left after the turn-up. Below 1, these rules can't be dealt to so many players. */
  readonly stockSize: number;
}

export const SEVEN_TO_ACE = ["7", "8", "9", "10", "J", "Q", "K", "A"] as const;

/** With fewer cards than this left in the stock, `auto` takes a second pack. */
const SMALL_STOCK = 10;

/** A Spanish pack's 1 is the ace here, and its 10, 11 and 12 are the court cards. */
const MISSING_RANKS = { standard: [], "spanish-40": ["8", "9", "10"], "spanish-48": ["10"] } as const;

export function ranksOf({ deck, ranks }: PackOptions): readonly SuitedRank[] {
  if (deck === "standard") return ranks === "all" ? RANKS : ranks;
  const missing: readonly SuitedRank[] = MISSING_RANKS[deck];
  return (ranks === "all" ? RANKS : ranks).filter((rank) => !missing.includes(rank));
}

/** The cards of so many packs, in the order they are shuffled from. */
export function cardsOfPacks(rules: PackOptions, packs: number): Card[] {
  const { jokers } = rules;
  const ranks = ranksOf(rules);
  const one = PACK.filter((card) => (isJoker(card) ? jokers === true : isListed(ranks, card)));
  const loose = typeof jokers === "number" ? [...JOKERS, ...JOKERS].slice(0, jokers) : [];
  return [...Array.from({ length: packs }, () => one).flat(), ...loose];
}

/** One of each card that these rules play with. */
export function cardsInPlay(rules: PackOptions): Card[] {
  return [...new Set(cardsOfPacks(rules, 1))];
}

export function packSize(rules: PackOptions, packs = 1): number {
  const { jokers } = rules;
  const suited = 4 * ranksOf(rules).length;
  return packs * suited + (jokers === true ? 2 * packs : Number(jokers));
}

export function dealSize(rules: PackOptions, players: number): DealSize {
  const [hand, count] = [forPlayers(rules.handSize, players), forPlayers(rules.packs, players)];
  const handSize = hand !== "auto" ? hand : players === 2 ? 7 : 5;
  const used = players * handSize + 1;
  const packs = count !== "auto" ? count : packSize(rules) - used < SMALL_STOCK ? 2 : 1;
  return { handSize, packs, stockSize: packSize(rules, packs) - used };
}

export const pack: Mechanism<PackOptions> = {
  options: {
    packs: { values: { ...oneOf("auto", 1, 2, 3), byPlayers: true }, default: "auto" },
    jokers: { values: numberOr([true, false], 0, 4), default: true },
    deck: { values: oneOf(...Object.keys(MISSING_RANKS)), default: "standard" },
    ranks: { values: { type: "list", word: "all", leastRanks: 6, usual: SEVEN_TO_ACE }, default: "all" },
    handSize: { values: { ...numberOr(["auto"], 2, 15), byPlayers: true }, default: "auto" },
  },
  compile(compiled, rules) {
    const byCount = [1, 2, 3].map((packs) => cardsOfPacks(rules, packs).map(cardId));
    compiled.pack = cardsWhere((_, card) => byCount[0]!.includes(card));
    for (const players of PLAYER_COUNTS) {
      const { handSize, packs } = dealSize(rules, players);
      compiled.deals[players] = { cards: byCount[packs - 1]!, handSize };
      compiled.threePacks ||= packs === 3;
    }
  },
};

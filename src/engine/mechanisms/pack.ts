// Which cards are played with, and how many each player is dealt.
import { cardId, isJoker, PACK, type Card } from "../cards.ts";
import { cardsWhere } from "../core/bits.ts";
import { FLAG, numberOr, oneOf, PLAYER_COUNTS, type Mechanism, type Phrase } from "./mechanism.ts";

export interface PackOptions {
  readonly packs: "auto" | 1 | 2;
  readonly jokers: boolean;
  readonly handSize: "auto" | number;
}

export interface DealSize {
  readonly handSize: number;
  readonly packs: 1 | 2;
  /** Cards left after the turn-up. Below 1, these rules can't be dealt to so many players. */
  readonly stockSize: number;
}

/** With fewer cards than this left in the stock, `auto` takes a second pack. */
const SMALL_STOCK = 10;

/** The cards of so many packs, in the order they are shuffled from. */
export function cardsOfPacks(rules: PackOptions, packs: number): Card[] {
  const one = PACK.filter((card) => rules.jokers || !isJoker(card));
  return packs === 1 ? one : [...one, ...one];
}

/** One of each card that these rules play with. */
export function cardsInPlay(rules: PackOptions): Card[] {
  return cardsOfPacks(rules, 1);
}

export function packSize(rules: PackOptions, packs = 1): number {
  return packs * (rules.jokers ? 54 : 52);
}

export function dealSize(rules: PackOptions, players: number): DealSize {
  const handSize = rules.handSize !== "auto" ? rules.handSize : players === 2 ? 7 : 5;
  const used = players * handSize + 1;
  const packs = rules.packs !== "auto" ? rules.packs : packSize(rules) - used < SMALL_STOCK ? 2 : 1;
  return { handSize, packs, stockSize: packSize(rules, packs) - used };
}

function describePacks(rules: PackOptions, players?: number): Phrase {
  if (players !== undefined || rules.packs !== "auto") return { key: `packs.${dealSize(rules, players ?? 2).packs}` };
  const count = PLAYER_COUNTS.find((many) => dealSize(rules, many).packs === 2);
  return count === undefined ? { key: "packs.1" } : { key: "packs.auto", values: { count } };
}

function describeHands(rules: PackOptions, players?: number): Phrase {
  if (rules.handSize === "auto" && players === undefined) return { key: "handSize.auto" };
  return { key: "handSize.fixed", values: { count: dealSize(rules, players ?? 2).handSize } };
}

export const pack: Mechanism<PackOptions> = {
  options: {
    packs: {
      values: oneOf("auto", 1, 2),
      default: "auto",
      doc: "`auto` takes a second pack if one would leave fewer than 10 cards in the stock",
      section: "deal",
      group: "deal",
      describe: (rules, { players }) => [describePacks(rules, players)],
    },
    jokers: {
      values: FLAG,
      default: true,
      doc: "Whether a pack has its two jokers",
      section: "deal",
      group: "deal",
      sheet: "same-line",
    },
    handSize: {
      values: numberOr(["auto"], 2, 15),
      default: "auto",
      doc: "Cards dealt to each. `auto` is 7 for two players and 5 for more",
      section: "deal",
      group: "deal",
      usual: 7,
      describe: (rules, { players }) => [describeHands(rules, players)],
    },
  },
  compile(tables, rules) {
    const [one, two] = [1, 2].map((packs) => cardsOfPacks(rules, packs).map(cardId));
    tables.pack = cardsWhere((_, card) => one!.includes(card));
    for (const players of PLAYER_COUNTS) {
      const { handSize, packs } = dealSize(rules, players);
      tables.deals[players] = { cards: packs === 1 ? one! : two!, handSize };
    }
  },
};

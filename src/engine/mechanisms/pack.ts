// Which cards are played with, and how many each player is dealt.
import { cardId, isJoker, isListed, JOKERS, PACK, RANKS, type Card, type SuitedRank } from "../cards.ts";
import { cardsWhere } from "../core/bits.ts";
import {
  forPlayers,
  MAX_PLAYERS,
  numberOr,
  oneOf,
  PLAYER_COUNTS,
  type ByPlayers,
  type Facts,
  type Mechanism,
  type Phrase,
} from "./mechanism.ts";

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

function ranksOf({ deck = "standard", ranks }: PackOptions): readonly SuitedRank[] {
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

/** The numbers of players at which a size of the deal changes, with the size from there on. */
function changesOf(rules: PackOptions, size: keyof DealSize, players?: number): { from: number; count: number }[] {
  return (players === undefined ? PLAYER_COUNTS : [players])
    .map((from) => ({ from, count: dealSize(rules, from)[size] }))
    .filter(({ count }, index, all) => count !== all[index - 1]?.count);
}

function describePacks(rules: PackOptions, { players }: Facts): Phrase[] {
  const [first, ...later] = changesOf(rules, "packs", players);
  if (later.length === 1 && first!.count === 1 && later[0]!.count === 2)
    return [{ key: "packs.auto", values: { count: later[0]!.from } }];
  return [{ key: `packs.${first!.count}` }, ...later.map((values) => ({ key: "packs.from", values }))];
}

function describeHands(rules: PackOptions, { players }: Facts): Phrase[] {
  if (rules.handSize === "auto" && players === undefined) return [{ key: "handSize.auto" }];
  return changesOf(rules, "handSize", players).map((values, index) => ({
    key: index === 0 ? "handSize.fixed" : "handSize.from",
    values,
  }));
}

function describeRanks(rules: PackOptions): Phrase[] {
  const kept = [...RANKS.slice(1), RANKS[0]].filter((rank) => ranksOf(rules).includes(rank));
  const values = { count: 4 * kept.length, ranks: kept.join(", ") };
  return [kept.length === RANKS.length ? { key: "ranks.all" } : { key: "ranks.some", values }];
}

function describeJokers({ jokers }: PackOptions): Phrase[] {
  return [
    jokers === true || !jokers ? { key: `jokers.${Boolean(jokers)}` } : { key: "jokers.on", values: { count: jokers } },
  ];
}

export const pack: Mechanism<PackOptions> = {
  options: {
    packs: {
      values: { ...oneOf("auto", 1, 2, 3), byPlayers: true },
      default: "auto",
      doc: "`auto` takes a second pack if one would leave fewer than 10 cards in the stock",
      section: "deal",
      group: "deal",
      describe: describePacks,
    },
    jokers: {
      values: numberOr([true, false], 0, 4),
      default: true,
      doc: "Whether each pack has its two jokers; or so many in the whole game, black and red in turn",
      section: "deal",
      group: "deal",
      usual: 2,
      sameLine: true,
      describe: describeJokers,
    },
    deck: {
      values: oneOf(...Object.keys(MISSING_RANKS)),
      default: "standard",
      doc: "A Spanish pack has 1 to 7, or 1 to 9, and 10, 11 and 12, which are played as A and J, Q and K",
      section: "deal",
      group: "deal",
      ifChanged: true,
    },
    ranks: {
      values: { type: "list", word: "all", leastRanks: 6, usual: SEVEN_TO_ACE },
      default: "all",
      doc: "The ranks in the pack: `[7, 8, 9, 10, J, Q, K, A]` is 32 cards",
      section: "deal",
      group: "deal",
      ifChanged: true,
      describe: describeRanks,
    },
    handSize: {
      values: { ...numberOr(["auto"], 2, 15), byPlayers: true },
      default: "auto",
      doc: "Cards dealt to each. `auto` is 7 for two players and 5 for more",
      section: "deal",
      group: "deal",
      usual: 7,
      describe: describeHands,
    },
  },
  cautions(rules) {
    const short = PLAYER_COUNTS.filter((players) => dealSize(rules, players).stockSize < 1);
    if (short.length === 0) return [];
    const [count] = short;
    const players =
      short.length === MAX_PLAYERS - count! + 1 && short.length > 1 ? `${count!}–${MAX_PLAYERS}` : short.join(", ");
    return [
      {
        options: ["handSize", "packs"],
        message: `There are too few cards for ${players} players: lower handSize, or use more packs or ranks.`,
        phrase: { key: "caution.seats", values: { players } },
      },
    ];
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

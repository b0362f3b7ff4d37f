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
  readonly ranks: "all" | readonly SuitedRank[];
  readonly packs: PackCount | ByPlayers<PackCount>;
  readonly jokers: boolean | number;
  readonly handSize: HandSize | ByPlayers<HandSize>;
}

type PackCount = "auto" | 1 | 2;
type HandSize = "auto" | number;

export interface DealSize {
  readonly handSize: number;
  readonly packs: 1 | 2;
  /** Cards left after the turn-up. Below 1, these rules can't be dealt to so many players. */
  readonly stockSize: number;
}

export const SEVEN_TO_ACE = ["7", "8", "9", "10", "J", "Q", "K", "A"] as const;

/** With fewer cards than this left in the stock, `auto` takes a second pack. */
const SMALL_STOCK = 10;

/** The cards of so many packs, in the order they are shuffled from. */
export function cardsOfPacks({ ranks, jokers }: PackOptions, packs: number): Card[] {
  const one = PACK.filter((card) => (isJoker(card) ? jokers === true : ranks === "all" || isListed(ranks, card)));
  const loose = typeof jokers === "number" ? [...JOKERS, ...JOKERS].slice(0, jokers) : [];
  return [...one, ...(packs === 2 ? one : []), ...loose];
}

/** One of each card that these rules play with. */
export function cardsInPlay(rules: PackOptions): Card[] {
  return [...new Set(cardsOfPacks(rules, 1))];
}

export function packSize({ ranks, jokers }: PackOptions, packs = 1): number {
  const suited = 4 * (typeof ranks === "object" ? ranks.length : RANKS.length);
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
  if (later.length === 1 && first!.count === 1) return [{ key: "packs.auto", values: { count: later[0]!.from } }];
  return [{ key: `packs.${first!.count}` }, ...later.map((values) => ({ key: "packs.from", values }))];
}

function describeHands(rules: PackOptions, { players }: Facts): Phrase[] {
  if (rules.handSize === "auto" && players === undefined) return [{ key: "handSize.auto" }];
  return changesOf(rules, "handSize", players).map((values, index) => ({
    key: index === 0 ? "handSize.fixed" : "handSize.from",
    values,
  }));
}

function describeRanks({ ranks }: PackOptions): Phrase[] {
  const kept = [...RANKS.slice(1), RANKS[0]].filter((rank) => ranks === "all" || ranks.includes(rank));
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
      values: { ...oneOf("auto", 1, 2), byPlayers: true },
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
    const [one, two] = [1, 2].map((packs) => cardsOfPacks(rules, packs).map(cardId));
    compiled.pack = cardsWhere((_, card) => one!.includes(card));
    for (const players of PLAYER_COUNTS) {
      const { handSize, packs } = dealSize(rules, players);
      compiled.deals[players] = { cards: packs === 1 ? one! : two!, handSize };
    }
  },
};

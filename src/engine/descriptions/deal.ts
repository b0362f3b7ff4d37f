import { RANKS } from "../cards.ts";
import { MAX_PLAYERS, PLAYER_COUNTS, type Conflict, type Phrase } from "../mechanisms/mechanism.ts";
import { dealSize, ranksOf, type DealSize } from "../mechanisms/pack.ts";
import type { Options } from "../mechanisms/registry.ts";
import { section, type Facts } from "./description.ts";

/** The numbers of players at which a size of the deal changes, with the size from there on. */
function changesOf(rules: Options, size: keyof DealSize, players?: number): { from: number; count: number }[] {
  return (players === undefined ? PLAYER_COUNTS : [players])
    .map((from) => ({ from, count: dealSize(rules, from)[size] }))
    .filter(({ count }, index, all) => count !== all[index - 1]?.count);
}

function describePacks(rules: Options, { players }: Facts): Phrase[] {
  const [first, ...later] = changesOf(rules, "packs", players);
  if (later.length === 1 && first!.count === 1 && later[0]!.count === 2)
    return [{ key: "packs.auto", values: { count: later[0]!.from } }];
  return [{ key: `packs.${first!.count}` }, ...later.map((values) => ({ key: "packs.from", values }))];
}

function describeHands(rules: Options, { players }: Facts): Phrase[] {
  if (rules.handSize === "auto" && players === undefined) return [{ key: "handSize.auto" }];
  return changesOf(rules, "handSize", players).map((values, index) => ({
    key: index === 0 ? "handSize.fixed" : "handSize.from",
    values,
  }));
}

function describeRanks(rules: Options): Phrase[] {
  const kept = [...RANKS.slice(1), RANKS[0]].filter((rank) => ranksOf(rules).includes(rank));
  const values = { count: 4 * kept.length, ranks: kept.join(", ") };
  return [kept.length === RANKS.length ? { key: "ranks.all" } : { key: "ranks.some", values }];
}

function describeJokers({ jokers }: Options): Phrase[] {
  return [
    jokers === true || !jokers ? { key: `jokers.${Boolean(jokers)}` } : { key: "jokers.on", values: { count: jokers } },
  ];
}

/** What players should know of rules that are valid: that they can't be dealt at every table. */
export function cautionsOf(rules: Options): Conflict[] {
  const short = PLAYER_COUNTS.filter((players) => dealSize(rules, players).stockSize < 1);
  if (short.length === 0) return [];
  const isRange = short.length > 1 && short.length === MAX_PLAYERS - short[0]! + 1;
  const players = isRange ? `${short[0]!}–${MAX_PLAYERS}` : short.join(", ");
  const message = `There are too few cards for ${players} players: lower handSize, or use more packs or ranks.`;
  return [{ options: ["handSize", "packs"], message, phrase: { key: "caution.seats", values: { players } } }];
}

export const DEAL = section("deal", {
  packs: {
    doc: "`auto` takes a second pack if one would leave fewer than 10 cards in the stock",
    describe: describePacks,
  },
  jokers: {
    doc: "Whether each pack has its two jokers; or so many in the whole game, black and red in turn",
    usual: 2,
    sameLine: true,
    describe: describeJokers,
  },
  deck: {
    doc: "A Spanish pack has 1 to 7, or 1 to 9, and 10, 11 and 12, which are played as A and J, Q and K",
    ifChanged: true,
  },
  ranks: {
    doc: "The ranks in the pack: `[7, 8, 9, 10, J, Q, K, A]` is 32 cards",
    ifChanged: true,
    describe: describeRanks,
  },
  handSize: {
    doc: "Cards dealt to each. `auto` is 7 for two players and 5 for more",
    usual: 7,
    describe: describeHands,
  },
  openingCard: {
    doc: "See [the deal](#the-deal)",
    describe: ({ openingCard: rule }, { idleOpeners: cards }) => [
      { key: `openingCard.${rule}` },
      ...((rule !== "acts" && rule !== "dealer-names") || cards.length === 0
        ? []
        : [{ key: "openingCard.idle", values: { cards } }]),
    ],
  },
  openingSuit: {
    doc: "The suit of the first card, where the starter lays it",
    ifChanged: true,
    sameLine: true,
    needs: {
      lacks: "laid-openings",
      example: "openingCard: starter-lays",
      met: (rules) => rules.openingCard === "starter-lays",
    },
  },
  seating: {
    doc: "Whether the next seat is drawn to your right or your left. It changes no move",
  },
  starter: {
    doc: "Who starts each round after the first",
  },
});

import { RANKS } from "../cards.ts";
import { PLAYER_COUNTS, type Phrase } from "../mechanisms/mechanism.ts";
import { type PackOptions, type DealSize, ranksOf, dealSize } from "../mechanisms/pack.ts";
import type { Descriptions, Facts } from "./description.ts";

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

export const pack: Descriptions<PackOptions> = {
  packs: {
    doc: "`auto` takes a second pack if one would leave fewer than 10 cards in the stock",
    section: "deal",
    group: "deal",
    describe: describePacks,
  },
  jokers: {
    doc: "Whether each pack has its two jokers; or so many in the whole game, black and red in turn",
    section: "deal",
    group: "deal",
    usual: 2,
    sameLine: true,
    describe: describeJokers,
  },
  deck: {
    doc: "A Spanish pack has 1 to 7, or 1 to 9, and 10, 11 and 12, which are played as A and J, Q and K",
    section: "deal",
    group: "deal",
    ifChanged: true,
  },
  ranks: {
    doc: "The ranks in the pack: `[7, 8, 9, 10, J, Q, K, A]` is 32 cards",
    section: "deal",
    group: "deal",
    ifChanged: true,
    describe: describeRanks,
  },
  handSize: {
    doc: "Cards dealt to each. `auto` is 7 for two players and 5 for more",
    section: "deal",
    group: "deal",
    usual: 7,
    describe: describeHands,
  },
};

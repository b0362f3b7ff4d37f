// What is demanded of the next card: something that is named, or that the rule fixes.
import { ALL_RANKS, cardsOfRank, listOf, rankOf, suitOf, SUITS, type Card, type Rank, type Suit } from "../cards.ts";
import { ask } from "../core/actions.ts";
import { NONE } from "../core/bits.ts";
import { NAMING, victimNaming } from "../core/naming.ts";
import type { Core } from "../core/state.ts";
import { suitDemand, type DemandTerms } from "../demand.ts";
import { FLAG } from "../mechanisms/mechanism.ts";
import { cardsInPlayMeant, cardsMeant, LIST, LIST_OR_ANY, type CardList } from "./card-lists.ts";
import type { PartSpec, PowerBuild, Setting } from "./part.ts";
import { firstOf } from "./who.ts";

type Lasts = Exclude<DemandTerms["lasts"], "cover">;

export interface NameSettings {
  what: "suit" | "rank" | "card";
  from: CardList | "any";
  by: "player" | "victim";
  lasts: Lasts;
  optional: boolean;
  also: CardList;
}

export interface DemandSettings {
  cards: CardList | "any";
  of: CardList | "any";
  fit: boolean;
  also: CardList;
  lasts: Lasts;
}

/** Whether a card goes on anything may depend on the pile, so `wild` is kept as a word. */
function exceptions(also: CardList, setting: Setting): Pick<DemandTerms, "also" | "wild"> {
  const fixed = also.filter((item) => item !== "wild");
  return { also: listOf(cardsMeant(fixed, setting)), wild: also.includes("wild") };
}

function optionsOf({ what, from }: NameSettings, setting: Setting): (Suit | Rank | Card)[] {
  const cards = cardsInPlayMeant(from, setting);
  if (what === "suit") return SUITS.filter((suit) => cards.some((card) => suitOf(card) === suit));
  return what === "card" ? cards : ALL_RANKS.filter((rank) => cards.some((card) => rankOf(card) === rank));
}

function termsOf({ what, lasts, also }: NameSettings, named: Suit | Rank | Card, setting: Setting): DemandTerms {
  if (what === "suit") return suitDemand(named as Suit, lasts);
  const cards = listOf(what === "rank" ? cardsOfRank(named as Rank) : [named as Card]);
  return { kind: what, named, cards, ...exceptions(also, setting), fit: false, lasts };
}

function askVictim(core: Core): boolean {
  if (victimNaming(core) === null) return false;
  ask(core, core.turn, NAMING);
  return true;
}

function compileName(part: NameSettings, build: PowerBuild): void {
  const { power, compiled, card } = build;
  const { what: kind, optional } = part;
  const options = optionsOf(part, build);
  const demandOf = (named: Suit | Rank | Card): number => compiled.demandOf(termsOf(part, named, build));
  const byVictim = part.by === "victim";
  if (build.opening || kind === "suit") {
    power.naming = { kind, part: "name", options, demands: options.map(demandOf), optional, byVictim };
  }
  if (byVictim) return;
  power.demands = true;
  if (kind === "suit") {
    power.suits = SUITS.map((suit) => (options.includes(suit) ? demandOf(suit) : NONE));
    const own = suitOf(card);
    power.usualSuit = optional || own === null ? NONE : options.includes(own) ? SUITS.indexOf(own) : null;
    power.intricate ||= optional || power.suits.some((demand, suit) => demand !== suit);
  } else if (!build.opening) {
    const named = build.choose(kind, options, optional);
    power.demand = named === null ? NONE : demandOf(named);
    power.intricate = true;
  }
}

export const name: PartSpec<NameSettings> = {
  settings: {
    what: firstOf("suit", "rank", "card"),
    from: { values: LIST_OR_ANY, default: "any" },
    by: firstOf("player", "victim"),
    lasts: firstOf("until-played", "next-seat", "circuit"),
    optional: { values: FLAG, default: false },
    also: { values: LIST, default: ["same-rank", "wild"] },
  },
  icon: "four-pips",
  sign: "❖",
  claims: () => ["demand"],
  needsAttack: ({ by }) => by === "victim",
  fault: (part, setting) =>
    optionsOf(part, setting).length === 0 ? "its list leaves nothing in the pack to name" : null,
  install({ by }, { compiled }) {
    if (by === "victim") compiled.onPayment = askVictim;
  },
  compile: compileName,
};

function cardsDemanded({ cards, of }: DemandSettings, setting: Setting): Card[] {
  const among = cardsMeant(of, setting);
  return cardsMeant(cards, setting).filter((card) => among.includes(card));
}

export const demand: PartSpec<DemandSettings> = {
  settings: {
    cards: { values: LIST_OR_ANY, default: ["same-suit"] },
    of: { values: LIST_OR_ANY, default: "any" },
    fit: { values: FLAG, default: false },
    also: { values: LIST, default: ["wild"] },
    lasts: firstOf("next-seat", "until-played", "circuit"),
  },
  icon: "demand",
  sign: "!",
  claims: () => ["demand"],
  compile(part, build) {
    const { power, compiled } = build;
    const cards = listOf(cardsDemanded(part, build));
    const lasts = power.covers ? "cover" : part.lasts;
    power.demands = power.intricate = true;
    // Nothing is higher than an ace, so an ace that demands a higher card demands nothing.
    if (cardsInPlayMeant(cards, build).length === 0) return;
    const others = exceptions(part.also, build);
    power.demand = compiled.demandOf({ kind: "cards", named: null, cards, ...others, fit: part.fit, lasts });
  },
};
